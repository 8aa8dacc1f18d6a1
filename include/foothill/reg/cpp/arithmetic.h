// The lane-by-lane calls of AscendC::Reg.
#pragma once

#include "foothill/reg/arithmetic.h"
#include "foothill/reg/cpp/types.h"

namespace AscendC {

enum class LogAlgo : uint8_t { INTRINSIC, PRECISION_1ULP_FTZ_TRUE, PRECISION_1ULP_FTZ_FALSE };
enum class Log2Algo : uint8_t { INTRINSIC, PRECISION_1ULP_FTZ_TRUE, PRECISION_1ULP_FTZ_FALSE };
enum class Log10Algo : uint8_t { INTRINSIC, PRECISION_1ULP_FTZ_TRUE, PRECISION_1ULP_FTZ_FALSE };

}  // namespace AscendC

namespace AscendC::Reg {

struct DivSpecificMode {
    MaskMergeMode mrgMode = MaskMergeMode::ZEROING;
    bool precisionMode = false;
    DivAlgo algo = DivAlgo::INTRINSIC;
};
struct SqrtSpecificMode {
    MaskMergeMode mrgMode = MaskMergeMode::ZEROING;
    bool precisionMode = false;
    SqrtAlgo algo = SqrtAlgo::INTRINSIC;
};

enum class IndexOrder : uint8_t { INCREASE_ORDER, DECREASE_ORDER };

}  // namespace AscendC::Reg

namespace foothill::reg {

/// A call's mode is a MaskMergeMode, or points to the call's own kind of settings.
template <typename Settings>
constexpr Settings SettingsOf(AscendC::Reg::MaskMergeMode mode) {
    return {mode};
}
template <typename Settings>
constexpr Settings SettingsOf(const Settings* settings) {
    return *settings;
}

}  // namespace foothill::reg

#define FOOTHILL_REG_PRODUCTS int16_t, uint16_t, half, FOOTHILL_B32, FOOTHILL_B64
#define FOOTHILL_REG_INTEGERS FOOTHILL_B8, int16_t, uint16_t, int32_t, uint32_t, FOOTHILL_B64
#define FOOTHILL_REG_SIGNED int8_t, int16_t, half, int32_t, float, int64_t

