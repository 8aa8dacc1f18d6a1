// Lane-by-lane arithmetic and logic. Each call has a form with a count, and one with a mask, repeats and strides.
#pragma once

#include "foothill/kernel/operands.h"

#define FOOTHILL_BINARY_REPEATS(Name, OP, ...)                                                                   \
    template <typename T, bool isSetMask = true>                                                                 \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1, \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                           \
                              const BinaryRepeatParams& repeatParams) {                                          \
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__);                                                            \
        foothill::kernel::IssueBinary(foothill::isa::Op::OP, dst, src0, src1,                                    \
                                      foothill::kernel::Repeats<isSetMask>(mask, repeatTime), repeatParams);     \
    }

#define FOOTHILL_BINARY(Name, OP, ...)                                                                           \
    FOOTHILL_BINARY_REPEATS(Name, OP, __VA_ARGS__)                                                               \
    template <typename T>                                                                                        \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1, \
                              int32_t count) {                                                                   \
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__);                                                            \
        foothill::kernel::IssueBinary(foothill::isa::Op::OP, dst, src0, src1, foothill::kernel::Count(count));   \
    }

// The chip has these for 16 bits only. Its count form takes 32-bit tensors too, and still counts 16-bit elements.
#define FOOTHILL_BITWISE(Name, OP)                                                                                \
    FOOTHILL_BINARY_REPEATS(Name, OP, int16_t, uint16_t)                                                          \
    template <typename T>                                                                                         \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,  \
                              int32_t count) {                                                                    \
        FOOTHILL_REQUIRE_TYPE(#Name, T, int16_t, uint16_t, int32_t, uint32_t);                                    \
        foothill::kernel::IssueBinary(foothill::isa::Op::OP, dst.template ReinterpretCast<uint16_t>(),            \
                                      src0.template ReinterpretCast<uint16_t>(),                                  \
                                      src1.template ReinterpretCast<uint16_t>(), foothill::kernel::Count(count)); \
    }

#define FOOTHILL_UNARY(Name, OP, ...)                                                                       \
    template <typename T, bool isSetMask = true>                                                            \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                         \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                      \
                              const UnaryRepeatParams& repeatParams) {                                      \
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__);                                                       \
        foothill::kernel::IssueUnary(foothill::isa::Op::OP, dst, src, 0,                                    \
                                     foothill::kernel::Repeats<isSetMask>(mask, repeatTime), repeatParams); \
    }                                                                                                       \
    template <typename T>                                                                                   \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, int32_t count) {        \
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__);                                                       \
        foothill::kernel::IssueUnary(foothill::isa::Op::OP, dst, src, 0, foothill::kernel::Count(count));   \
    }

#define FOOTHILL_WITH_SCALAR(Name, OP, ...)                                                                       \
    template <typename T, bool isSetMask = true>                                                                  \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, const T& scalarValue,         \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                            \
                              const UnaryRepeatParams& repeatParams) {                                            \
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__);                                                             \
        foothill::kernel::IssueUnary(foothill::isa::Op::OP, dst, src, foothill::kernel::BitsOfValue(scalarValue), \
                                     foothill::kernel::Repeats<isSetMask>(mask, repeatTime), repeatParams);       \
    }                                                                                                             \
    template <typename T, bool isSetMask = true>                                                                  \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, const T& scalarValue,         \
                              int32_t count) {                                                                    \
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__);                                                             \
        foothill::kernel::IssueUnary(foothill::isa::Op::OP, dst, src, foothill::kernel::BitsOfValue(scalarValue), \
                                     foothill::kernel::Count<isSetMask>(count));                                  \
    }

namespace foothill::kernel {

/// A product may be added to its own type, or a product of halves to floats.
template <typename Dst, typename Src>
constexpr isa::Op Accumulation(isa::Op same, isa::Op wide) {
    static_assert(IS_ONE_OF<Dst, half, float> && IS_ONE_OF<Src, Dst, half>,
                  "Axpy and MulAddDst on this chip take half, float, or half sources with a float destination");
    return std::is_same_v<Dst, Src> ? same : wide;
}

}  // namespace foothill::kernel

