#include <bitset>
#include <cmath>
#include <map>
#include <string>

#include "registers/lanes.h"

namespace foothill::test {
namespace {

using enum AscendC::RoundMode;
using isa::Overflow;
constexpr auto ZEROING = Reg::MaskMergeMode::ZEROING;

bool IsSmall(Type type) { return type >= Type::F8_E4M3 && type <= Type::F4_E1M2; }

/// Reads the code as a string of bits: a prefix, the exponent's sign and digits, then the fraction.
double HifloatMagnitude(Bits code) {
    const std::string bits = std::bitset<7>(code).to_string();
    const auto number = [](const std::string& digits) { return std::stoi(digits, nullptr, 2); };
    const std::pair<std::string, size_t> widths[] = {{"11", 4}, {"10", 3}, {"01", 2}, {"001", 1}, {"0001", 0}};
    for (const auto& [prefix, width] : widths) {
        if (bits.starts_with(prefix)) {
            const std::string field = bits.substr(prefix.size(), width);
            const std::string fraction = bits.substr(prefix.size() + width);
            const int exponent = width == 0 ? 0 : (field[0] == '1' ? -1 : 1) * number("1" + field.substr(1));
            return std::ldexp(number("1" + fraction), exponent - static_cast<int>(fraction.size()));
        }
    }
    return code == 0 ? 0 : std::ldexp(1, static_cast<int>(code) - 23);
}

struct Small {
    Bits sign;
    Bits beyond;  ///< The first code past the largest value.
    Bits nan;
    /// Goes on through `beyond` as if that were a number.
    std::function<double(Bits)> magnitude;
};

Small FormatOf(Type type) {
    const auto plain = [](int fractionBits, int bias) {
        return [=](Bits code) {
            const auto field = static_cast<int>(code >> fractionBits);
            const double fraction = std::ldexp(code % (1U << fractionBits), -fractionBits);
            return field == 0 ? std::ldexp(fraction, 1 - bias) : std::ldexp(1 + fraction, field - bias);
        };
    };
    switch (type) {
        case Type::F8_E4M3: return {0x80, 0x7F, 0x7F, plain(3, 7)};
        case Type::F8_E5M2: return {0x80, 0x7C, 0x7F, plain(2, 15)};
        case Type::F4_E2M1: return {8, 8, 0, plain(1, 1)};
        case Type::F4_E1M2: return {8, 8, 0, plain(2, 1)};
        default: return {0x80, 0x6F, 0x80, HifloatMagnitude};
    }
}

double ValueOf(Type type, Bits code) {
    if (type == Type::F8_E8M0) {
        return code == 0xFF ? NAN : std::ldexp(1, static_cast<int>(code) - 127);
    }
    if (!IsSmall(type)) {
        return IsFloat(type) ? RealOf(type, code) : static_cast<double>(IntegerOf(type, code));
    }
    const Small format = FormatOf(type);
    const Bits magnitude = code % format.sign;
    if (type == Type::HIF8 ? code == 0x80 : magnitude > format.beyond || (type == Type::F8_E4M3 && magnitude == 0x7F)) {
        return NAN;
    }
    return (code >= format.sign ? -1 : 1) * (magnitude == format.beyond ? INFINITY : format.magnitude(magnitude));
}

/// Searches for the neighbours of the value.
Bits CodeOf(Type type, double value, RoundMode mode, bool saturate) {
    if (type == Type::F8_E8M0) {
        return std::isnan(value) ? 0xFF : std::clamp<int64_t>(int64_t{std::ilogb(value)} + 127, 0, 0xFE);
    }
    const Small format = FormatOf(type);
    if (std::isnan(value)) {
        return saturate ? 0 : format.nan;
    }
    static std::map<Type, std::map<double, Bits>> tables;
    std::map<double, Bits>& codes = tables[type];
    for (Bits code = codes.size(); code <= (type == Type::HIF8 ? 0x7F : format.beyond); ++code) {
        codes[format.magnitude(code)] = code;
    }
    const double size = std::min(std::fabs(value), codes.rbegin()->first);
    const auto above = codes.lower_bound(size);
    const auto below = above->first == size ? above : std::prev(above);
    const double excess = (size - below->first) - (above->first - size);
    const bool nearer = excess > 0 || (excess == 0 && (mode == CAST_ROUND || below->second % 2 == 1));
    const bool outwards =
        mode == CAST_RINT || mode == CAST_ROUND ? nearer : mode == (value < 0 ? CAST_FLOOR : CAST_CEIL);
    Bits code = (outwards ? above : below)->second;
    code -= code == format.beyond && (saturate || format.sign == 8) ? 1 : 0;
    return std::signbit(value) && (code != 0 || type != Type::HIF8) ? code | format.sign : code;
}

Bits Converted(Type to, Type from, Bits bits, RoundMode mode, bool saturate) {
    const double value = ValueOf(from, bits);
    if (IsSmall(to)) {
        return CodeOf(to, value, mode, saturate);
    }
    if (IsFloat(to)) {
        const Bits result =
            from == Type::S64 ? EncodeInteger(to, IntegerOf(from, bits), mode) : Encode(to, value, mode);
        return saturate ? SaturateFloat(to, result) : result;
    }
    if (!IsFloat(from)) {
        return saturate ? std::clamp(IntegerOf(from, bits), Lowest(to), Highest(to)) : IntegerOf(from, bits);
    }
    const double whole = RoundToWhole(value, mode);
    if (std::isnan(whole)) {
        return 0;
    }
    if ((saturate || std::isinf(whole)) && std::fabs(whole) >= 0x1p63) {
        return whole > 0 ? Highest(to) : Lowest(to);
    }
    const auto low = static_cast<Bits>(std::fmod(std::fabs(whole), 0x1p64));
    return saturate ? std::clamp(static_cast<int64_t>(whole), Lowest(to), Highest(to)) : (whole < 0 ? 0 - low : low);
}

/// The narrower type uses lane `part` of each group. A byte of 4-bit elements stands against two 16-bit lanes.
auto CastRule(Type to, Type from, size_t part, RoundMode mode, bool saturate) {
    return [=](const Inputs& in, size_t lane) -> Bits {
        const auto convert = [&](Bits bits) { return Wrap(to, Converted(to, from, bits, mode, saturate)); };
        if (isa::BitsOf(from) == 4) {
            const size_t source = lane / 2 * 4 + part;
            return in.active[source] ? convert(in.a[source] >> lane % 2 * 4 & 0xF) : 0;
        }
        if (isa::BitsOf(to) == 4) {
            const size_t source = lane / 4 * 2;
            return lane % 4 == part && in.active[source] ? convert(in.a[source]) | convert(in.a[source + 1]) << 4 : 0;
        }
        const size_t dstGroup = std::max<size_t>(in.old.size() / in.a.size(), 1);
        const size_t srcGroup = std::max<size_t>(in.a.size() / in.old.size(), 1);
        const size_t source = lane / dstGroup * srcGroup + part % srcGroup;
        return lane % dstGroup == part % dstGroup && in.active[source] ? convert(in.a[source]) : 0;
    };
}

/// Without a choice, integers saturate.
testing::AssertionResult Casts(Type to, Type from, size_t part, RoundMode mode, Overflow overflow,
                               const decltype(Call::run)& run) {
    const auto lane = [](Type type) { return IsSmall(type) || type == Type::S4 ? Type::U8 : type; };
    const auto count = [&](Type type) { return size_t{2048} / isa::BitsOf(lane(type)); };
    const bool saturate = overflow == Overflow::FIXED ? !IsFloat(to) && !IsSmall(to) : overflow == Overflow::SATURATE;
    return Follows({lane(to), lane(from), count(to), count(from), run}, CastRule(to, from, part, mode, saturate))
           << " to " << testing::PrintToString(to) << " in mode " << static_cast<int>(mode);
}

template <typename To, typename From>
testing::AssertionResult Casts(void (*call)(reg::Register<To>&, const reg::Register<From>&, const MaskReg&),
                               size_t part, RoundMode mode = CAST_RINT, Overflow overflow = Overflow::FIXED) {
    return Casts(TYPE<To>, TYPE<From>, part, mode, overflow,
                 [=](void* d, const void* a, const void*, const MaskReg& m) {
                     call(*static_cast<reg::Register<To>*>(d), *static_cast<const reg::Register<From>*>(a), m);
                 });
}

void CheckEveryChoice(Type to, Type from, const reg::Conversion& choices) {
    const uint32_t wider = std::max(isa::BitsOf(to), isa::BitsOf(from));
    const uint32_t parts = wider / std::min(isa::BitsOf(to), isa::BitsOf(from));
    uint32_t turn = 0;
    for (const RoundMode mode : {CAST_RINT, CAST_FLOOR, CAST_CEIL, CAST_ROUND, CAST_TRUNC, CAST_ODD}) {
        for (const Overflow overflow : {Overflow::FIXED, Overflow::KEEP, Overflow::SATURATE}) {
            if (!choices.exists || !reg::Offers(choices.modes == 0 ? 2 : choices.modes, mode) ||
                choices.saturates == (overflow == Overflow::FIXED)) {
                continue;
            }
            const auto part = static_cast<uint8_t>(++turn % parts);
            EXPECT_TRUE(
                Casts(to, from, part, mode, overflow, [=](void* d, const void* a, const void*, const MaskReg& m) {
                    foothillRegisterCast({from, to, reg::RoundingOf(mode), overflow, part, 256, 256, d, a, m.words});
                }));
        }
    }
}

template <typename... Types>
struct EveryPair {
    struct Pair {
        Type to;
        Type from;
        reg::Conversion choices;
    };
    template <typename From>
    static constexpr std::array FROM = {Pair{TYPE<Types>, TYPE<From>, reg::ConversionOf<Types, From>()}...};
    static constexpr std::array ALL = {FROM<Types>...};
};

TEST(RegisterCast, ConvertsEachPairInEachOfItsModes) {
    int pairs = 0;
    for (const auto& row : EveryPair<FOOTHILL_REG_CODES, FOOTHILL_REG_NUMBERS>::ALL) {
        for (const auto& [to, from, choices] : row) {
            CheckEveryChoice(to, from, choices);
            pairs += choices.exists ? 1 : 0;
        }
    }
    EXPECT_EQ(pairs, 56);
}

TEST(RegisterCast, RoundsEveryBfloat16ToEachSmallFloat) {
    for (const Type type : {Type::F8_E4M3, Type::F8_E5M2, Type::F8_E8M0, Type::HIF8, Type::F4_E2M1, Type::F4_E1M2}) {
        const RoundMode mode = type == Type::HIF8 ? CAST_ROUND : CAST_RINT;
        for (const Bits bits : AllValues(Type::BF16)) {
            const float value = bfloat16_t::FromBits(static_cast<uint16_t>(bits));
            ASSERT_EQ(isa::EncodeSmallFloat(type, value, reg::RoundingOf(mode), false),
                      CodeOf(type, value, mode, false))
                << testing::PrintToString(type) << " of " << value;
        }
    }
}

TEST(RegisterCast, RoundsHybridAtAThresholdFromTheSourcesLastBits) {
    const auto hybrid = [](float value, bool fromHalf) {
        return ValueOf(Type::HIF8, isa::EncodeSmallFloat(Type::HIF8, value, isa::Rounding::HYBRID, false, fromHalf));
    };
    // 17 is a quarter of the way from 16 to 20. The threshold is then 0, and just over a half.
    EXPECT_EQ(hybrid(17, false), 20);
    EXPECT_EQ(hybrid(17 + 0x1p-6F, false), 16);
    // A half's last bit gives a quarter or three quarters.
    EXPECT_EQ(hybrid(17, true), 20);
    EXPECT_EQ(hybrid(18 + 0x1p-6F, true), 16);
    // Near 1 it rounds to nearest.
    EXPECT_EQ(hybrid(1.03125F, false), 1);
}

TEST(RegisterCast, TakesSmallFloatsAsScalars) {
    EXPECT_EQ(fp8_e4m3fn_t(448).storage, 0x7E);
    EXPECT_EQ(hifloat8_t(14).storage, 0x2E);
    EXPECT_EQ(AscendC::ToFloat(BitCast<fp8_e5m2_t>(uint8_t{0x7B})), 57344);
    EXPECT_EQ(AscendC::ToFloat(BitCast<fp4x2_e1m2_t>(uint8_t{0x1F})), -1.75);
}

template <typename To, typename From, int PART, RoundMode MODE, bool SATURATE>
void CheckTrait(bool saturates = SATURATE) {
    [[maybe_unused]] static constexpr Reg::CastTrait TRAIT{Reg::RegLayout{PART}, Reg::SatMode{SATURATE}, ZEROING, MODE};
    EXPECT_TRUE(Casts(TYPE<To>, TYPE<From>, PART, MODE, saturates ? Overflow::SATURATE : Overflow::KEEP,
                      On<To, From>(CALL(Reg::Cast<To, From, TRAIT>(d, a, m))).run));
}

TEST(RegisterCast, FollowsItsTraitWhereTheChipHasAChoice) {
    CheckTrait<half, float, 0, CAST_ODD, false>();
    CheckTrait<half, float, 1, CAST_CEIL, true>();
    CheckTrait<uint8_t, int32_t, 2, CAST_RINT, true>();
    CheckTrait<hifloat8_t, float, 3, CAST_ROUND, true>();
    CheckTrait<fp4x2_e2m1_t, bfloat16_t, 3, CAST_FLOOR, false>();
    CheckTrait<half, int8_t, 1, CAST_CEIL, false>();
    CheckTrait<bfloat16_t, half, 0, CAST_FLOOR, true>(false);
    CheckTrait<uint32_t, int16_t, 0, CAST_RINT, false>(true);
}

TEST(RegisterCast, SpellsItsChoicesInTheCNames) {
    EXPECT_TRUE(Casts(asc_half2int32_rd, 0, CAST_FLOOR));
    EXPECT_TRUE(Casts(asc_float2half_rz_sat_v2, 1, CAST_TRUNC, Overflow::SATURATE));
    EXPECT_TRUE(Casts(asc_float2half_ro, 0, CAST_ODD, Overflow::KEEP));
    EXPECT_TRUE(Casts(asc_half2int4x2_ru_v3, 2, CAST_CEIL, Overflow::KEEP));
    EXPECT_TRUE(Casts(asc_float2e4m3_rn_sat_v4, 3, CAST_RINT, Overflow::SATURATE));
    EXPECT_TRUE(Casts(asc_bfloat162e1m2x2_rna_v2, 1, CAST_ROUND));
    EXPECT_TRUE(Casts(asc_hif82half_v2, 1));
    EXPECT_TRUE(Casts(asc_uint322int16, 0, CAST_RINT, Overflow::KEEP));
}

TEST(RegisterCast, YieldsToTheControlRegisterUnlessThatIsSwitchedOff) {
    using AscendC::SetCtrlSpr;
    EXPECT_TRUE(Follows(On<half, float>(CALL(SetCtrlSpr<48, 48>(0); asc_float2half_rn(d, a, m))),
                        CastRule(Type::F16, Type::F32, 0, CAST_RINT, true)));
    EXPECT_TRUE(Follows(On<int16_t, int32_t>(CALL(SetCtrlSpr<59, 59>(1); asc_int322int16_sat(d, a, m))),
                        CastRule(Type::S16, Type::S32, 0, CAST_RINT, false)));
    EXPECT_TRUE(
        Follows(On<int16_t, int32_t>(CALL(SetCtrlSpr<59, 59>(1); SetCtrlSpr<60, 60>(0); asc_int322int16_sat(d, a, m))),
                CastRule(Type::S16, Type::S32, 0, CAST_RINT, true)));
}

TEST(RegisterCast, FillsTwoRegistersFromOne) {
    [[maybe_unused]] static constexpr Reg::CastTrait TRAIT{Reg::RegLayout::UNKNOWN, Reg::SatMode::SAT, ZEROING,
                                                           CAST_TRUNC};
    EXPECT_TRUE(LaneByLane(On<int32_t, float>(CALL(RegTensor<int64_t, Reg::RegTraitNumTwo> wide;
                                                   Reg::Cast<int64_t, float, TRAIT>(wide, a, m);
                                                   Reg::Cast<int32_t, int64_t, TRAIT>(d, wide, m))),
                           [](Bits a, Bits) { return Converted(Type::S32, Type::F32, a, CAST_TRUNC, true); }));
}

TEST(RegisterCast, RoundsToWholeNumbers) {
    EXPECT_TRUE(LaneByLane(On<half>(CALL(Reg::Truncate<half, CAST_ROUND>(d, a, m))),
                           [](Bits a, Bits) { return Encode(Type::F16, std::round(RealOf(Type::F16, a))); }));
    EXPECT_TRUE(LaneByLane(On<float>(CALL(asc_floor(d, a, m))),
                           [](Bits a, Bits) { return Encode(Type::F32, std::floor(RealOf(Type::F32, a))); }));
}

TEST(RegisterCast, IsPartOfAProductOrAnExponential) {
    const auto product = [](const Inputs& in, size_t i) {
        const float exact = static_cast<float>(RealOf(Type::F32, in.a[i / 2])) * 0.3F;
        return i % 2 == 1 && in.active[i / 2] ? Encode(Type::F16, exact, CAST_ROUND) : 0;
    };
    EXPECT_TRUE(Follows(On<half, float>(CALL(asc_muls_v2(d, a, 0.3F, m))), product));
    EXPECT_TRUE(
        Follows(On<half, float>(CALL(Reg::MulsCast<half, float, float, Reg::RegLayout::ONE>(d, a, 0.3F, m))), product));
    EXPECT_TRUE(LaneByLane(On<float>(CALL(Reg::Duplicate(d, 3); Reg::ExpSub(d, d, d, m))),
                           [](Bits, Bits) { return Encode(Type::F32, 1); }));
    const auto power = [](const Inputs& in, size_t i) {
        const auto difference =
            static_cast<float>(RealOf(Type::F16, in.a[2 * i + 1]) - RealOf(Type::F16, in.b[2 * i + 1]));
        const double exact = std::exp(double{difference});
        return in.active[2 * i + 1] && !(exact < 0x1p-126) ? Encode(Type::F32, exact) : 0;
    };
    EXPECT_TRUE(Follows(On<float, half>(CALL(asc_exp_sub_v2(d, a, b, m))), power, 1));
    EXPECT_TRUE(
        Follows(On<float, half>(CALL(Reg::FusedExpSub<float, half, Reg::RegLayout::ONE>(d, a, b, m))), power, 1));
}

}  // namespace
}  // namespace foothill::test
