// Lane-by-lane arithmetic and logic. Most calls have a form with a count, and one with a mask, repeats and strides.
#pragma once

#include "foothill/kernel/operands.h"

// Kernels pass these calls as function pointers, so a count is a reference, and `Mask` can be uint64_t.
#define FOOTHILL_BINARY_REPEATS(Name, Types, OP)                                                                 \
    template <typename T, bool isSetMask = true, typename Mask>                                                  \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1, \
                              Mask mask, uint8_t repeatTime, const BinaryRepeatParams& repeatParams) {           \
        using namespace foothill::kernel;                                                                        \
        takes::Types<T>();                                                                                       \
        IssueBinary(foothill::isa::Op::OP, dst, src0, src1, Repeats<isSetMask>(mask, repeatTime), repeatParams); \
    }

#define FOOTHILL_BINARY_COUNT(Name, Types, OP)                                                                   \
    template <typename T>                                                                                        \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1, \
                              const int32_t& count) {                                                            \
        foothill::kernel::takes::Types<T, true>();                                                               \
        foothill::kernel::IssueBinary(foothill::isa::Op::OP, dst, src0, src1, foothill::kernel::Count(count));   \
    }

#define FOOTHILL_BINARY(Name, OP) FOOTHILL_BINARY_REPEATS(Name, Name, OP) FOOTHILL_BINARY_COUNT(Name, Name, OP)

#if __NPU_ARCH__ == 3510
#define FOOTHILL_BITWISE(Name, OP) FOOTHILL_BINARY(Name, OP)
#else
// The chip has these for 16 bits only. Its count form takes 32-bit tensors too, and still counts 16-bit elements.
#define FOOTHILL_BITWISE(Name, OP)                                                                                \
    FOOTHILL_BINARY_REPEATS(Name, Name, OP)                                                                       \
    template <typename T>                                                                                         \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,  \
                              const int32_t& count) {                                                             \
        FOOTHILL_REQUIRE_TYPE(#Name, T, int16_t, uint16_t, int32_t, uint32_t);                                    \
        foothill::kernel::IssueBinary(foothill::isa::Op::OP, dst.template ReinterpretCast<uint16_t>(),            \
                                      src0.template ReinterpretCast<uint16_t>(),                                  \
                                      src1.template ReinterpretCast<uint16_t>(), foothill::kernel::Count(count)); \
    }
#endif

#define FOOTHILL_UNARY_COUNT(Name, OP)                                                                      \
    template <typename T>                                                                                   \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, const int32_t& count) { \
        foothill::kernel::takes::Name<T, true>();                                                           \
        foothill::kernel::IssueUnary(foothill::isa::Op::OP, dst, src, 0, foothill::kernel::Count(count));   \
    }

#define FOOTHILL_UNARY(Name, OP)                                                                            \
    FOOTHILL_UNARY_COUNT(Name, OP)                                                                          \
    template <typename T, bool isSetMask = true>                                                            \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                         \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                      \
                              const UnaryRepeatParams& repeatParams) {                                      \
        using namespace foothill::kernel;                                                                   \
        takes::Name<T>();                                                                                   \
        IssueUnary(foothill::isa::Op::OP, dst, src, 0, Repeats<isSetMask>(mask, repeatTime), repeatParams); \
    }

// On dav-3510 the count always counts, whatever isSetMask says. `tensor(index)` is a T on the chip, and a proxy here.
#define FOOTHILL_WITH_SCALAR(Name, OP)                                                                              \
    template <typename T, bool isSetMask = true>                                                                    \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, const T& scalarValue,           \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                              \
                              const UnaryRepeatParams& repeatParams) {                                              \
        using namespace foothill::kernel;                                                                           \
        takes::Name<T>();                                                                                           \
        IssueUnary(foothill::isa::Op::OP, dst, src, BitsOfValue(scalarValue), Repeats<isSetMask>(mask, repeatTime), \
                   repeatParams);                                                                                   \
    }                                                                                                               \
    template <typename T, bool isSetMask = true>                                                                    \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, const T& scalarValue,           \
                              const int32_t& count) {                                                               \
        using namespace foothill::kernel;                                                                           \
        takes::Name<T, true>();                                                                                     \
        constexpr bool SETS_MASK = isSetMask || IS_3510;                                                            \
        IssueUnary(foothill::isa::Op::OP, dst, src, BitsOfValue(scalarValue), Count<SETS_MASK>(count));             \
    }                                                                                                               \
    template <typename T, bool isSetMask = true, typename Tensor>                                                   \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                                 \
                              const foothill::kernel::ElementReference<Tensor, T>& scalarValue,                     \
                              const int32_t& count) {                                                               \
        const T value = scalarValue;                                                                                \
        Name<T, isSetMask>(dst, src, value, count);                                                                 \
    }

