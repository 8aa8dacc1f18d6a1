// The C API's lane-by-lane operations. Unless a call says otherwise, it clears the lanes outside its mask.
#pragma once

#include "foothill/c_api/register_types.h"
#include "foothill/reg/arithmetic.h"

#define FOOTHILL_C_PRODUCTS int16_t, uint16_t, half, FOOTHILL_B32
#define FOOTHILL_C_INTEGERS FOOTHILL_B8, int16_t, uint16_t, int32_t, uint32_t
#define FOOTHILL_C_SIGNED int8_t, int16_t, half, int32_t, float
#define FOOTHILL_C_SCALAR foothill::c_api::Scalar<T>
#define FOOTHILL_C_AMOUNTS const foothill::c_api::Vector<std::make_signed_t<foothill::reg::Word<sizeof(T)>>>&

/// `statement` is in terms of dst, a, b and mask.
#define FOOTHILL_C_BINARY(name, Second, statement, ...)                                                 \
    template <typename T>                                                                               \
    FOOTHILL_INLINE void name(FOOTHILL_C_OUT dst, FOOTHILL_C_IN a, Second b, const vector_bool& mask) { \
        using namespace foothill::reg;                                                                  \
        FOOTHILL_REQUIRE_TYPE(#name, T, __VA_ARGS__);                                                   \
        statement;                                                                                      \
    }
#define FOOTHILL_C_APPLY(name, Second, OP, ...) \
    FOOTHILL_C_BINARY(name, Second, Apply<Op::OP>(dst, a, b, mask), __VA_ARGS__)
FOOTHILL_C_APPLY(asc_add, FOOTHILL_C_IN, ADD, FOOTHILL_C_UP_TO_32)
FOOTHILL_C_APPLY(asc_sub, FOOTHILL_C_IN, SUB, FOOTHILL_C_UP_TO_32)
FOOTHILL_C_APPLY(asc_mul, FOOTHILL_C_IN, MUL, FOOTHILL_B16, FOOTHILL_B32)
FOOTHILL_C_APPLY(asc_div, FOOTHILL_C_IN, DIV, FOOTHILL_C_PRODUCTS)
FOOTHILL_C_APPLY(asc_max, FOOTHILL_C_IN, MAX, FOOTHILL_C_UP_TO_32)
FOOTHILL_C_APPLY(asc_min, FOOTHILL_C_IN, MIN, FOOTHILL_C_UP_TO_32)
FOOTHILL_C_APPLY(asc_and, FOOTHILL_C_IN, AND, fp8_e4m3fn_t, fp8_e5m2_t, FOOTHILL_C_UP_TO_32)
FOOTHILL_C_APPLY(asc_or, FOOTHILL_C_IN, OR, FOOTHILL_B8, FOOTHILL_C_PRODUCTS)
FOOTHILL_C_APPLY(asc_xor, FOOTHILL_C_IN, XOR, FOOTHILL_C_INTEGERS)
FOOTHILL_C_APPLY(asc_add_scalar, FOOTHILL_C_SCALAR, ADD, FOOTHILL_C_UP_TO_32)
FOOTHILL_C_APPLY(asc_mul_scalar, FOOTHILL_C_SCALAR, MUL, FOOTHILL_C_PRODUCTS)
FOOTHILL_C_APPLY(asc_max_scalar, FOOTHILL_C_SCALAR, MAX, FOOTHILL_C_UP_TO_32)
FOOTHILL_C_APPLY(asc_min_scalar, FOOTHILL_C_SCALAR, MIN, FOOTHILL_B8, FOOTHILL_C_PRODUCTS)
FOOTHILL_C_BINARY(asc_shiftleft, FOOTHILL_C_AMOUNTS, Shift<true>(dst, a, b, mask), FOOTHILL_C_INTEGERS)
FOOTHILL_C_BINARY(asc_shiftright, FOOTHILL_C_AMOUNTS, Shift<false>(dst, a, b, mask), FOOTHILL_C_INTEGERS)
FOOTHILL_C_BINARY(asc_shiftleft_scalar, int16_t, Shift<true>(dst, a, b, mask), FOOTHILL_C_INTEGERS)
FOOTHILL_C_BINARY(asc_shiftright_scalar, int16_t, Shift<false>(dst, a, b, mask), FOOTHILL_C_INTEGERS)
FOOTHILL_C_BINARY(asc_abs_sub, FOOTHILL_C_IN, AbsOfDifference(dst, a, b, mask), half, float)
FOOTHILL_C_BINARY(asc_prelu, FOOTHILL_C_IN, Leak(dst, a, b, mask), half, float)
FOOTHILL_C_BINARY(asc_leakyrelu, FOOTHILL_C_SCALAR, Leak(dst, a, b, mask), half, float)
FOOTHILL_C_BINARY(asc_axpy, FOOTHILL_C_SCALAR, MultiplyAdd(dst, a, b, dst, mask), half, float)
FOOTHILL_C_BINARY(asc_madd, FOOTHILL_C_IN, MultiplyAdd(dst, dst, a, b, mask), half, float)
/// Takes `b` outside its mask.
FOOTHILL_C_BINARY(asc_select, FOOTHILL_C_IN, Blend(dst, a, b, mask), hifloat8_t, fp8_e4m3fn_t, fp8_e5m2_t,
                  FOOTHILL_C_UP_TO_32)
#undef FOOTHILL_C_APPLY
#undef FOOTHILL_C_BINARY

FOOTHILL_C_ONE_SOURCE(asc_abs, Apply<Op::ABS>(dst, src, src, mask), FOOTHILL_C_SIGNED)
FOOTHILL_C_ONE_SOURCE(asc_neg, Apply<Op::NEG>(dst, src, src, mask), FOOTHILL_C_SIGNED)
FOOTHILL_C_ONE_SOURCE(asc_not, Apply<Op::NOT>(dst, src, src, mask), FOOTHILL_B8, FOOTHILL_C_PRODUCTS)
FOOTHILL_C_ONE_SOURCE(asc_relu, Apply<Op::MAX>(dst, src, T{}, mask), half, int32_t, float)
FOOTHILL_C_ONE_SOURCE(asc_exp, Apply<Op::EXP>(dst, src, src, mask), half, float)
FOOTHILL_C_ONE_SOURCE(asc_ln, Apply<Op::LN>(dst, src, src, mask), half, float)
FOOTHILL_C_ONE_SOURCE(asc_sqrt, Apply<Op::SQRT>(dst, src, src, mask), half, float)
FOOTHILL_C_ONE_SOURCE(asc_duplicate, Duplicate(dst, src.lanes[0], mask), fp8_e4m3fn_t, fp8_e5m2_t, FOOTHILL_C_UP_TO_32)
/// Keeps the lanes outside its mask.
FOOTHILL_C_ONE_SOURCE(asc_copy, Blend(dst, src, dst, mask), FOOTHILL_C_UP_TO_32)

#define FOOTHILL_C_WITH_CARRY(name, OP)                                                                          \
    template <typename T>                                                                                        \
    FOOTHILL_INLINE void name(vector_bool& carry, FOOTHILL_C_OUT dst, FOOTHILL_C_IN src0, FOOTHILL_C_IN src1,    \
                              const vector_bool& mask) {                                                         \
        FOOTHILL_REQUIRE_TYPE(#name " with a carry", T, int32_t, uint32_t);                                      \
        foothill::reg::WithCarry<foothill::reg::Op::OP>(carry, dst, src0, src1, mask);                           \
    }                                                                                                            \
    template <typename T>                                                                                        \
    FOOTHILL_INLINE void name##c(vector_bool& carry, FOOTHILL_C_OUT dst, FOOTHILL_C_IN src0, FOOTHILL_C_IN src1, \
                                 const vector_bool& carryIn, const vector_bool& mask) {                          \
        FOOTHILL_REQUIRE_TYPE(#name "c", T, int32_t, uint32_t);                                                  \
        foothill::reg::WithCarry<foothill::reg::Op::OP>(carry, dst, src0, src1, carryIn, mask);                  \
    }
FOOTHILL_C_WITH_CARRY(asc_add, ADD)
FOOTHILL_C_WITH_CARRY(asc_sub, SUB)
#undef FOOTHILL_C_WITH_CARRY

template <typename T>
FOOTHILL_INLINE void asc_mull(FOOTHILL_C_OUT low, FOOTHILL_C_OUT high, FOOTHILL_C_IN src0, FOOTHILL_C_IN src1,
                              const vector_bool& mask) {
    FOOTHILL_REQUIRE_TYPE("asc_mull", T, int32_t, uint32_t);
    foothill::reg::MultiplyLong(low, high, src0, src1, mask);
}

#define FOOTHILL_C_COMPARE_WITH(name, RELATION, Second)                                                     \
    template <typename T>                                                                                   \
    FOOTHILL_INLINE void name(vector_bool& dst, FOOTHILL_C_IN src0, Second src1, const vector_bool& mask) { \
        FOOTHILL_REQUIRE_TYPE(#name, T, FOOTHILL_C_UP_TO_32);                                               \
        foothill::reg::Compare<foothill::isa::Relation::RELATION>(dst, src0, src1, mask);                   \
    }
#define FOOTHILL_C_COMPARE(name, RELATION)                 \
    FOOTHILL_C_COMPARE_WITH(name, RELATION, FOOTHILL_C_IN) \
    FOOTHILL_C_COMPARE_WITH(name##_scalar, RELATION, FOOTHILL_C_SCALAR)
FOOTHILL_C_COMPARE(asc_lt, LT)
FOOTHILL_C_COMPARE(asc_le, LE)
FOOTHILL_C_COMPARE(asc_gt, GT)
FOOTHILL_C_COMPARE(asc_ge, GE)
FOOTHILL_C_COMPARE(asc_eq, EQ)
FOOTHILL_C_COMPARE(asc_ne, NE)
#undef FOOTHILL_C_COMPARE
#undef FOOTHILL_C_COMPARE_WITH

#define FOOTHILL_C_ARANGE(name, DESCENDING)                                  \
    template <typename T>                                                    \
    FOOTHILL_INLINE void name(FOOTHILL_C_OUT dst, FOOTHILL_C_SCALAR value) { \
        FOOTHILL_REQUIRE_TYPE(#name, T, FOOTHILL_C_SIGNED);                  \
        foothill::reg::Arange<DESCENDING>(dst, value);                       \
    }                                                                        \
    template <typename T>                                                    \
    FOOTHILL_INLINE foothill::c_api::Vector<T> name(T value) {               \
        foothill::c_api::Vector<T> dst;                                      \
        name(dst, value);                                                    \
        return dst;                                                          \
    }
/// Lane i gets value + i. Integers wrap.
FOOTHILL_C_ARANGE(asc_arange, false)
/// The same in reverse: the last lane gets `value`.
FOOTHILL_C_ARANGE(asc_arange_descend, true)
#undef FOOTHILL_C_ARANGE

template <typename T>
FOOTHILL_INLINE void asc_duplicate_scalar(FOOTHILL_C_OUT dst, FOOTHILL_C_SCALAR value) {
    FOOTHILL_REQUIRE_TYPE("asc_duplicate_scalar", T, fp8_e4m3fn_t, fp8_e5m2_t, fp8_e8m0_t, FOOTHILL_C_UP_TO_32);
    foothill::reg::Fill(dst, value);
}
template <typename T>
FOOTHILL_INLINE void asc_duplicate_scalar(FOOTHILL_C_OUT dst, FOOTHILL_C_SCALAR value, const vector_bool& mask) {
    asc_duplicate_scalar(dst, value);
    foothill::reg::ClearInactive(dst, mask);
}

#define FOOTHILL_C_ON_MASKS(name, OP)                                                                                  \
    FOOTHILL_INLINE void name(vector_bool& dst, const vector_bool& a, const vector_bool& b, const vector_bool& mask) { \
        foothill::reg::ApplyToMasks<foothill::reg::Op::OP>(dst, a, b, mask);                                           \
    }
FOOTHILL_C_ON_MASKS(asc_and, AND)
FOOTHILL_C_ON_MASKS(asc_or, OR)
FOOTHILL_C_ON_MASKS(asc_xor, XOR)
#undef FOOTHILL_C_ON_MASKS

FOOTHILL_INLINE void asc_not(vector_bool& dst, const vector_bool& src, const vector_bool& mask) {
    asc_xor(dst, src, mask, mask);
}
FOOTHILL_INLINE void asc_select(vector_bool& dst, const vector_bool& a, const vector_bool& b, const vector_bool& mask) {
    foothill::reg::Blend(dst, a, b, mask);
}
FOOTHILL_INLINE void asc_copy(vector_bool& dst, const vector_bool& src,
                              const vector_bool& mask = asc_create_mask_b8(PAT_ALL)) {
    asc_and(dst, src, src, mask);
}

#undef FOOTHILL_C_PRODUCTS
#undef FOOTHILL_C_INTEGERS
#undef FOOTHILL_C_SIGNED
#undef FOOTHILL_C_SCALAR
#undef FOOTHILL_C_AMOUNTS
