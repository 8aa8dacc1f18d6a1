#include <fmt/core.h>

#include <cmath>

#include "device/harness/targets.h"
#include "device/harness/vector_call.h"
#include "device/names.h"

namespace foothill::test {
namespace {

using enum AscendC::RoundMode;
using Modes = std::vector<RoundMode>;

constexpr std::array MODE_NAMES = {"CAST_NONE",  "CAST_RINT",  "CAST_FLOOR", "CAST_CEIL",
                                   "CAST_ROUND", "CAST_TRUNC", "CAST_ODD"};

struct Pair {
    Type from;
    Type to;
    Modes modes;
    void (*issue)(const Layout&, RoundMode);
};

template <typename From, typename To>
Pair PairOf(const Modes& modes) {
    return {TYPE<From>, TYPE<To>, modes, [](const Layout& layout, RoundMode mode) {
                Issue(layout, VECTOR_CALL(Cast, To, From), UnaryStrides(layout), Ub<To>(layout.dst.offset),
                      Ub<From>(layout.src0.offset), mode);
            }};
}

/// All but int32 to half, which is scaled.
std::vector<Pair> Pairs() {
    const Modes none = {CAST_NONE};
    const Modes five = {CAST_RINT, CAST_FLOOR, CAST_CEIL, CAST_ROUND, CAST_TRUNC};
    const Modes six = {CAST_NONE, CAST_RINT, CAST_FLOOR, CAST_CEIL, CAST_ROUND, CAST_TRUNC};
    const Modes all = {CAST_NONE, CAST_RINT, CAST_FLOOR, CAST_CEIL, CAST_ROUND, CAST_TRUNC, CAST_ODD};
    return {
        PairOf<float, half>(all),        PairOf<float, bfloat16_t>(five),   PairOf<float, float>(five),
        PairOf<float, int16_t>(five),    PairOf<float, int32_t>(five),      PairOf<float, int64_t>(five),
        PairOf<half, float>(none),       PairOf<half, int4b_t>(six),        PairOf<half, int8_t>(six),
        PairOf<half, uint8_t>(six),      PairOf<half, int16_t>(five),       PairOf<half, int32_t>(five),
        PairOf<bfloat16_t, float>(none), PairOf<bfloat16_t, int32_t>(five), PairOf<int4b_t, half>(none),
        PairOf<int8_t, half>(none),      PairOf<uint8_t, half>(none),       PairOf<int16_t, half>(six),
        PairOf<int16_t, float>(none),    PairOf<int32_t, float>(six),       PairOf<int32_t, int16_t>(none),
        PairOf<int32_t, int64_t>(none),  PairOf<int64_t, float>(five),      PairOf<int64_t, int32_t>(none),
    };
}

Bits Convert(Type from, Type to, RoundMode mode, Bits bits) {
    if (!IsFloat(from)) {
        const int64_t value = IntegerOf(from, bits);
        return IsFloat(to) ? EncodeInteger(to, value, mode) : Wrap(to, std::clamp(value, Lowest(to), Highest(to)));
    }
    const double value = RealOf(from, bits);
    if (IsFloat(to) && from != to) {
        return Encode(to, value, mode);
    }
    const double whole = RoundToWhole(value, mode);
    if (from == to) {
        return whole == 0 ? 0 : Encode(to, whole);
    }
    if (std::isnan(whole)) {
        return 0;
    }
    if (whole >= static_cast<double>(Highest(to))) {
        return Highest(to);
    }
    return Wrap(to, static_cast<int64_t>(std::max(whole, static_cast<double>(Lowest(to)))));
}

Bits LowBits(Type from, Type to, RoundMode mode, Bits bits) {
    if (!IsFloat(from)) {
        return Wrap(to, IntegerOf(from, bits));
    }
    const double whole = RoundToWhole(RealOf(from, bits), mode);
    const auto low = static_cast<uint64_t>(std::fmod(std::abs(whole), 0x1p64));
    return Wrap(to, whole < 0 ? -low : low);
}

VectorCall CallOf(const Pair& pair, RoundMode mode) {
    return {fmt::format("Cast with {}", MODE_NAMES[static_cast<size_t>(mode)]),
            {.dst = pair.to, .src = pair.from},
            {},
            [issue = pair.issue, mode](const Layout& layout, Bits /*scalar*/) { issue(layout, mode); },
            [from = pair.from, to = pair.to, mode](const Lane& lane) { return Convert(from, to, mode, lane.a); }};
}

/// At every exponent, fractions that tie at every bit, with their neighbours.
std::vector<Bits> HardFloats() {
    std::vector<Bits> values;
    for (Bits exponent = 0; exponent < 256; ++exponent) {
        // Far from 1, only bfloat16 still rounds.
        const bool moderate = exponent > 100 && exponent < 160;
        for (int bit = moderate ? 0 : 15; bit < (moderate ? 24 : 17); ++bit) {
            for (const Bits fraction : {Bits{1} << bit, Bits{3} << bit, ~Bits{0} << bit}) {
                const Bits tie = exponent << 23 | (fraction & 0x7FFFFF);
                for (const Bits value : {tie - 1, tie, tie + 1}) {
                    values.push_back(value & 0x7FFFFFFF);
                    values.push_back(Wrap(Type::F32, value | 0x80000000));
                }
            }
        }
    }
    return values;
}

/// Around each power of two: the limits of narrower types, and the ties between floats.
std::vector<Bits> HardIntegers(Type type) {
    std::vector<Bits> values;
    for (uint32_t bit = 0; bit < isa::BitsOf(type); ++bit) {
        const uint64_t power = uint64_t{1} << bit;
        for (const uint64_t tie : {power, power + (power >> 24), power + 3 * (power >> 24), power - (power >> 25)}) {
            for (const uint64_t value : {tie - 1, tie, tie + 1}) {
                values.push_back(Wrap(type, value));
                values.push_back(Wrap(type, -value));
            }
        }
    }
    return values;
}

std::vector<Bits> InputsOf(Type type) {
    if (isa::BitsOf(type) <= 16) {
        return AllValues(type);
    }
    std::vector<Bits> values = IsFloat(type) ? HardFloats() : HardIntegers(type);
    const std::vector<Bits> others = Random().Values(type, 4096);
    values.insert(values.end(), others.begin(), others.end());
    return values;
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Cast);

TEST_P(Cast, EveryPairRoundsAsItsModeSaysAndIntegersSaturate) {
    for (const Pair& pair : Pairs()) {
        const std::vector<Bits> inputs = InputsOf(pair.from);
        for (const RoundMode mode : pair.modes) {
            ExpectAgreementOn(CallOf(pair, mode), inputs);
        }
    }
}

TEST_P(Cast, TheWiderTypeSetsTheLanesOfARepeat) {
    for (const Pair& pair : Pairs()) {
        ExpectAgreementInAnyLayout(CallOf(pair, pair.modes.back()));
    }
}

TEST_P(Cast, TheFloatFlagSaturatesOnlyHalfAndBfloat16Results) {
    for (const Pair& pair : Pairs()) {
        for (const RoundMode mode : pair.modes) {
            ExpectAgreementOnSpecialValues(WithFloatSaturation(CallOf(pair, mode)));
        }
    }
}

TEST(CastFlag, WhenOffIntegerResultsKeepTheirLowBits) {
    for (const Pair& pair : Pairs()) {
        if (IsFloat(pair.to)) {
            continue;
        }
        // The reference does not say what the low bits of infinity and NaN are.
        std::vector<Bits> inputs = InputsOf(pair.from);
        std::erase_if(inputs, [&](Bits bits) { return IsFloat(pair.from) && !std::isfinite(RealOf(pair.from, bits)); });
        for (const RoundMode mode : pair.modes) {
            VectorCall call = CallOf(pair, mode);
            call.issue = [&](const Layout& layout, Bits /*scalar*/) {
                AscendC::SetSaturationFlag<AscendC::SaturationMode::CAST>(false);
                pair.issue(layout, mode);
            };
            call.statement = [&](const Lane& lane) { return LowBits(pair.from, pair.to, mode, lane.a); };
            ExpectAgreementOn(call, inputs);
        }
    }
}

TEST(CastScale, Int32ToHalfMultipliesByItAndIgnoresTheMode) {
    const Pair pair = PairOf<int32_t, half>({CAST_NONE, CAST_CEIL, CAST_ODD});
    for (const RoundMode mode : pair.modes) {
        VectorCall call = CallOf(pair, mode);
        call.scalars = {Encode(Type::F16, 1), Encode(Type::F16, -0.3), Encode(Type::F16, 0x1p-17)};
        call.issue = [&](const Layout& layout, Bits scale) {
            AscendC::SetDeqScale(ValueOfBits<half>(scale));
            pair.issue(layout, mode);
        };
        call.statement = [](const Lane& lane) {
            return Encode(Type::F16, static_cast<double>(IntegerOf(Type::S32, lane.a)) * RealOf(Type::F16, lane.b));
        };
        ExpectAgreementOn(call, InputsOf(Type::S32));
        ExpectAgreementInAnyLayout(call);
    }
}

TEST(CastModes, ThoseThatAPairLacksAreRefusedByName) {
    for (const Pair& pair : Pairs()) {
        for (size_t index = 0; index < MODE_NAMES.size(); ++index) {
            const auto mode = static_cast<RoundMode>(index);
            if (std::ranges::count(pair.modes, mode) == 0) {
                EXPECT_THAT(Launch([&] {
                                pair.issue(DenseLayout({pair.to, pair.from}, 64), mode);
                            }),
                            Traps(fmt::format("no Cast from {} to {} with {}; it has {}", device::Name(pair.from),
                                              device::Name(pair.to), MODE_NAMES[index],
                                              MODE_NAMES[static_cast<size_t>(pair.modes.front())])));
            }
        }
    }
}

TEST(CastModes, AValueOutsideTheEnumerationIsRefused) {
    EXPECT_THAT(Launch([] { AscendC::Cast(Ub<half>(), Ub<float>(256), static_cast<RoundMode>(200), 64); }),
                Traps("no Cast from float to half with this mode"));
}

}  // namespace
}  // namespace foothill::test
