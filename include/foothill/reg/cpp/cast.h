// The calls of AscendC::Reg that convert.
#pragma once

#include "foothill/reg/convert.h"
#include "foothill/reg/cpp/types.h"

namespace AscendC::Reg {

enum class SatMode : int8_t { UNKNOWN = -1, NO_SAT, SAT };

struct CastTrait {
    RegLayout layoutMode = RegLayout::UNKNOWN;
    SatMode satMode = SatMode::UNKNOWN;
    MaskMergeMode mrgMode = MaskMergeMode::UNKNOWN;
    RoundMode roundMode = RoundMode::UNKNOWN;
};

}  // namespace AscendC::Reg

namespace foothill::reg {

inline constexpr AscendC::Reg::CastTrait UNKNOWN_TRAIT{};

/// What a CastTrait may choose for two types. Where the chip offers no choice, the setting is ignored.
struct Conversion {
    bool exists = false;
    uint32_t modes = 0;  ///< A bit for each RoundMode.
    bool saturates = false;
};

template <typename To, typename From>
constexpr Conversion ConversionOf() {
    using Mode = AscendC::RoundMode;
    constexpr auto BIT = [](Mode mode) { return 1U << static_cast<uint32_t>(mode); };
    constexpr uint32_t RINT = BIT(Mode::CAST_NONE) | BIT(Mode::CAST_RINT);
    constexpr uint32_t FIVE = RINT | kernel::cast_modes::FIVE;
    constexpr uint32_t HIFLOAT = BIT(Mode::CAST_ROUND) | BIT(Mode::CAST_HYBRID);
#define FOOTHILL_REG_ROW(Source, MODES, SATURATES, ...)                       \
    if (std::is_same_v<From, Source> && kernel::IS_ONE_OF<To, __VA_ARGS__>) { \
        return {true, MODES, SATURATES};                                      \
    }
    FOOTHILL_REG_ROW(int4x2_t, 0, false, int16_t, half, bfloat16_t)
    FOOTHILL_REG_ROW(int8_t, 0, false, int16_t, half, int32_t)
    FOOTHILL_REG_ROW(uint8_t, 0, false, uint16_t, half, uint32_t)
    FOOTHILL_REG_ROW(fp4x2_e2m1_t, 0, false, bfloat16_t)
    FOOTHILL_REG_ROW(fp4x2_e1m2_t, 0, false, bfloat16_t)
    FOOTHILL_REG_ROW(fp8_e8m0_t, 0, false, bfloat16_t)
    FOOTHILL_REG_ROW(fp8_e5m2_t, 0, false, float)
    FOOTHILL_REG_ROW(fp8_e4m3fn_t, 0, false, float)
    FOOTHILL_REG_ROW(hifloat8_t, 0, false, half, float)
    FOOTHILL_REG_ROW(int16_t, 0, true, int4x2_t, uint8_t)
    FOOTHILL_REG_ROW(int16_t, 0, false, int32_t, uint32_t, float)
    FOOTHILL_REG_ROW(int16_t, FIVE, false, half)
    FOOTHILL_REG_ROW(uint16_t, 0, true, uint8_t)
    FOOTHILL_REG_ROW(uint16_t, 0, false, uint32_t)
    FOOTHILL_REG_ROW(half, FIVE, true, int4x2_t, int8_t, uint8_t, int16_t)
    FOOTHILL_REG_ROW(half, FIVE, false, bfloat16_t, int32_t)
    FOOTHILL_REG_ROW(half, HIFLOAT, true, hifloat8_t)
    FOOTHILL_REG_ROW(half, 0, false, float)
    FOOTHILL_REG_ROW(bfloat16_t, FIVE, true, half, int32_t)
    FOOTHILL_REG_ROW(bfloat16_t, FIVE, false, FOOTHILL_FLOAT4)
    FOOTHILL_REG_ROW(bfloat16_t, 0, false, fp8_e8m0_t, float)
    FOOTHILL_REG_ROW(int32_t, 0, true, uint8_t, int16_t, uint16_t)
    FOOTHILL_REG_ROW(int32_t, FIVE, false, float)
    FOOTHILL_REG_ROW(int32_t, 0, false, int64_t)
    FOOTHILL_REG_ROW(uint32_t, 0, true, uint8_t, int16_t, uint16_t)
    FOOTHILL_REG_ROW(float, FIVE, true, int16_t, bfloat16_t, int32_t, int64_t)
    FOOTHILL_REG_ROW(float, FIVE | BIT(Mode::CAST_ODD), true, half)
    FOOTHILL_REG_ROW(float, RINT, true, fp8_e5m2_t, fp8_e4m3fn_t)
    FOOTHILL_REG_ROW(float, HIFLOAT, true, hifloat8_t)
    FOOTHILL_REG_ROW(int64_t, 0, true, int32_t)
    FOOTHILL_REG_ROW(int64_t, FIVE, false, float)
#undef FOOTHILL_REG_ROW
    return {};
}

constexpr bool Offers(uint32_t modes, AscendC::RoundMode mode) {
    return static_cast<uint32_t>(mode) < 32 && (modes >> static_cast<uint32_t>(mode) & 1) != 0;
}

/// For a mode that some conversion offers.
constexpr isa::Rounding RoundingOf(AscendC::RoundMode mode) {
    return static_cast<isa::Rounding>(mode == AscendC::RoundMode::CAST_NONE ? 0 : static_cast<int>(mode) - 1);
}

}  // namespace foothill::reg