#define FOOTHILL_SHIFT_BY_TENSOR(Name, OP)                                                                       \
    template <typename T, typename U>                                                                            \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<U>& src1, \
                              const int32_t& count) {                                                            \
        using namespace foothill::kernel;                                                                        \
        takes::Name<T, true>();                                                                                  \
        static_assert(IS_3510 && std::is_same_v<U, std::make_signed_t<T>>,                                       \
                      "only dav-3510 shifts by a tensor, which is signed and as wide as src0");                  \
        IssueBinary(foothill::isa::Op::OP, dst, src0, src1.template ReinterpretCast<T>(), Count(count));         \
    }

namespace foothill::kernel {

/// A product may be added to its own type, or a product of halves to floats.
template <isa::Op OP, bool COUNTED, typename Dst, typename Src>
constexpr isa::Op Accumulation() {
    constexpr bool SAME = std::is_same_v<Dst, Src>;
    static_assert(SAME || (std::is_same_v<Dst, float> && std::is_same_v<Src, half>),
                  "Axpy and MulAddDst on this chip take no such types; only half sources go with a wider destination");
    if constexpr (OP == isa::Op::AXPY) {
        takes::Axpy<Src, COUNTED>();
        return SAME ? OP : isa::Op::AXPY_WIDE;
    } else {
        takes::MulAddDst<Src, COUNTED>();
        return SAME ? OP : isa::Op::MUL_ADD_DST_WIDE;
    }
}

}  // namespace foothill::kernel

namespace AscendC {

FOOTHILL_BINARY(Add, ADD)
FOOTHILL_BINARY(Sub, SUB)
FOOTHILL_BINARY(Mul, MUL)
FOOTHILL_BINARY(Max, MAX)
FOOTHILL_BINARY(Min, MIN)
FOOTHILL_BINARY(AddRelu, ADD_RELU)
FOOTHILL_BINARY(SubRelu, SUB_RELU)
FOOTHILL_BINARY(FusedMulAdd, FUSED_MUL_ADD)
FOOTHILL_BINARY(MulAddRelu, MUL_ADD_RELU)
FOOTHILL_BINARY_REPEATS(FusedMulAddRelu, MulAddRelu, MUL_ADD_RELU)
FOOTHILL_BINARY_COUNT(FusedMulAddRelu, MulAddRelu, MUL_ADD_RELU)
FOOTHILL_BINARY_COUNT(Prelu, Prelu, PRELU)
FOOTHILL_BINARY_COUNT(AbsSub, AbsSub, ABS_SUB)
FOOTHILL_BINARY_COUNT(FusedAbsSub, AbsSub, ABS_SUB)
FOOTHILL_BITWISE(And, AND)
FOOTHILL_BITWISE(Or, OR)

FOOTHILL_UNARY(Abs, ABS)
FOOTHILL_UNARY(Relu, RELU)
FOOTHILL_UNARY(Not, NOT)
FOOTHILL_UNARY_COUNT(Neg, NEG)

FOOTHILL_WITH_SCALAR(Adds, ADDS)
FOOTHILL_WITH_SCALAR(Muls, MULS)
FOOTHILL_WITH_SCALAR(Maxs, MAXS)
FOOTHILL_WITH_SCALAR(Mins, MINS)
FOOTHILL_WITH_SCALAR(LeakyRelu, LEAKY_RELU)
FOOTHILL_WITH_SCALAR(ShiftLeft, SHIFT_LEFT)
FOOTHILL_WITH_SCALAR(ShiftRight, SHIFT_RIGHT)
FOOTHILL_SHIFT_BY_TENSOR(ShiftLeft, SHIFT_LEFT_BY)
FOOTHILL_SHIFT_BY_TENSOR(ShiftRight, SHIFT_RIGHT_BY)

#if __NPU_ARCH__ == 3510
template <typename T, typename U = Complex<T>>
FOOTHILL_INLINE void Abs(const LocalTensor<T>& dst, const LocalTensor<Complex<T>>& src, const int32_t& count) {
    foothill::kernel::IssueUnary(foothill::isa::Op::MAGNITUDE, dst, src, 0, foothill::kernel::Count(count));
}
#endif

/// With `roundEn`, a signed result gains the last bit that is shifted out.
template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void ShiftRight(const LocalTensor<T>& dst, const LocalTensor<T>& src, const T& scalarValue,
                                foothill::kernel::MaskArgument mask, uint8_t repeatTime,
                                const UnaryRepeatParams& repeatParams, bool roundEn) {
    using foothill::isa::Op;
    foothill::kernel::takes::ShiftRight<T>();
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
FOOTHILL_INLINE void Axpy(const LocalTensor<T>& dst, const LocalTensor<U>& src, const U& scalarValue,
                          const int32_t& count) {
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
                               const int32_t& count) {
    using namespace foothill::kernel;
    IssueBinary(Accumulation<foothill::isa::Op::MUL_ADD_DST, true, T, U>(), dst, src0, src1, Count(count));
}

}  // namespace AscendC

#undef FOOTHILL_BINARY_REPEATS
#undef FOOTHILL_BINARY
#undef FOOTHILL_BITWISE
#undef FOOTHILL_UNARY
#undef FOOTHILL_WITH_SCALAR
#undef FOOTHILL_BINARY_COUNT
#undef FOOTHILL_UNARY_COUNT
#undef FOOTHILL_SHIFT_BY_TENSOR
