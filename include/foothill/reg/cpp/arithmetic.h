// The lane-by-lane calls of AscendC::Reg.
#pragma once

#include "foothill/reg/arithmetic.h"
#include "foothill/reg/convert.h"
#include "foothill/reg/cpp/types.h"

namespace AscendC::Reg {

struct ExpSpecificMode {
    MaskMergeMode mrgMode = MaskMergeMode::ZEROING;
    ExpAlgo algo = ExpAlgo::INTRINSIC;
};
struct LnSpecificMode {
    MaskMergeMode mrgMode = MaskMergeMode::ZEROING;
    LnAlgo algo = LnAlgo::INTRINSIC;
};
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
enum class SatMode : int8_t { UNKNOWN = -1, NO_SAT, SAT };

struct CastTrait {
    RegLayout layoutMode = RegLayout::UNKNOWN;
    SatMode satMode = SatMode::UNKNOWN;
    MaskMergeMode mrgMode = MaskMergeMode::UNKNOWN;
    RoundMode roundMode = RoundMode::UNKNOWN;
};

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

constexpr bool IsRounding(AscendC::RoundMode mode) {
    return mode >= AscendC::RoundMode::CAST_RINT && mode <= AscendC::RoundMode::CAST_ODD;
}
constexpr isa::Rounding RoundingOf(AscendC::RoundMode mode) {
    return static_cast<isa::Rounding>(IsRounding(mode) ? static_cast<int>(mode) - 1 : 0);
}

}  // namespace foothill::reg

