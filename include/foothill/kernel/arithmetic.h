// Lane-by-lane arithmetic and logic. Each call has a form with a count, and one with a mask, repeats and strides.
#pragma once

#include "foothill/kernel/operands.h"

// The types that only the form with a count takes.
#define FOOTHILL_COUNTED_NONE
#define FOOTHILL_COUNTED_64 FOOTHILL_AND_ON_3510(int64_t, uint64_t)
#define FOOTHILL_COUNTED_8_64 FOOTHILL_AND_ON_3510(int8_t, uint8_t, int64_t, uint64_t)
#define FOOTHILL_COUNTED_S64 FOOTHILL_AND_ON_3510(int64_t)
#define FOOTHILL_COUNTED_S8_S64 FOOTHILL_AND_ON_3510(int8_t, int64_t)

#define FOOTHILL_BINARY_REPEATS(Name, OP, ...)                                                                   \
    template <typename T, bool isSetMask = true>                                                                 \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1, \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                           \
                              const BinaryRepeatParams& repeatParams) {                                          \
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__);                                                            \
        foothill::kernel::IssueBinary(foothill::isa::Op::OP, dst, src0, src1,                                    \
                                      foothill::kernel::Repeats<isSetMask>(mask, repeatTime), repeatParams);     \
    }

#define FOOTHILL_BINARY(Name, OP, COUNTED, ...)                                                                  \
    FOOTHILL_BINARY_REPEATS(Name, OP, __VA_ARGS__)                                                               \
    template <typename T>                                                                                        \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1, \
                              int32_t count) {                                                                   \
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__ FOOTHILL_##COUNTED);                                         \
        foothill::kernel::IssueBinary(foothill::isa::Op::OP, dst, src0, src1, foothill::kernel::Count(count));   \
    }

#if __NPU_ARCH__ == 3510
#define FOOTHILL_BITWISE(Name, OP) FOOTHILL_BINARY(Name, OP, COUNTED_8_64, int16_t, uint16_t, int32_t, uint32_t)
#else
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
#endif

#define FOOTHILL_UNARY(Name, OP, COUNTED, ...)                                                              \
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
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__ FOOTHILL_##COUNTED);                                    \
        foothill::kernel::IssueUnary(foothill::isa::Op::OP, dst, src, 0, foothill::kernel::Count(count));   \
    }

// On dav-3510 the count always counts, whatever isSetMask says.
#define FOOTHILL_WITH_SCALAR(Name, OP, COUNTED, ...)                                                              \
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
        FOOTHILL_REQUIRE_TYPE(#Name, T, __VA_ARGS__ FOOTHILL_##COUNTED);                                          \
        constexpr bool SETS_MASK = isSetMask || foothill::kernel::IS_3510;                                        \
        foothill::kernel::IssueUnary(foothill::isa::Op::OP, dst, src, foothill::kernel::BitsOfValue(scalarValue), \
                                     foothill::kernel::Count<SETS_MASK>(count));                                  \
    }

namespace foothill::kernel {

/// A product may be added to its own type, or a product of halves to floats. dav-3510 adds bfloat16_t to Axpy, and the
/// 64-bit integers to the forms with a count.
template <isa::Op OP, bool COUNTED, typename Dst, typename Src>
constexpr isa::Op Accumulation() {
    constexpr bool SAME = std::is_same_v<Dst, Src>;
    constexpr bool ADDED =
        (COUNTED && IS_ONE_OF<Dst, int64_t, uint64_t>) || (OP == isa::Op::AXPY && std::is_same_v<Dst, bfloat16_t>);
    static_assert((IS_ONE_OF<Dst, half, float> && IS_ONE_OF<Src, Dst, half>) || (IS_3510 && SAME && ADDED),
                  "Axpy and MulAddDst on this chip take no such types; half, float, and half sources with a float "
                  "destination work on all");
    constexpr isa::Op WIDE = OP == isa::Op::AXPY ? isa::Op::AXPY_WIDE : isa::Op::MUL_ADD_DST_WIDE;
    return SAME ? OP : WIDE;
}

}  // namespace foothill::kernel