namespace AscendC {

FOOTHILL_BINARY(Add, ADD, half, float, int16_t, int32_t)
FOOTHILL_BINARY(Sub, SUB, half, float, int16_t, int32_t)
FOOTHILL_BINARY(Mul, MUL, half, float, int16_t, int32_t)
FOOTHILL_BINARY(AddRelu, ADD_RELU, half, float, int16_t)
FOOTHILL_BINARY(SubRelu, SUB_RELU, half, float, int16_t)
FOOTHILL_BINARY(Max, MAX, half, float, int16_t, int32_t)
FOOTHILL_BINARY(Min, MIN, half, float, int16_t, int32_t)
FOOTHILL_BINARY(FusedMulAdd, FUSED_MUL_ADD, half, float)
FOOTHILL_BITWISE(And, AND)
FOOTHILL_BITWISE(Or, OR)

FOOTHILL_UNARY(Abs, ABS, half, float)
FOOTHILL_UNARY(Relu, RELU, half, float, int32_t)
FOOTHILL_UNARY(Not, NOT, int16_t, uint16_t)

FOOTHILL_WITH_SCALAR(Adds, ADDS, half, float, int16_t, int32_t)
FOOTHILL_WITH_SCALAR(Muls, MULS, half, float, int16_t, int32_t)
FOOTHILL_WITH_SCALAR(Maxs, MAXS, half, float, int16_t, int32_t)
FOOTHILL_WITH_SCALAR(Mins, MINS, half, float, int16_t, int32_t)
FOOTHILL_WITH_SCALAR(LeakyRelu, LEAKY_RELU, half, float)
FOOTHILL_WITH_SCALAR(ShiftLeft, SHIFT_LEFT, int16_t, uint16_t, int32_t, uint32_t)
FOOTHILL_WITH_SCALAR(ShiftRight, SHIFT_RIGHT, int16_t, uint16_t, int32_t, uint32_t)

/// With `roundEn`, a signed result gains the last bit that is shifted out.
template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void ShiftRight(const LocalTensor<T>& dst, const LocalTensor<T>& src, const T& scalarValue,
                                foothill::kernel::MaskArgument mask, uint8_t repeatTime,
                                const UnaryRepeatParams& repeatParams, bool roundEn) {
    using foothill::isa::Op;
    FOOTHILL_REQUIRE_TYPE("ShiftRight", T, int16_t, uint16_t, int32_t, uint32_t);
    foothill::kernel::IssueUnary(roundEn && std::is_signed_v<T> ? Op::SHIFT_RIGHT_ROUNDED : Op::SHIFT_RIGHT, dst, src,
                                 foothill::kernel::BitsOfValue(scalarValue),
                                 foothill::kernel::Repeats<isSetMask>(mask, repeatTime), repeatParams);
}

/// dst += src·scalar, with the product rounded first.
template <typename T, typename U, bool isSetMask = true>
FOOTHILL_INLINE void Axpy(const LocalTensor<T>& dst, const LocalTensor<U>& src, const U& scalarValue,
                          foothill::kernel::MaskArgument mask, uint8_t repeatTime,
                          const UnaryRepeatParams& repeatParams) {
    using namespace foothill::kernel;
    IssueUnary(Accumulation<T, U>(foothill::isa::Op::AXPY, foothill::isa::Op::AXPY_WIDE), dst, src,
               BitsOfValue(scalarValue), Repeats<isSetMask>(mask, repeatTime), repeatParams);
}

template <typename T, typename U>
FOOTHILL_INLINE void Axpy(const LocalTensor<T>& dst, const LocalTensor<U>& src, const U& scalarValue, int32_t count) {
    using namespace foothill::kernel;
    IssueUnary(Accumulation<T, U>(foothill::isa::Op::AXPY, foothill::isa::Op::AXPY_WIDE), dst, src,
               BitsOfValue(scalarValue), Count(count));
}

/// dst += src0·src1, with the product rounded first.
template <typename T, typename U, bool isSetMask = true>
FOOTHILL_INLINE void MulAddDst(const LocalTensor<T>& dst, const LocalTensor<U>& src0, const LocalTensor<U>& src1,
                               foothill::kernel::MaskArgument mask, uint8_t repeatTime,
                               const BinaryRepeatParams& repeatParams) {
    using namespace foothill::kernel;
    IssueBinary(Accumulation<T, U>(foothill::isa::Op::MUL_ADD_DST, foothill::isa::Op::MUL_ADD_DST_WIDE), dst, src0,
                src1, Repeats<isSetMask>(mask, repeatTime), repeatParams);
}

template <typename T, typename U>
FOOTHILL_INLINE void MulAddDst(const LocalTensor<T>& dst, const LocalTensor<U>& src0, const LocalTensor<U>& src1,
                               int32_t count) {
    using namespace foothill::kernel;
    IssueBinary(Accumulation<T, U>(foothill::isa::Op::MUL_ADD_DST, foothill::isa::Op::MUL_ADD_DST_WIDE), dst, src0,
                src1, Count(count));
}

}  // namespace AscendC

#undef FOOTHILL_BINARY_REPEATS
#undef FOOTHILL_BINARY
#undef FOOTHILL_BITWISE
#undef FOOTHILL_UNARY
#undef FOOTHILL_WITH_SCALAR