#define FOOTHILL_PRODUCTS int16_t, uint16_t, half, FOOTHILL_B32, FOOTHILL_B64
#define FOOTHILL_INTEGERS FOOTHILL_B8, int16_t, uint16_t, int32_t, uint32_t, FOOTHILL_B64
#define FOOTHILL_SIGNED int8_t, int16_t, half, int32_t, float, int64_t

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOOTHILL_BINARY(Name, OP, CAN_MERGE, ...)                                                   \
    template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename U>    \
    FOOTHILL_INLINE void Name(U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) { \
        constexpr bool MERGE = CAN_MERGE && mode == MaskMergeMode::MERGING;                         \
        FOOTHILL_REQUIRE_REG(#Name, T, U, __VA_ARGS__);                                             \
        FOOTHILL_REQUIRE_ZEROING(#Name, MERGE ? MaskMergeMode::ZEROING : mode);                     \
        foothill::reg::Apply<foothill::reg::Op::OP, MERGE>(dstReg, srcReg0, srcReg1, mask);         \
    }

#define FOOTHILL_WITH_SCALAR(Name, OP, ...)                                                                            \
    template <typename T = DefaultType, typename U, MaskMergeMode mode = MaskMergeMode::ZEROING, typename S>           \
    FOOTHILL_INLINE void Name(S& dstReg, const S& srcReg, U scalarValue, const MaskReg& mask) {                        \
        FOOTHILL_REQUIRE_REG(#Name, T, S, __VA_ARGS__);                                                                \
        FOOTHILL_REQUIRE_ZEROING(#Name, mode);                                                                         \
        foothill::reg::Apply<foothill::reg::Op::OP>(dstReg, srcReg, static_cast<typename S::Lane>(scalarValue), mask); \
    }

/// `operand` is the operation's second source.
#define FOOTHILL_UNARY(Name, OP, operand, ...)                                                   \
    template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename U> \
    FOOTHILL_INLINE void Name(U& dstReg, const U& srcReg, const MaskReg& mask) {                 \
        FOOTHILL_REQUIRE_REG(#Name, T, U, __VA_ARGS__);                                          \
        FOOTHILL_REQUIRE_ZEROING(#Name, mode);                                                   \
        foothill::reg::Apply<foothill::reg::Op::OP>(dstReg, srcReg, operand, mask);              \
    }

/// `keeps` says, from the call's SETTINGS, whether subnormals count.
#define FOOTHILL_FUNCTION(Name, OP, keeps)                                                         \
    template <typename T = DefaultType, auto mode = MaskMergeMode::ZEROING, typename U>            \
    FOOTHILL_INLINE void Name(U& dstReg, const U& srcReg, const MaskReg& mask) {                   \
        constexpr auto SETTINGS = foothill::reg::SettingsOf<Name##SpecificMode>(mode);             \
        FOOTHILL_REQUIRE_REG(#Name, T, U, half, float);                                            \
        FOOTHILL_REQUIRE_ZEROING(#Name, SETTINGS.mrgMode);                                         \
        foothill::reg::Apply<foothill::reg::Op::OP, false, (keeps)>(dstReg, srcReg, srcReg, mask); \
    }

#define FOOTHILL_WITH_CARRY(Name, OP)                                                                               \
    template <typename T = DefaultType, typename U>                                                                 \
    FOOTHILL_INLINE void Name(MaskReg& carry, U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) { \
        FOOTHILL_REQUIRE_REG(#Name " with a carry", T, U, int32_t, uint32_t);                                       \
        foothill::reg::WithCarry<foothill::reg::Op::OP>(carry, dstReg, srcReg0, srcReg1, mask);                     \
    }

#define FOOTHILL_BITWISE(Name, OP)                                                                           \
    FOOTHILL_BINARY(Name, OP, false, bool, FOOTHILL_INTEGERS)                                                \
    FOOTHILL_INLINE void Name(MaskReg& dst, const MaskReg& src0, const MaskReg& src1, const MaskReg& mask) { \
        foothill::reg::ApplyToMasks<foothill::reg::Op::OP>(dst, src0, src1, mask);                           \
    }

namespace AscendC::Reg {

FOOTHILL_BINARY(Add, ADD, true, FOOTHILL_NUMBERS)
FOOTHILL_BINARY(Sub, SUB, false, FOOTHILL_NUMBERS)
FOOTHILL_BINARY(Mul, MUL, false, FOOTHILL_PRODUCTS, bfloat16_t)
FOOTHILL_BINARY(Max, MAX, true, FOOTHILL_NUMBERS)
FOOTHILL_BINARY(Min, MIN, true, FOOTHILL_NUMBERS)
FOOTHILL_WITH_CARRY(Add, ADD)
FOOTHILL_WITH_CARRY(Sub, SUB)
FOOTHILL_BITWISE(And, AND)
FOOTHILL_BITWISE(Or, OR)
FOOTHILL_BITWISE(Xor, XOR)

FOOTHILL_WITH_SCALAR(Adds, ADD, FOOTHILL_NUMBERS)
FOOTHILL_WITH_SCALAR(Muls, MUL, FOOTHILL_PRODUCTS)
FOOTHILL_WITH_SCALAR(Maxs, MAX, FOOTHILL_NUMBERS)
FOOTHILL_WITH_SCALAR(Mins, MIN, FOOTHILL_NUMBERS)

FOOTHILL_UNARY(Abs, ABS, srcReg, FOOTHILL_SIGNED)
FOOTHILL_UNARY(Neg, NEG, srcReg, FOOTHILL_SIGNED)
FOOTHILL_UNARY(Not, NOT, srcReg, FOOTHILL_INTEGERS, half, float)
FOOTHILL_UNARY(Relu, MAX, typename U::Lane{}, half, int32_t, float, int64_t)

FOOTHILL_FUNCTION(Exp, EXP, SETTINGS.algo == ExpAlgo::PRECISION_1ULP_FTZ_FALSE)
FOOTHILL_FUNCTION(Ln, LN, SETTINGS.algo == LnAlgo::PRECISION_1ULP_FTZ_FALSE)
FOOTHILL_FUNCTION(Sqrt, SQRT,
                  SETTINGS.algo != SqrtAlgo::INTRINSIC && SETTINGS.algo != SqrtAlgo::PRECISION_1ULP_FTZ_TRUE)
// NOLINTEND(bugprone-macro-parentheses)

template <typename T = DefaultType, auto mode = MaskMergeMode::ZEROING, typename U>
FOOTHILL_INLINE void Div(U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    constexpr auto SETTINGS = foothill::reg::SettingsOf<DivSpecificMode>(mode);
    constexpr bool KEEPS =
        SETTINGS.algo == DivAlgo::PRECISION_0ULP_FTZ_FALSE || SETTINGS.algo == DivAlgo::PRECISION_1ULP_FTZ_FALSE;
    FOOTHILL_REQUIRE_REG("Div", T, U, FOOTHILL_PRODUCTS);
    FOOTHILL_REQUIRE_ZEROING("Div", SETTINGS.mrgMode);
    if constexpr (SETTINGS.algo == DivAlgo::PRECISION_1ULP_FTZ_FALSE) {
        FOOTHILL_REQUIRE_REG("Div with this DivAlgo", T, U, half, float);
    } else if constexpr (SETTINGS.algo != DivAlgo::INTRINSIC && SETTINGS.algo != DivAlgo::PRECISION_1ULP_FTZ_TRUE) {
        FOOTHILL_REQUIRE_REG("Div with this DivAlgo", T, U, float);
    }
    foothill::reg::Apply<foothill::reg::Op::DIV, false, KEEPS>(dstReg, srcReg0, srcReg1, mask);
}

/// dst += src0·src1, rounded once.
template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename U>
FOOTHILL_INLINE void MulAddDst(U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("MulAddDst", T, U, FOOTHILL_PRODUCTS, bfloat16_t);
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

/// e^(src0 - src1). Halves are widened first, from the lanes that `layout` chooses.
template <typename T = DefaultType, typename U = DefaultType, RegLayout layout = RegLayout::ZERO,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename S, typename V>
FOOTHILL_INLINE void ExpSub(S& dstReg, const V& srcReg0, const V& srcReg1, const MaskReg& mask) {
    using namespace foothill::reg;
    FOOTHILL_REQUIRE_REG("ExpSub's result", T, S, float);
    FOOTHILL_REQUIRE_REG("ExpSub", U, V, half, float);
    FOOTHILL_REQUIRE_ZEROING("ExpSub", mode);
    if constexpr (std::is_same_v<S, V>) {
        Compute<Op::SUB>(dstReg, srcReg0, srcReg1);
    } else {
        S subtrahend;
        Convert<static_cast<uint32_t>(layout), false>(subtrahend, srcReg1, {}, CreateMask<half>());
        Convert<static_cast<uint32_t>(layout), false>(dstReg, srcReg0, {}, CreateMask<half>());
        Compute<Op::SUB>(dstReg, dstReg, subtrahend);
    }
    Exp(dstReg, dstReg, mask);
}

template <typename T = DefaultType, typename U, typename S>
FOOTHILL_INLINE void Duplicate(S& dstReg, U scalarValue) {
    FOOTHILL_REQUIRE_REG("Duplicate", T, S, bool, FOOTHILL_NUMBERS);
    foothill::reg::Fill(dstReg, static_cast<typename S::Element>(scalarValue));
}
template <typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, typename U, typename S,
          typename = std::enable_if_t<!std::is_same_v<U, S>>>
FOOTHILL_INLINE void Duplicate(S& dstReg, U scalarValue, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Duplicate", T, S, bool, FOOTHILL_NUMBERS);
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
    FOOTHILL_REQUIRE_REG("Arange", T, S, FOOTHILL_SIGNED);
    foothill::reg::Arange<order == IndexOrder::DECREASE_ORDER>(dstReg, static_cast<typename S::Lane>(scalarValue));
}

template <typename T = DefaultType, CMPMODE mode = CMPMODE::EQ, typename U>
FOOTHILL_INLINE void Compare(MaskReg& dst, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Compare", T, U, FOOTHILL_NUMBERS);
    foothill::reg::Compare<static_cast<foothill::isa::Relation>(mode)>(dst, srcReg0, srcReg1, mask);
}
template <typename T = DefaultType, CMPMODE mode = CMPMODE::EQ, typename U, typename S>
FOOTHILL_INLINE void Compares(MaskReg& dst, const U& srcReg, S scalarValue, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Compares", T, U, FOOTHILL_NUMBERS);
    foothill::reg::Compare<static_cast<foothill::isa::Relation>(mode)>(
        dst, srcReg, static_cast<typename U::Lane>(scalarValue), mask);
}

template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void Select(U& dstReg, const U& srcReg0, const U& srcReg1, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Select", T, U, bool, FOOTHILL_NUMBERS);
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

template <typename T = DefaultType, typename U = DefaultType, const CastTrait& trait, typename S, typename V>
FOOTHILL_INLINE void Cast(S& dstReg, const V& srcReg, const MaskReg& mask) {
    using To = typename S::Element;
    using From = typename V::Element;
    FOOTHILL_REQUIRE_REG("Cast", T, S, FOOTHILL_NUMBERS);
    FOOTHILL_REQUIRE_REG("Cast", U, V, FOOTHILL_NUMBERS);
    static_assert(foothill::reg::Converts<To, From>(), "this chip has no Reg::Cast between these types");
    static_assert(trait.mrgMode != MaskMergeMode::MERGING, "Reg::Cast takes only MaskMergeMode::ZEROING");
    static_assert(S::LANES == V::LANES || trait.layoutMode != RegLayout::UNKNOWN,
                  "Reg::Cast between types of two widths needs a RegLayout");
    static_assert(trait.roundMode != RoundMode::CAST_ODD || (std::is_same_v<To, half> && std::is_same_v<From, float>),
                  "Reg::Cast takes CAST_ODD only from float to half");
    constexpr uint32_t PART = S::LANES == V::LANES ? 0 : static_cast<uint32_t>(trait.layoutMode);
    constexpr bool SATURATE = std::is_integral_v<To> ? trait.satMode != SatMode::NO_SAT : trait.satMode == SatMode::SAT;
    foothill::reg::Convert<PART, SATURATE>(dstReg, srcReg, foothill::reg::RoundingOf(trait.roundMode), mask);
}

/// Rounds to whole numbers.
template <typename T = DefaultType, RoundMode roundMode = RoundMode::CAST_NONE,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename S>
FOOTHILL_INLINE void Truncate(S& dstReg, const S& srcReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Truncate", T, S, half, bfloat16_t, float);
    FOOTHILL_REQUIRE_ZEROING("Truncate", mode);
    static_assert(foothill::reg::IsRounding(roundMode) && roundMode != RoundMode::CAST_ODD,
                  "Reg::Truncate takes CAST_RINT, CAST_ROUND, CAST_FLOOR, CAST_CEIL or CAST_TRUNC");
    foothill::reg::Convert<0, false>(dstReg, srcReg, foothill::reg::RoundingOf(roundMode), mask);
}

}  // namespace AscendC::Reg

#undef FOOTHILL_PRODUCTS
#undef FOOTHILL_INTEGERS
#undef FOOTHILL_SIGNED
#undef FOOTHILL_BINARY
#undef FOOTHILL_WITH_SCALAR
#undef FOOTHILL_UNARY
#undef FOOTHILL_FUNCTION
#undef FOOTHILL_WITH_CARRY
#undef FOOTHILL_BITWISE
