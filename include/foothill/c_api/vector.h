// The C API's lane-by-lane operations on the unified buffer, which only dav-2201 has. Each has a form with a count, and
// a form with repeats and strides that uses the core's mask.
#pragma once

#include "foothill/c_api/pointers.h"
#include "foothill/kernel/arithmetic.h"
#include "foothill/kernel/compound.h"

namespace foothill::c_api {

/// `CONVERTING` is the operation when the destination has another type.
template <isa::Op OP, isa::Op CONVERTING, typename Dst, typename Src>
FOOTHILL_INLINE void Binary(Dst* dst, const Src* src0, const Src* src1, const kernel::Lanes& lanes,
                            const AscendC::BinaryRepeatParams& strides = kernel::DENSE_BINARY<Dst, Src>) {
    if constexpr (CONVERTING == isa::Op::MUL_ADD_DST_WIDE) {
        kernel::IssueBinary(kernel::Accumulation<OP, false, Dst, Src>(), Tensor(dst), Tensor(src0), Tensor(src1), lanes,
                            strides);
    } else if constexpr (OP == isa::Op::MUL_CAST || (OP != CONVERTING && !std::is_same_v<Dst, Src>)) {
        kernel::IssueCompound<CONVERTING, false>(Tensor(dst), Tensor(src0), Tensor(src1), lanes, strides);
    } else {
        static_assert(std::is_same_v<Dst, Src>, "this call's dst has the type of its sources");
        kernel::IssueBinary(OP, Tensor(dst), Tensor(src0), Tensor(src1), lanes, strides);
    }
}

/// The chip subtracts an integer by adding its negative.
template <isa::Op OP, typename Dst, typename Src>
FOOTHILL_INLINE void WithScalar(Dst* dst, const Src* src, Src value, const kernel::Lanes& lanes,
                                const Strides& strides = DENSE<Dst, Src>) {
    if constexpr (OP == isa::Op::AXPY) {
        Unary(kernel::Accumulation<OP, false, Dst, Src>(), dst, src, kernel::BitsOfValue(value), lanes, strides);
    } else if constexpr (OP == isa::Op::SUBS && std::is_integral_v<Src>) {
        WithScalar<isa::Op::ADDS>(dst, src, kernel::ValueOfBits<Src>(-kernel::BitsOfValue(value)), lanes, strides);
    } else {
        static_assert(std::is_same_v<Dst, Src>, "this call's dst has the type of its src");
        static_assert(OP != isa::Op::SHIFT_RIGHT_ROUNDED || std::is_signed_v<Src>, "only a signed shift rounds");
        Unary(OP, dst, src, kernel::BitsOfValue(value), lanes, strides);
    }
}

}  // namespace foothill::c_api

// `Types` is the call whose types it takes.
#define FOOTHILL_UB_CONVERTING(name, Types, OP, CONVERTING)                                                \
    template <typename Dst, typename T>                                                                    \
    FOOTHILL_INLINE void name(Dst* dst, const T* src0, const T* src1, uint32_t count) {                    \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                \
        kernel::takes::Types<T>();                                                                         \
        c_api::Binary<isa::Op::OP, isa::Op::CONVERTING>(dst, src0, src1, kernel::Count(count));            \
    }                                                                                                      \
    template <typename Dst, typename T>                                                                    \
    FOOTHILL_INLINE void name(Dst* dst, const T* src0, const T* src1, uint8_t repeat, uint8_t dstBlock,    \
                              uint8_t src0Block, uint8_t src1Block, uint8_t dstRepeat, uint8_t src0Repeat, \
                              uint8_t src1Repeat) {                                                        \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                \
        kernel::takes::Types<T>();                                                                         \
        c_api::Binary<isa::Op::OP, isa::Op::CONVERTING>(                                                   \
            dst, src0, src1, c_api::Repeats(repeat),                                                       \
            {dstBlock, src0Block, src1Block, dstRepeat, src0Repeat, src1Repeat});                          \
    }                                                                                                      \
    FOOTHILL_WITH_SYNC(name)
#define FOOTHILL_UB_BINARY(name, Types, OP) FOOTHILL_UB_CONVERTING(name, Types, OP, OP)

#define FOOTHILL_UB_UNARY(name, Types, OP)                                                                          \
    template <typename T>                                                                                           \
    FOOTHILL_INLINE void name(T* dst, const T* src, uint32_t count) {                                               \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                         \
        kernel::takes::Types<T>();                                                                                  \
        c_api::Unary(isa::Op::OP, dst, src, 0, kernel::Count(count));                                               \
    }                                                                                                               \
    template <typename T>                                                                                           \
    FOOTHILL_INLINE void name(T* dst, const T* src, uint8_t repeat, uint16_t dstBlock, uint16_t srcBlock,           \
                              uint16_t dstRepeat, uint16_t srcRepeat) {                                             \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                         \
        kernel::takes::Types<T>();                                                                                  \
        c_api::Unary(isa::Op::OP, dst, src, 0, c_api::Repeats(repeat), {dstBlock, srcBlock, dstRepeat, srcRepeat}); \
    }                                                                                                               \
    FOOTHILL_WITH_SYNC(name)