// `Function` is in foothill::reg, and takes the call's arguments.
#define FOOTHILL_REG_BINARY(Name, Function, CAN_MERGE, ...)                                         \
    template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename U>    \
    FOOTHILL_INLINE void Name(U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) { \
        constexpr bool MERGE = CAN_MERGE && mode == MaskMergeMode::MERGING;                         \
        FOOTHILL_REQUIRE_REG(#Name, T, U, __VA_ARGS__);                                             \
        FOOTHILL_REQUIRE_ZEROING(#Name, MERGE ? MaskMergeMode::ZEROING : mode);                     \
        foothill::reg::Function(dstReg, srcReg0, srcReg1, mask);                                    \
    }
#define FOOTHILL_REG_APPLY(OP) Apply<foothill::reg::Op::OP>
#define FOOTHILL_REG_MERGE(OP) Apply<foothill::reg::Op::OP, MERGE>

#define FOOTHILL_REG_WITH_SCALAR(Name, Function, Scalar, ...)                                                \
    template <typename T = DefaultType, typename U, MaskMergeMode mode = MaskMergeMode::ZEROING, typename S> \
    FOOTHILL_INLINE void Name(S& dstReg, const S& srcReg, U scalarValue, const MaskReg& mask) {              \
        FOOTHILL_REQUIRE_REG(#Name, T, S, __VA_ARGS__);                                                      \
        FOOTHILL_REQUIRE_ZEROING(#Name, mode);                                                               \
        foothill::reg::Function(dstReg, srcReg, static_cast<Scalar>(scalarValue), mask);                     \
    }

/// `operand` is the operation's second source.
#define FOOTHILL_REG_UNARY(Name, OP, operand, ...)                                               \
    template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename U> \
    FOOTHILL_INLINE void Name(U& dstReg, const U& srcReg, const MaskReg& mask) {                 \
        FOOTHILL_REQUIRE_REG(#Name, T, U, __VA_ARGS__);                                          \
        FOOTHILL_REQUIRE_ZEROING(#Name, mode);                                                   \
        foothill::reg::Apply<foothill::reg::Op::OP>(dstReg, srcReg, operand, mask);              \
    }

#define FOOTHILL_REG_FUNCTION(Name, OP)                                                          \
    struct Name##SpecificMode {                                                                  \
        MaskMergeMode mrgMode = MaskMergeMode::ZEROING;                                          \
        Name##Algo algo = Name##Algo::INTRINSIC;                                                 \
    };                                                                                           \
    template <typename T = DefaultType, auto mode = MaskMergeMode::ZEROING, typename U>          \
    FOOTHILL_INLINE void Name(U& dstReg, const U& srcReg, const MaskReg& mask) {                 \
        constexpr auto SETTINGS = foothill::reg::SettingsOf<Name##SpecificMode>(mode);           \
        constexpr bool KEEPS = SETTINGS.algo == Name##Algo::PRECISION_1ULP_FTZ_FALSE;            \
        FOOTHILL_REQUIRE_REG(#Name, T, U, half, float);                                          \
        FOOTHILL_REQUIRE_ZEROING(#Name, SETTINGS.mrgMode);                                       \
        foothill::reg::Apply<foothill::reg::Op::OP, false, KEEPS>(dstReg, srcReg, srcReg, mask); \
    }

#define FOOTHILL_REG_WITH_CARRY(Name, OP)                                                                           \
    template <typename T = DefaultType, typename U>                                                                 \
    FOOTHILL_INLINE void Name(MaskReg& carry, U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) { \
        FOOTHILL_REQUIRE_REG(#Name " with a carry", T, U, int32_t, uint32_t);                                       \
        foothill::reg::WithCarry<foothill::reg::Op::OP>(carry, dstReg, srcReg0, srcReg1, mask);                     \
    }                                                                                                               \
    template <typename T = DefaultType, typename U>                                                                 \
    FOOTHILL_INLINE void Name##C(MaskReg& carry, U& dstReg, const U& srcReg0, const U& srcReg1,                     \
                                 const MaskReg& carrySrc, const MaskReg& mask) {                                    \
        FOOTHILL_REQUIRE_REG(#Name "C", T, U, int32_t, uint32_t);                                                   \
        foothill::reg::WithCarry<foothill::reg::Op::OP>(carry, dstReg, srcReg0, srcReg1, carrySrc, mask);           \
    }

#define FOOTHILL_REG_SHIFT(Name, LEFT)                                                                         \
    template <typename T = DefaultType, typename U = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, \
              typename S, typename V>                                                                          \
    FOOTHILL_INLINE void Name(S& dstReg, const S& srcReg0, const V& srcReg1, const MaskReg& mask) {            \
        FOOTHILL_REQUIRE_REG(#Name, T, S, FOOTHILL_REG_INTEGERS);                                              \
        FOOTHILL_REQUIRE_REG(#Name "'s amount", U, V, int8_t, int16_t, int32_t, int64_t);                      \
        FOOTHILL_REQUIRE_ZEROING(#Name, mode);                                                                 \
        static_assert(S::LANES == V::LANES && sizeof(S) == sizeof(V),                                          \
                      "Reg::" #Name " takes amounts as wide as its elements");                                 \
        foothill::reg::Shift<LEFT>(dstReg, srcReg0, srcReg1, mask);                                            \
    }                                                                                                          \
    FOOTHILL_REG_WITH_SCALAR(Name##s, Shift<LEFT>, int16_t, FOOTHILL_REG_INTEGERS)

#define FOOTHILL_REG_BITWISE(Name, OP)                                                                       \
    FOOTHILL_REG_BINARY(Name, FOOTHILL_REG_APPLY(OP), false, bool, FOOTHILL_REG_INTEGERS)                    \
    FOOTHILL_INLINE void Name(MaskReg& dst, const MaskReg& src0, const MaskReg& src1, const MaskReg& mask) { \
        foothill::reg::ApplyToMasks<foothill::reg::Op::OP>(dst, src0, src1, mask);                           \
    }

namespace AscendC::Reg {

FOOTHILL_REG_BINARY(Add, FOOTHILL_REG_MERGE(ADD), true, FOOTHILL_REG_NUMBERS, FOOTHILL_COMPLEX)
FOOTHILL_REG_BINARY(Sub, FOOTHILL_REG_APPLY(SUB), false, FOOTHILL_REG_NUMBERS, FOOTHILL_COMPLEX)
FOOTHILL_REG_BINARY(Mul, FOOTHILL_REG_APPLY(MUL), false, FOOTHILL_REG_PRODUCTS, bfloat16_t, FOOTHILL_COMPLEX)
FOOTHILL_REG_BINARY(Max, FOOTHILL_REG_MERGE(MAX), true, FOOTHILL_REG_NUMBERS)
FOOTHILL_REG_BINARY(Min, FOOTHILL_REG_MERGE(MIN), true, FOOTHILL_REG_NUMBERS)
FOOTHILL_REG_BINARY(AbsSub, AbsOfDifference, false, half, float, int64_t)
FOOTHILL_REG_BINARY(Prelu, Leak, false, half, float)
FOOTHILL_REG_SHIFT(ShiftLeft, true)
FOOTHILL_REG_SHIFT(ShiftRight, false)
FOOTHILL_REG_WITH_CARRY(Add, ADD)
FOOTHILL_REG_WITH_CARRY(Sub, SUB)
FOOTHILL_REG_BITWISE(And, AND)
FOOTHILL_REG_BITWISE(Or, OR)
FOOTHILL_REG_BITWISE(Xor, XOR)

FOOTHILL_REG_WITH_SCALAR(Adds, FOOTHILL_REG_APPLY(ADD), typename S::Lane, FOOTHILL_REG_NUMBERS, FOOTHILL_COMPLEX)
FOOTHILL_REG_WITH_SCALAR(Muls, FOOTHILL_REG_APPLY(MUL), typename S::Lane, FOOTHILL_REG_PRODUCTS, FOOTHILL_COMPLEX)
FOOTHILL_REG_WITH_SCALAR(Maxs, FOOTHILL_REG_APPLY(MAX), typename S::Lane, FOOTHILL_REG_NUMBERS)
FOOTHILL_REG_WITH_SCALAR(Mins, FOOTHILL_REG_APPLY(MIN), typename S::Lane, FOOTHILL_REG_NUMBERS)
FOOTHILL_REG_WITH_SCALAR(LeakyRelu, Leak, typename S::Lane, half, float)

FOOTHILL_REG_UNARY(Abs, ABS, srcReg, FOOTHILL_REG_SIGNED)
FOOTHILL_REG_UNARY(Neg, NEG, srcReg, FOOTHILL_REG_SIGNED)
FOOTHILL_REG_UNARY(Not, NOT, srcReg, FOOTHILL_REG_INTEGERS, half, float)
FOOTHILL_REG_UNARY(Relu, MAX, typename U::Lane{}, half, int32_t, float, int64_t)

FOOTHILL_REG_FUNCTION(Exp, EXP)
FOOTHILL_REG_FUNCTION(Ln, LN)
FOOTHILL_REG_FUNCTION(Log, LN)
FOOTHILL_REG_FUNCTION(Log2, LOG2)
FOOTHILL_REG_FUNCTION(Log10, LOG10)

template <typename T = DefaultType, typename U = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename S,
          typename V, typename = typename V::Element::EleType>
FOOTHILL_INLINE void Abs(S& dstReg, const V& srcReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_ELEMENT("Abs", T, S);
    FOOTHILL_REQUIRE_ELEMENT("Abs", U, V);
    FOOTHILL_REQUIRE_ZEROING("Abs", mode);
    static_assert(std::is_same_v<typename S::Element, typename V::Element::EleType>,
                  "Reg::Abs of a complex number gives the type of its parts");
    foothill::reg::Modulus(dstReg, srcReg, mask);
}

template <typename T = DefaultType, auto mode = MaskMergeMode::ZEROING, typename U>
FOOTHILL_INLINE void Sqrt(U& dstReg, const U& srcReg, const MaskReg& mask) {
    constexpr auto SETTINGS = foothill::reg::SettingsOf<SqrtSpecificMode>(mode);
    constexpr bool KEEPS = SETTINGS.algo != SqrtAlgo::INTRINSIC && SETTINGS.algo != SqrtAlgo::PRECISION_1ULP_FTZ_TRUE;
    FOOTHILL_REQUIRE_REG("Sqrt", T, U, half, float);
    FOOTHILL_REQUIRE_ZEROING("Sqrt", SETTINGS.mrgMode);
    if constexpr (KEEPS && SETTINGS.algo != SqrtAlgo::PRECISION_1ULP_FTZ_FALSE) {
        FOOTHILL_REQUIRE_REG("Sqrt with this SqrtAlgo", T, U, float);
    }
    foothill::reg::Apply<foothill::reg::Op::SQRT, false, KEEPS>(dstReg, srcReg, srcReg, mask);
}

template <typename T = DefaultType, auto mode = MaskMergeMode::ZEROING, typename U>
FOOTHILL_INLINE void Div(U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    constexpr auto SETTINGS = foothill::reg::SettingsOf<DivSpecificMode>(mode);
    constexpr bool KEEPS =
        SETTINGS.algo == DivAlgo::PRECISION_0ULP_FTZ_FALSE || SETTINGS.algo == DivAlgo::PRECISION_1ULP_FTZ_FALSE;
    FOOTHILL_REQUIRE_REG("Div", T, U, FOOTHILL_REG_PRODUCTS, FOOTHILL_COMPLEX);
    FOOTHILL_REQUIRE_ZEROING("Div", SETTINGS.mrgMode);
    if constexpr (SETTINGS.algo == DivAlgo::PRECISION_1ULP_FTZ_FALSE) {
        FOOTHILL_REQUIRE_REG("Div with this DivAlgo", T, U, half, float);
    } else if constexpr (KEEPS) {
        FOOTHILL_REQUIRE_REG("Div with this DivAlgo", T, U, float);
    } else if constexpr (SETTINGS.algo != DivAlgo::INTRINSIC && SETTINGS.algo != DivAlgo::PRECISION_1ULP_FTZ_TRUE) {
        FOOTHILL_REQUIRE_REG("Div with this DivAlgo", T, U, float, complex64);
    }
    foothill::reg::Apply<foothill::reg::Op::DIV, false, KEEPS>(dstReg, srcReg0, srcReg1, mask);
}

/// dst += src0·src1, rounded once.
template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename U>
FOOTHILL_INLINE void MulAddDst(U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("MulAddDst", T, U, FOOTHILL_REG_PRODUCTS, bfloat16_t);
    FOOTHILL_REQUIRE_ZEROING("MulAddDst", mode);
    foothill::reg::MultiplyAdd(dstReg, srcReg0, srcReg1, dstReg, mask);
}

/// dst = dst·src0 + src1, rounded once.
template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename U>
FOOTHILL_INLINE void MulDstAdd(U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("MulDstAdd", T, U, half, bfloat16_t, float);
    FOOTHILL_REQUIRE_ZEROING("MulDstAdd", mode);
    foothill::reg::MultiplyAdd(dstReg, dstReg, srcReg0, srcReg1, mask);
}

/// dst += src·scalar, rounded once.
template <typename T = DefaultType, typename U, MaskMergeMode mode = MaskMergeMode::ZEROING, typename S>
FOOTHILL_INLINE void Axpy(S& dstReg, const S& srcReg, U scalarValue, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Axpy", T, S, half, float, FOOTHILL_B64);
    FOOTHILL_REQUIRE_ZEROING("Axpy", mode);
    foothill::reg::MultiplyAdd(dstReg, srcReg, static_cast<typename S::Lane>(scalarValue), dstReg, mask);
}

/// The low and the high word of each product.
template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void Mull(U& dstReg0, U& dstReg1, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Mull", T, U, int32_t, uint32_t);
    foothill::reg::MultiplyLong(dstReg0, dstReg1, srcReg0, srcReg1, mask);
}

template <typename T = DefaultType, typename U, typename S>
FOOTHILL_INLINE void Duplicate(S& dstReg, U scalarValue) {
    FOOTHILL_REQUIRE_ELEMENT("Duplicate", T, S);
    foothill::reg::Fill(dstReg, static_cast<typename S::Element>(scalarValue));
}
template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename U, typename S,
          typename = std::enable_if_t<!std::is_same_v<U, S>>>
FOOTHILL_INLINE void Duplicate(S& dstReg, U scalarValue, const MaskReg& mask) {
    FOOTHILL_REQUIRE_ELEMENT("Duplicate", T, S);
    foothill::reg::Duplicate<mode == MaskMergeMode::MERGING>(dstReg, static_cast<typename S::Element>(scalarValue),
                                                             mask);
}
template <typename T = DefaultType, HighLowPart pos = HighLowPart::LOWEST, MaskMergeMode mode = MaskMergeMode::ZEROING,
          typename S>
FOOTHILL_INLINE void Duplicate(S& dstReg, const S& srcReg, const MaskReg& mask) {
    static_assert(pos == HighLowPart::LOWEST, "Reg::Duplicate takes only HighLowPart::LOWEST");
    Duplicate<T, mode>(dstReg, srcReg.lanes[0], mask);
}

template <typename T = DefaultType, IndexOrder order = IndexOrder::INCREASE_ORDER, typename U, typename S>
FOOTHILL_INLINE void Arange(S& dstReg, U scalarValue) {
    FOOTHILL_REQUIRE_REG("Arange", T, S, FOOTHILL_REG_SIGNED);
    foothill::reg::Arange<order == IndexOrder::DECREASE_ORDER>(dstReg, static_cast<typename S::Lane>(scalarValue));
}

template <typename T = DefaultType, CMPMODE mode = CMPMODE::EQ, typename U>
FOOTHILL_INLINE void Compare(MaskReg& dst, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Compare", T, U, FOOTHILL_REG_NUMBERS);
    foothill::reg::Compare<static_cast<foothill::isa::Relation>(mode)>(dst, srcReg0, srcReg1, mask);
}
template <typename T = DefaultType, CMPMODE mode = CMPMODE::EQ, typename U, typename S>
FOOTHILL_INLINE void Compares(MaskReg& dst, const U& srcReg, S scalarValue, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Compares", T, U, FOOTHILL_REG_NUMBERS);
    foothill::reg::Compare<static_cast<foothill::isa::Relation>(mode)>(
        dst, srcReg, static_cast<typename U::Lane>(scalarValue), mask);
}

template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void Select(U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Select", T, U, bool, FOOTHILL_REG_NUMBERS);
    foothill::reg::Blend(dstReg, srcReg0, srcReg1, mask);
}
FOOTHILL_INLINE void Select(MaskReg& dst, const MaskReg& src0, const MaskReg& src1, const MaskReg& mask) {
    foothill::reg::Blend(dst, src0, src1, mask);
}

template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::MERGING, typename U>
FOOTHILL_INLINE void Move(U& dstReg, const U& srcReg, const MaskReg& mask) {
    static_assert(mode == MaskMergeMode::MERGING, "Reg::Move takes only MaskMergeMode::MERGING");
    Select<T>(dstReg, srcReg, dstReg, mask);
}
FOOTHILL_INLINE void Move(MaskReg& dst, const MaskReg& src, const MaskReg& mask) { Select(dst, src, {}, mask); }
template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void Move(U& dstReg, const U& srcReg) {
    dstReg = srcReg;
}

FOOTHILL_INLINE void Not(MaskReg& dst, const MaskReg& src, const MaskReg& mask) {
    foothill::reg::ApplyToMasks<foothill::reg::Op::NOT>(dst, src, src, mask);
}

}  // namespace AscendC::Reg

#undef FOOTHILL_REG_PRODUCTS
#undef FOOTHILL_REG_INTEGERS
#undef FOOTHILL_REG_SIGNED
#undef FOOTHILL_REG_BINARY
#undef FOOTHILL_REG_APPLY
#undef FOOTHILL_REG_MERGE
#undef FOOTHILL_REG_SHIFT
#undef FOOTHILL_REG_WITH_SCALAR
#undef FOOTHILL_REG_UNARY
#undef FOOTHILL_REG_FUNCTION
#undef FOOTHILL_REG_WITH_CARRY
#undef FOOTHILL_REG_BITWISE