namespace AscendC::Reg {

template <typename T = DefaultType, typename U = DefaultType, const CastTrait& trait = foothill::reg::UNKNOWN_TRAIT,
          typename S, typename V>
FOOTHILL_INLINE void Cast(S& dstReg, const V& srcReg, const MaskReg& mask) {
    using namespace foothill::reg;
    using foothill::isa::Overflow;
    FOOTHILL_REQUIRE_ELEMENT("Cast", T, S);
    FOOTHILL_REQUIRE_ELEMENT("Cast", U, V);
    constexpr Conversion CHOICES = ConversionOf<typename S::Element, typename V::Element>();
    constexpr auto PAIRED = [](auto lane) {
        return foothill::isa::BitsOf(foothill::kernel::TypeOf<decltype(lane)>()) == 4;
    };
    constexpr int PARTS = PAIRED(typename S::Lane{}) || PAIRED(typename V::Lane{})
                              ? 4
                              : static_cast<int>(S::LANES > V::LANES ? S::LANES / V::LANES : V::LANES / S::LANES);
    constexpr int PART = PARTS == 1 ? 0 : static_cast<int>(trait.layoutMode);
    static_assert(CHOICES.exists, "this chip has no Reg::Cast between these types");
    static_assert(trait.mrgMode != MaskMergeMode::MERGING, "Reg::Cast takes only MaskMergeMode::ZEROING");
    static_assert(PART >= 0, "Reg::Cast between types of two widths needs a RegLayout");
    static_assert(PART < PARTS, "these types leave no room for this RegLayout");
    static_assert(
        CHOICES.modes == 0 || Offers(CHOICES.modes, trait.roundMode),
        "Reg::Cast between these types lacks this RoundMode: fp8 takes CAST_RINT, hifloat8_t takes CAST_ROUND "
        "or CAST_HYBRID, and the others RINT, ROUND, FLOOR, CEIL or TRUNC, with ODD from float to half");
    constexpr Overflow ASKED = trait.satMode == SatMode::SAT ? Overflow::SATURATE : Overflow::KEEP;
    Convert(dstReg, srcReg, PART, RoundingOf(CHOICES.modes == 0 ? RoundMode::CAST_NONE : trait.roundMode),
            CHOICES.saturates && trait.satMode != SatMode::UNKNOWN ? ASKED : Overflow::FIXED, mask);
}

/// Rounds to whole numbers.
template <typename T = DefaultType, RoundMode roundMode = RoundMode::CAST_NONE,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename S>
FOOTHILL_INLINE void Truncate(S& dstReg, const S& srcReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Truncate", T, S, half, bfloat16_t, float);
    FOOTHILL_REQUIRE_ZEROING("Truncate", mode);
    static_assert(foothill::reg::Offers(foothill::kernel::cast_modes::FIVE, roundMode),
                  "Reg::Truncate takes CAST_RINT, CAST_ROUND, CAST_FLOOR, CAST_CEIL or CAST_TRUNC");
    foothill::reg::RoundToWhole(dstReg, srcReg, foothill::reg::RoundingOf(roundMode), mask);
}

template <typename T = DefaultType, typename U = DefaultType, RegLayout layout = RegLayout::ZERO,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename S, typename V>
FOOTHILL_INLINE void ExpSub(S& dstReg, const V& srcReg0, const V& srcReg1, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("ExpSub's result", T, S, float);
    FOOTHILL_REQUIRE_REG("ExpSub", U, V, half, float);
    FOOTHILL_REQUIRE_ZEROING("ExpSub", mode);
    static_assert(S::LANES == V::LANES || layout == RegLayout::ZERO || layout == RegLayout::ONE,
                  "Reg::ExpSub takes RegLayout::ZERO or ONE");
    foothill::reg::ExpOfDifference(dstReg, srcReg0, srcReg1, layout == RegLayout::ONE ? 1 : 0, mask);
}

template <typename T0 = DefaultType, typename T1 = DefaultType, typename T2, RegLayout layout = RegLayout::ZERO,
          typename T3, typename T4>
FOOTHILL_INLINE void MulsCast(T3& dstReg, const T4& srcReg, T2 scalarValue, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("MulsCast's result", T0, T3, half);
    FOOTHILL_REQUIRE_REG("MulsCast", T1, T4, float);
    static_assert(layout == RegLayout::ZERO || layout == RegLayout::ONE, "Reg::MulsCast takes RegLayout::ZERO or ONE");
    foothill::reg::MultiplyToHalf(dstReg, srcReg, static_cast<float>(scalarValue), static_cast<uint8_t>(layout), mask);
}

}  // namespace AscendC::Reg
