// The mask and the modes are the core's state, and outlive the call that sets them.
#include "device/harness/image.h"

namespace foothill::test {
namespace {

using namespace AscendC;

/// How many elements two repeats of a 32-bit call fill, with whatever mask `prepare` leaves.
size_t LanesAfter(const Kernel& prepare) {
    const Image image = RunOnUb(Image(UB_BYTES), [&] {
        prepare();
        Duplicate<int32_t, false>(Ub<int32_t>(), 1, MASK_PLACEHOLDER, 2, 1, 8);
    });
    return std::ranges::count(image, 1);
}

TEST(Mask, StartsFull) {
    EXPECT_EQ(LanesAfter([] {}), 128);
}

TEST(Mask, ACallWithAMaskLeavesItSet) {
    EXPECT_EQ(LanesAfter([] { Duplicate(Ub<int32_t>(), 0, 5, 1, 1, 8); }), 10);
}

TEST(Mask, ACallWithACountLeavesNormalModeAndAFullMask) {
    const auto prepare = [] {
        SetMaskCount();
        SetVectorMask<int32_t, MaskMode::COUNTER>(3);
        Duplicate(Ub<int32_t>(), 0, 7);
    };
    EXPECT_EQ(LanesAfter(prepare), 128);
}

TEST(Mask, ALeadingCountBeyondARepeatIsClamped) {
    EXPECT_EQ(LanesAfter([] { Duplicate(Ub<int32_t>(), 0, 1000, 1, 1, 8); }), 128);
}

TEST(Mask, CounterModeIgnoresTheRepeats) {
    const auto prepare = [] {
        SetMaskCount();
        SetVectorMask<int32_t, MaskMode::COUNTER>(0, 1000);
    };
    EXPECT_EQ(LanesAfter(prepare), 1000);
}

TEST(Mask, SetMaskNormAndResetMaskUndoCounterMode) {
    const auto prepare = [] {
        SetMaskCount();
        SetVectorMask<int32_t, MaskMode::COUNTER>(1000);
        SetMaskNorm();
        ResetMask();
    };
    EXPECT_EQ(LanesAfter(prepare), 128);
}

TEST(Mask, ACountFormThatDoesNotSetItUsesThePresetCount) {
    const Image image = RunOnUb(Image(UB_BYTES), [] {
        SetMaskCount();
        SetVectorMask<int32_t, MaskMode::COUNTER>(70);
        Adds<int32_t, false>(Ub<int32_t>(), Ub<int32_t>(), 1, 1);
    });
    EXPECT_EQ(std::ranges::count(image, 1), 70);
}

TEST(Mask, ACountIsBoundedOnlyByTheUnifiedBuffer) {
    const Image image = RunOnUb(Image(UB_BYTES), [] { Duplicate<uint16_t>(Ub<uint16_t>(), 0x0707, UB_BYTES / 2); });
    EXPECT_TRUE(SameBytes(image, Image(UB_BYTES, 7)));
}

TEST(Mask, LanesThatAreOffMayLieBeyondTheUnifiedBuffer) {
    const Image image = RunOnUb(Image(UB_BYTES), [] { Duplicate(Ub<int32_t>(UB_BYTES - 32), 1, 8, 1, 1, 8); });
    EXPECT_EQ(std::ranges::count(image, 1), 8);
}

TEST(Modes, EachBlockStartsWithTheDefaults) {
    const DeviceArray<int32_t> defaults(3, 0);
    const Outcome outcome = Launch({.blocks = 3}, [&] {
        Ub<int32_t>().SetValue(63, 0);
        Duplicate<int32_t, false>(Ub<int32_t>(), 1, MASK_PLACEHOLDER, 1, 1, 8);
        const bool flags = !GetSaturationFlag<SaturationMode::FLOAT>() && GetSaturationFlag<SaturationMode::CAST>();
        defaults.Tensor().SetValue(GetBlockIdx(), flags ? Ub<int32_t>().GetValue(63) : 0);
        SetVectorMask<int32_t>(1);
        SetSaturationFlag<SaturationMode::FLOAT>(true);
        SetSaturationFlag<SaturationMode::CAST>(false);
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_THAT(defaults.Values(), testing::Each(1));
}

TEST(Modes, ControlBit48SwitchesFloatSaturationOff) {
    const Outcome outcome = Launch({.blocks = 1}, [] {
        SetCtrlSpr<48, 48>(0);
        EXPECT_TRUE(GetSaturationFlag<SaturationMode::FLOAT>());
        SetCtrlSpr<48, 48>(1);
        EXPECT_FALSE(GetSaturationFlag<SaturationMode::FLOAT>());
    });
    EXPECT_THAT(outcome, Succeeds());
}

}  // namespace
}  // namespace foothill::test
