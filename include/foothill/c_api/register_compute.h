// The C API's operations on registers. Unless a call says otherwise, it clears the lanes outside its mask.
#pragma once

#include "foothill/c_api/register_types.h"
#include "foothill/reg/arithmetic.h"
#include "foothill/reg/convert.h"
#include "foothill/reg/cross_lane.h"

#define FOOTHILL_ANY FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32
#define FOOTHILL_PRODUCTS int16_t, uint16_t, half, FOOTHILL_B32
#define FOOTHILL_OUT foothill::c_api::Vector<T>&
#define FOOTHILL_IN const foothill::c_api::Vector<T>&

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOOTHILL_BINARY(name, OP, Second, ...)                                                            \
    template <typename T>                                                                                 \
    FOOTHILL_INLINE void name(FOOTHILL_OUT dst, FOOTHILL_IN src0, Second src1, const vector_bool& mask) { \
        FOOTHILL_REQUIRE_LANES(#name, T, __VA_ARGS__);                                                    \
        foothill::reg::Apply<foothill::reg::Op::OP>(dst, src0, src1, mask);                               \
    }
FOOTHILL_BINARY(asc_add, ADD, FOOTHILL_IN, FOOTHILL_ANY)
FOOTHILL_BINARY(asc_sub, SUB, FOOTHILL_IN, FOOTHILL_ANY)
FOOTHILL_BINARY(asc_mul, MUL, FOOTHILL_IN, FOOTHILL_B16, FOOTHILL_B32)
FOOTHILL_BINARY(asc_div, DIV, FOOTHILL_IN, FOOTHILL_PRODUCTS)
FOOTHILL_BINARY(asc_max, MAX, FOOTHILL_IN, FOOTHILL_ANY)
FOOTHILL_BINARY(asc_min, MIN, FOOTHILL_IN, FOOTHILL_ANY)
FOOTHILL_BINARY(asc_add_scalar, ADD, foothill::c_api::Scalar<T>, FOOTHILL_ANY)
FOOTHILL_BINARY(asc_mul_scalar, MUL, foothill::c_api::Scalar<T>, FOOTHILL_PRODUCTS)
FOOTHILL_BINARY(asc_max_scalar, MAX, foothill::c_api::Scalar<T>, FOOTHILL_ANY)
FOOTHILL_BINARY(asc_min_scalar, MIN, foothill::c_api::Scalar<T>, FOOTHILL_B8, FOOTHILL_PRODUCTS)
#undef FOOTHILL_BINARY

#define FOOTHILL_WITH_CARRY(name, OP)                                                                   \
    template <typename T>                                                                               \
    FOOTHILL_INLINE void name(vector_bool& carry, FOOTHILL_OUT dst, FOOTHILL_IN src0, FOOTHILL_IN src1, \
                              const vector_bool& mask) {                                                \
        FOOTHILL_REQUIRE_LANES(#name " with a carry", T, int32_t, uint32_t);                            \
        foothill::reg::WithCarry<foothill::reg::Op::OP>(carry, dst, src0, src1, mask);                  \
    }
FOOTHILL_WITH_CARRY(asc_add, ADD)
FOOTHILL_WITH_CARRY(asc_sub, SUB)
#undef FOOTHILL_WITH_CARRY

/// `statement` is in terms of dst, src and mask.
#define FOOTHILL_UNARY(name, statement, ...)                                                \
    template <typename T>                                                                   \
    FOOTHILL_INLINE void name(FOOTHILL_OUT dst, FOOTHILL_IN src, const vector_bool& mask) { \
        using namespace foothill::reg;                                                      \
        using foothill::isa::Rounding;                                                      \
        FOOTHILL_REQUIRE_LANES(#name, T, __VA_ARGS__);                                      \
        statement;                                                                          \
    }
#define FOOTHILL_ROUND(name, MODE) \
    FOOTHILL_UNARY(name, (Convert<0, false>(dst, src, Rounding::MODE, mask)), half, bfloat16_t, float)
FOOTHILL_UNARY(asc_abs, Apply<Op::ABS>(dst, src, src, mask), int8_t, int16_t, half, int32_t, float)
FOOTHILL_UNARY(asc_neg, Apply<Op::NEG>(dst, src, src, mask), int8_t, int16_t, half, int32_t, float)
FOOTHILL_UNARY(asc_relu, Apply<Op::MAX>(dst, src, T{}, mask), half, int32_t, float)
FOOTHILL_UNARY(asc_exp, Apply<Op::EXP>(dst, src, src, mask), half, float)
FOOTHILL_UNARY(asc_ln, Apply<Op::LN>(dst, src, src, mask), half, float)
FOOTHILL_UNARY(asc_sqrt, Apply<Op::SQRT>(dst, src, src, mask), half, float)
FOOTHILL_UNARY(asc_duplicate, Duplicate(dst, src.lanes[0], mask), FOOTHILL_ANY)
FOOTHILL_UNARY(asc_squeeze, Squeeze(dst, src, mask), FOOTHILL_ANY)
FOOTHILL_UNARY(asc_pair_reduce_sum, (Reduce<Reduction::SUM, 2>(dst, src, mask)), half, float)
/// Keeps the lanes outside its mask.
FOOTHILL_UNARY(asc_copy, Blend(dst, src, dst, mask), FOOTHILL_ANY)
FOOTHILL_ROUND(asc_floor, FLOOR)
FOOTHILL_ROUND(asc_ceil, CEIL)
FOOTHILL_ROUND(asc_rint, NEAREST_EVEN)
FOOTHILL_ROUND(asc_round, NEAREST_AWAY)
FOOTHILL_ROUND(asc_trunc, TRUNCATE)
#undef FOOTHILL_ROUND
#undef FOOTHILL_UNARY

#define FOOTHILL_REDUCE(name, REDUCTION, GROUPS)                                                                \
    template <typename Result, typename T>                                                                      \
    FOOTHILL_INLINE void name(foothill::c_api::Vector<Result>& dst, FOOTHILL_IN src, const vector_bool& mask) { \
        using namespace foothill::reg;                                                                          \
        FOOTHILL_REQUIRE_LANES(#name, T, FOOTHILL_PRODUCTS);                                                    \
        Reduce<Reduction::REDUCTION, Register<T>::LANES / GROUPS>(dst, src, mask);                              \
    }
FOOTHILL_REDUCE(asc_reduce_sum, SUM, 1)
FOOTHILL_REDUCE(asc_reduce_max, MAX, 1)
FOOTHILL_REDUCE(asc_reduce_min, MIN, 1)
FOOTHILL_REDUCE(asc_reduce_sum_datablock, SUM, foothill::isa::REPEAT_BLOCKS)
FOOTHILL_REDUCE(asc_reduce_max_datablock, MAX, foothill::isa::REPEAT_BLOCKS)
FOOTHILL_REDUCE(asc_reduce_min_datablock, MIN, foothill::isa::REPEAT_BLOCKS)
#undef FOOTHILL_REDUCE

#define FOOTHILL_COMPARE_WITH(name, RELATION, Second)                                                     \
    template <typename T>                                                                                 \
    FOOTHILL_INLINE void name(vector_bool& dst, FOOTHILL_IN src0, Second src1, const vector_bool& mask) { \
        FOOTHILL_REQUIRE_LANES(#name, T, FOOTHILL_ANY);                                                   \
        foothill::reg::Compare<foothill::isa::Relation::RELATION>(dst, src0, src1, mask);                 \
    }
#define FOOTHILL_COMPARE(name, RELATION)               \
    FOOTHILL_COMPARE_WITH(name, RELATION, FOOTHILL_IN) \
    FOOTHILL_COMPARE_WITH(name##_scalar, RELATION, foothill::c_api::Scalar<T>)
FOOTHILL_COMPARE(asc_lt, LT)
FOOTHILL_COMPARE(asc_le, LE)
FOOTHILL_COMPARE(asc_gt, GT)
FOOTHILL_COMPARE(asc_ge, GE)
FOOTHILL_COMPARE(asc_eq, EQ)
FOOTHILL_COMPARE(asc_ne, NE)
#undef FOOTHILL_COMPARE
#undef FOOTHILL_COMPARE_WITH

#define FOOTHILL_INTERLEAVE(name, UNDO)                                                                   \
    template <typename T>                                                                                 \
    FOOTHILL_INLINE void name(FOOTHILL_OUT dst0, FOOTHILL_OUT dst1, FOOTHILL_IN src0, FOOTHILL_IN src1) { \
        FOOTHILL_REQUIRE_LANES(#name, T, FOOTHILL_ANY);                                                   \
        foothill::reg::Interleave<UNDO>(dst0, dst1, src0, src1);                                          \
    }
FOOTHILL_INTERLEAVE(asc_intlv, false)
FOOTHILL_INTERLEAVE(asc_deintlv, true)
#undef FOOTHILL_INTERLEAVE

#define FOOTHILL_PACK(name, HIGH)                                                                                  \
    template <typename T>                                                                                          \
    FOOTHILL_INLINE void name(foothill::c_api::Vector<foothill::reg::Word<sizeof(T) / 2>>& dst, FOOTHILL_IN src) { \
        FOOTHILL_REQUIRE_LANES(#name, T, uint16_t, uint32_t);                                                      \
        foothill::reg::Pack<HIGH>(dst, src);                                                                       \
    }                                                                                                              \
    template <typename Call = void>                                                                                \
    FOOTHILL_INLINE void name(vector_bool& dst, const vector_bool& src) {                                          \
        FOOTHILL_REQUIRE_REGISTERS(#name, Call);                                                                   \
        foothill::reg::PackMask<HIGH>(dst, src);                                                                   \
    }
FOOTHILL_PACK(asc_pack_to_low, false)
FOOTHILL_PACK(asc_pack_to_high, true)
#undef FOOTHILL_PACK

#define FOOTHILL_HISTOGRAM(name, HIGH, CUMULATIVE)                                              \
    template <typename T>                                                                       \
    FOOTHILL_INLINE void name(vector_uint16_t& dst, FOOTHILL_IN src, const vector_bool& mask) { \
        FOOTHILL_REQUIRE_LANES(#name, T, uint8_t);                                              \
        foothill::reg::Histogram<HIGH, CUMULATIVE>(dst, src, mask);                             \
    }
FOOTHILL_HISTOGRAM(asc_frequency_histogram_bin0, false, false)
FOOTHILL_HISTOGRAM(asc_frequency_histogram_bin1, true, false)
FOOTHILL_HISTOGRAM(asc_cumulative_histogram_bin0, false, true)
FOOTHILL_HISTOGRAM(asc_cumulative_histogram_bin1, true, true)
#undef FOOTHILL_HISTOGRAM
// NOLINTEND(bugprone-macro-parentheses)

/// dst += src·value, rounded once.
template <typename T>
FOOTHILL_INLINE void asc_axpy(FOOTHILL_OUT dst, FOOTHILL_IN src, foothill::c_api::Scalar<T> value,
                              const vector_bool& mask) {
    FOOTHILL_REQUIRE_LANES("asc_axpy", T, half, float);
    foothill::reg::MultiplyAdd(dst, src, value, dst, mask);
}

template <typename T>
FOOTHILL_INLINE void asc_duplicate_scalar(FOOTHILL_OUT dst, foothill::c_api::Scalar<T> value) {
    FOOTHILL_REQUIRE_LANES("asc_duplicate_scalar", T, FOOTHILL_ANY);
    foothill::reg::Fill(dst, value);
}
template <typename T>
FOOTHILL_INLINE void asc_duplicate_scalar(FOOTHILL_OUT dst, foothill::c_api::Scalar<T> value, const vector_bool& mask) {
    asc_duplicate_scalar(dst, value);
    foothill::reg::ClearInactive(dst, mask);
}

template <typename T>
FOOTHILL_INLINE void asc_select(FOOTHILL_OUT dst, FOOTHILL_IN src0, FOOTHILL_IN src1, const vector_bool& mask) {
    FOOTHILL_REQUIRE_LANES("asc_select", T, FOOTHILL_ANY);
    foothill::reg::Blend(dst, src0, src1, mask);
}
template <typename Call = void>
FOOTHILL_INLINE void asc_select(vector_bool& dst, const vector_bool& src0, const vector_bool& src1,
                                const vector_bool& mask) {
    FOOTHILL_REQUIRE_REGISTERS("asc_select", Call);
    foothill::reg::Blend(dst, src0, src1, mask);
}

template <typename Call = void>
FOOTHILL_INLINE void asc_copy(vector_bool& dst, const vector_bool& src,
                              const vector_bool& mask = foothill::reg::PatternMask<1>(PAT_ALL)) {
    FOOTHILL_REQUIRE_REGISTERS("asc_copy", Call);
    foothill::reg::Blend(dst, src, vector_bool{}, mask);
}
template <typename T>
FOOTHILL_INLINE void asc_copy(vector_bool& dst, FOOTHILL_IN src, int16_t part) {
    FOOTHILL_REQUIRE_LANES("asc_copy to a mask", T, uint16_t, uint32_t);
    foothill::reg::MaskFromBits(dst, src, part);
}

template <typename T>
FOOTHILL_INLINE void asc_gather(FOOTHILL_OUT dst, FOOTHILL_IN src,
                                const foothill::c_api::Vector<foothill::reg::Word<sizeof(T)>>& index) {
    FOOTHILL_REQUIRE_LANES("asc_gather", T, FOOTHILL_ANY);
    foothill::reg::Permute(dst, src, index);
}

// Conversions. A name that ends in _v2 uses the odd lanes of the narrower type, and the others use its even lanes.
#define FOOTHILL_CONVERT(name, To, From, MODE, SATURATE)                                                         \
    template <typename T>                                                                                        \
    FOOTHILL_INLINE void name(foothill::c_api::Vector<To>& dst, FOOTHILL_IN src, const vector_bool& mask) {      \
        FOOTHILL_REQUIRE_LANES(#name, T, From);                                                                  \
        foothill::reg::Convert<0, SATURATE>(dst, src, foothill::isa::Rounding::MODE, mask);                      \
    }                                                                                                            \
    template <typename T>                                                                                        \
    FOOTHILL_INLINE void name##_v2(foothill::c_api::Vector<To>& dst, FOOTHILL_IN src, const vector_bool& mask) { \
        FOOTHILL_REQUIRE_LANES(#name "_v2", T, From);                                                            \
        foothill::reg::Convert<1, SATURATE>(dst, src, foothill::isa::Rounding::MODE, mask);                      \
    }
#define FOOTHILL_ROUNDINGS(name, suffix, To, From, SATURATE)               \
    FOOTHILL_CONVERT(name##_rn##suffix, To, From, NEAREST_EVEN, SATURATE)  \
    FOOTHILL_CONVERT(name##_rna##suffix, To, From, NEAREST_AWAY, SATURATE) \
    FOOTHILL_CONVERT(name##_rd##suffix, To, From, FLOOR, SATURATE)         \
    FOOTHILL_CONVERT(name##_ru##suffix, To, From, CEIL, SATURATE)          \
    FOOTHILL_CONVERT(name##_rz##suffix, To, From, TRUNCATE, SATURATE)
FOOTHILL_CONVERT(asc_half2float, float, half, NEAREST_EVEN, false)
FOOTHILL_CONVERT(asc_float2half_ro, half, float, ODD, false)
FOOTHILL_CONVERT(asc_float2half_ro_sat, half, float, ODD, true)
FOOTHILL_ROUNDINGS(asc_float2half, , half, float, false)
FOOTHILL_ROUNDINGS(asc_float2half, _sat, half, float, true)
FOOTHILL_ROUNDINGS(asc_float2int16, , int16_t, float, false)
FOOTHILL_ROUNDINGS(asc_float2int16, _sat, int16_t, float, true)
FOOTHILL_ROUNDINGS(asc_half2int32, , int32_t, half, true)
#undef FOOTHILL_ROUNDINGS
#undef FOOTHILL_CONVERT

#undef FOOTHILL_ANY
#undef FOOTHILL_PRODUCTS
#undef FOOTHILL_OUT
#undef FOOTHILL_IN