namespace AscendC {

FOOTHILL_BINARY(Add, ADD, COUNTED_8_64, half, float, int16_t,
                int32_t FOOTHILL_AND_ON_3510(bfloat16_t, uint16_t, uint32_t))
FOOTHILL_BINARY(Sub, SUB, COUNTED_8_64, half, float, int16_t,
                int32_t FOOTHILL_AND_ON_3510(bfloat16_t, uint16_t, uint32_t))
FOOTHILL_BINARY(Mul, MUL, COUNTED_64, half, float, int16_t,
                int32_t FOOTHILL_AND_ON_3510(bfloat16_t, uint16_t, uint32_t))
FOOTHILL_BINARY(Max, MAX, COUNTED_8_64, half, float, int16_t,
                int32_t FOOTHILL_AND_ON_3510(bfloat16_t, uint16_t, uint32_t))
FOOTHILL_BINARY(Min, MIN, COUNTED_8_64, half, float, int16_t,
                int32_t FOOTHILL_AND_ON_3510(bfloat16_t, uint16_t, uint32_t))
FOOTHILL_BINARY(AddRelu, ADD_RELU, COUNTED_64, half, float, int16_t)
FOOTHILL_BINARY(SubRelu, SUB_RELU, COUNTED_64, half, float, int16_t)
FOOTHILL_BINARY(FusedMulAdd, FUSED_MUL_ADD, COUNTED_64, half, float FOOTHILL_AND_ON_3510(bfloat16_t))
FOOTHILL_BITWISE(And, AND)
FOOTHILL_BITWISE(Or, OR)

FOOTHILL_UNARY(Abs, ABS, COUNTED_S8_S64, half, float FOOTHILL_AND_ON_3510(int16_t, int32_t))
FOOTHILL_UNARY(Relu, RELU, COUNTED_S64, half, float, int32_t)
FOOTHILL_UNARY(Not, NOT, COUNTED_8_64, int16_t, uint16_t FOOTHILL_AND_ON_3510(int32_t, uint32_t, half, float))

FOOTHILL_WITH_SCALAR(Adds, ADDS, COUNTED_8_64, half, float, int16_t, int32_t FOOTHILL_AND_ON_3510(bfloat16_t))
FOOTHILL_WITH_SCALAR(Muls, MULS, COUNTED_64, half, float, int16_t, int32_t FOOTHILL_AND_ON_3510(bfloat16_t))
FOOTHILL_WITH_SCALAR(Maxs, MAXS, COUNTED_8_64, half, float, int16_t, int32_t FOOTHILL_AND_ON_3510(bfloat16_t))
FOOTHILL_WITH_SCALAR(Mins, MINS, COUNTED_8_64, half, float, int16_t, int32_t FOOTHILL_AND_ON_3510(bfloat16_t))
FOOTHILL_WITH_SCALAR(LeakyRelu, LEAKY_RELU, COUNTED_NONE, half, float)
FOOTHILL_WITH_SCALAR(ShiftLeft, SHIFT_LEFT, COUNTED_8_64, int16_t, uint16_t, int32_t, uint32_t)
FOOTHILL_WITH_SCALAR(ShiftRight, SHIFT_RIGHT, COUNTED_8_64, int16_t, uint16_t, int32_t, uint32_t)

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
    IssueUnary(Accumulation<foothill::isa::Op::AXPY, false, T, U>(), dst, src, BitsOfValue(scalarValue),
               Repeats<isSetMask>(mask, repeatTime), repeatParams);
}

template <typename T, typename U>
FOOTHILL_INLINE void Axpy(const LocalTensor<T>& dst, const LocalTensor<U>& src, const U& scalarValue, int32_t count) {
    using namespace foothill::kernel;
    IssueUnary(Accumulation<foothill::isa::Op::AXPY, true, T, U>(), dst, src, BitsOfValue(scalarValue), Count(count));
}

/// dst += src0·src1, with the product rounded first.
template <typename T, typename U, bool isSetMask = true>
FOOTHILL_INLINE void MulAddDst(const LocalTensor<T>& dst, const LocalTensor<U>& src0, const LocalTensor<U>& src1,
                               foothill::kernel::MaskArgument mask, uint8_t repeatTime,
                               const BinaryRepeatParams& repeatParams) {
    using namespace foothill::kernel;
    IssueBinary(Accumulation<foothill::isa::Op::MUL_ADD_DST, false, T, U>(), dst, src0, src1,
                Repeats<isSetMask>(mask, repeatTime), repeatParams);
}

template <typename T, typename U>
FOOTHILL_INLINE void MulAddDst(const LocalTensor<T>& dst, const LocalTensor<U>& src0, const LocalTensor<U>& src1,
                               int32_t count) {
    using namespace foothill::kernel;
    IssueBinary(Accumulation<foothill::isa::Op::MUL_ADD_DST, true, T, U>(), dst, src0, src1, Count(count));
}

}  // namespace AscendC

#undef FOOTHILL_BINARY_REPEATS
#undef FOOTHILL_BINARY
#undef FOOTHILL_BITWISE
#undef FOOTHILL_UNARY
#undef FOOTHILL_WITH_SCALAR
#undef FOOTHILL_COUNTED_NONE
#undef FOOTHILL_COUNTED_64
#undef FOOTHILL_COUNTED_8_64
#undef FOOTHILL_COUNTED_S64
#undef FOOTHILL_COUNTED_S8_S64