#define FOOTHILL_UB_WITH_SCALAR(name, Types, OP)                                                                      \
    template <typename Dst, typename T>                                                                               \
    FOOTHILL_INLINE void name(Dst* dst, const T* src, std::common_type_t<T> value, uint32_t count) {                  \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                           \
        kernel::takes::Types<T>();                                                                                    \
        c_api::WithScalar<isa::Op::OP>(dst, src, value, kernel::Count(count));                                        \
    }                                                                                                                 \
    template <typename Dst, typename T>                                                                               \
    FOOTHILL_INLINE void name(Dst* dst, const T* src, std::common_type_t<T> value, uint8_t repeat, uint16_t dstBlock, \
                              uint16_t srcBlock, uint16_t dstRepeat, uint16_t srcRepeat) {                            \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                           \
        kernel::takes::Types<T>();                                                                                    \
        c_api::WithScalar<isa::Op::OP>(dst, src, value, c_api::Repeats(repeat),                                       \
                                       {dstBlock, srcBlock, dstRepeat, srcRepeat});                                   \
    }                                                                                                                 \
    FOOTHILL_WITH_SYNC(name)

FOOTHILL_UB_BINARY(asc_add, Add, ADD)
FOOTHILL_UB_BINARY(asc_sub, Sub, SUB)
FOOTHILL_UB_BINARY(asc_mul, Mul, MUL)
FOOTHILL_UB_BINARY(asc_div, Div, DIV)
FOOTHILL_UB_BINARY(asc_max, Max, MAX)
FOOTHILL_UB_BINARY(asc_min, Min, MIN)
FOOTHILL_UB_BINARY(asc_and, And, AND)
FOOTHILL_UB_BINARY(asc_or, Or, OR)
FOOTHILL_UB_BINARY(asc_mul_add, FusedMulAdd, FUSED_MUL_ADD)
FOOTHILL_UB_BINARY(asc_mul_add_relu, MulAddRelu, MUL_ADD_RELU)
FOOTHILL_UB_BINARY(asc_mul_cast_half2int8, Mul, MUL_CAST)
FOOTHILL_UB_BINARY(asc_mul_cast_half2uint8, Mul, MUL_CAST)
FOOTHILL_UB_CONVERTING(asc_fma, MulAddDst, MUL_ADD_DST, MUL_ADD_DST_WIDE)
FOOTHILL_UB_CONVERTING(asc_add_relu, AddRelu, ADD_RELU, ADD_RELU_CAST)
FOOTHILL_UB_CONVERTING(asc_sub_relu, SubRelu, SUB_RELU, SUB_RELU_CAST)

FOOTHILL_UB_UNARY(asc_abs, Abs, ABS)
FOOTHILL_UB_UNARY(asc_relu, Relu, RELU)
FOOTHILL_UB_UNARY(asc_not, Not, NOT)
FOOTHILL_UB_UNARY(asc_exp, Exp, EXP)
FOOTHILL_UB_UNARY(asc_log, Ln, LN)
FOOTHILL_UB_UNARY(asc_sqrt, Sqrt, SQRT)
FOOTHILL_UB_UNARY(asc_rsqrt, Rsqrt, RSQRT)
FOOTHILL_UB_UNARY(asc_rcp, Reciprocal, RECIPROCAL)
// It moves the same words as a shift.
FOOTHILL_UB_UNARY(asc_copy, ShiftLeft, COPY)

FOOTHILL_UB_WITH_SCALAR(asc_add_scalar, Adds, ADDS)
FOOTHILL_UB_WITH_SCALAR(asc_sub_scalar, Adds, SUBS)
FOOTHILL_UB_WITH_SCALAR(asc_mul_scalar, Muls, MULS)
FOOTHILL_UB_WITH_SCALAR(asc_max_scalar, Maxs, MAXS)
FOOTHILL_UB_WITH_SCALAR(asc_min_scalar, Mins, MINS)
FOOTHILL_UB_WITH_SCALAR(asc_axpy, Axpy, AXPY)
FOOTHILL_UB_WITH_SCALAR(asc_leakyrelu, LeakyRelu, LEAKY_RELU)
FOOTHILL_UB_WITH_SCALAR(asc_shiftleft, ShiftLeft, SHIFT_LEFT)
FOOTHILL_UB_WITH_SCALAR(asc_shiftright, ShiftRight, SHIFT_RIGHT)
FOOTHILL_UB_WITH_SCALAR(asc_shiftright_round, ShiftRight, SHIFT_RIGHT_ROUNDED)

#undef FOOTHILL_UB_CONVERTING
#undef FOOTHILL_UB_BINARY
#undef FOOTHILL_UB_UNARY
#undef FOOTHILL_UB_WITH_SCALAR

template <typename T>
FOOTHILL_INLINE void asc_duplicate(T* dst, std::common_type_t<T> value, uint32_t count) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_duplicate);
    kernel::takes::Duplicate<T>();
    c_api::Unary(isa::Op::DUPLICATE, dst, dst, kernel::BitsOfValue(value), kernel::Count(count));
}
template <typename T>
FOOTHILL_INLINE void asc_duplicate(T* dst, std::common_type_t<T> value, uint8_t repeat, uint16_t dstBlock,
                                   uint16_t dstRepeat) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_duplicate);
    kernel::takes::Duplicate<T>();
    c_api::Unary(isa::Op::DUPLICATE, dst, dst, kernel::BitsOfValue(value), c_api::Repeats(repeat),
                 {dstBlock, 1, dstRepeat});
}
FOOTHILL_WITH_SYNC(asc_duplicate)

inline void asc_set_mask_count() { AscendC::SetMaskCount(); }
inline void asc_set_mask_norm() { AscendC::SetMaskNorm(); }
inline void asc_set_vector_mask(uint64_t high, uint64_t low) { AscendC::SetVectorMask<uint8_t>(high, low); }
