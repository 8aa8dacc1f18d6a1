#include "device/harness/cross_lane.h"
#include "device/harness/targets.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using enum SELMODE;

struct Selection {
    SELMODE mode;
    Layout layout;
    uint32_t bitsOffset;
    uint32_t scalarOffset;  ///< Where the image holds the scalar.
};

Image Selected(const Image& before, Type type, const Selection& selection) {
    const Layout& layout = selection.layout;
    const uint32_t lanes = Signature{type, type}.Lanes();
    Image image = before;
    ForEachActiveLane(layout, lanes, [&](uint32_t repeat, uint32_t lane) {
        const size_t bit = selection.mode == VSEL_CMPMASK_SPR ? lane : repeat * lanes + lane;
        size_t source = layout.src1.PositionOf(type, repeat, lane);
        if (BitAt(before, selection.bitsOffset * 8 + bit)) {
            source = layout.src0.PositionOf(type, repeat, lane);
        } else if (selection.mode == VSEL_TENSOR_SCALAR_MODE) {
            source = selection.scalarOffset * 8;
        }
        SetElementAt(image, type, layout.dst.PositionOf(type, repeat, lane), ElementAt(before, type, source));
    });
    return image;
}

template <typename T, typename U>
void IssueWithMask(const Selection& selection) {
    const Layout& layout = selection.layout;
    const auto issue = [&](const auto& src1) {
        Issue(layout, VECTOR_CALL(Select, T, U), BinaryStrides(layout), Ub<T>(layout.dst.offset),
              Ub<U>(selection.bitsOffset), Ub<T>(layout.src0.offset), src1, selection.mode);
    };
    if (selection.mode == VSEL_TENSOR_SCALAR_MODE) {
        issue(Ub<T>(selection.scalarOffset).GetValue(0));
    } else {
        issue(Ub<T>(layout.src1.offset));
    }
}

/// The compare register takes the bits, the scalar or the address of the bits.
template <typename T>
void IssueWithoutMask(const Selection& selection) {
    const Layout& layout = selection.layout;
    const auto dst = Ub<T>(layout.dst.offset);
    const auto src0 = Ub<T>(layout.src0.offset);
    const auto src1 = Ub<T>(layout.src1.offset);
    const auto bits = Ub<uint8_t>(selection.bitsOffset);
    layout.PrepareMask();
    if (selection.mode == VSEL_CMPMASK_SPR) {
        SetCmpMask(bits);
        Select<T, VSEL_CMPMASK_SPR>(dst, src0, src1, layout.repeats, BinaryStrides(layout));
    } else if (selection.mode == VSEL_TENSOR_SCALAR_MODE) {
        SetCmpMask(Ub<T>(selection.scalarOffset));
        Select(dst, Ub<int8_t>(selection.bitsOffset), src0, layout.repeats, BinaryStrides(layout));
    } else {
        const auto borrowed = Ub<uint32_t>();
        const uint32_t saved = borrowed.GetValue(0);
        borrowed.SetValue(0, static_cast<uint32_t>(bits.GetPhyAddr()));
        SetCmpMask(borrowed);
        borrowed.SetValue(0, saved);
        Select<T, VSEL_TENSOR_TENSOR_MODE>(dst, src0, src1, layout.repeats, BinaryStrides(layout));
    }
}

/// The image has NaNs of every kind, whose bits must survive.
void ExpectSelection(Type type, bool maskless, void (*issue)(const Selection&)) {
    const Image& image = ImageOf(type, Palette::MIXED);
    Random random;
    for (int trial = 0; trial < 3 * TRIALS; ++trial) {
        Selection selection{static_cast<SELMODE>(trial % 3), RandomLayout({type, type, !maskless}, random),
                            RandomOffset(0, random), RandomOffset(1, random)};
        selection.layout.presetMask |= maskless;
        ASSERT_TRUE(SameBytes(RunOnUb(image, [&] { issue(selection); }), Selected(image, type, selection)))
            << "mode " << trial % 3 << ", " << selection.layout.Describe();
    }
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Selections);

TEST_P(Selections, AgreeInEveryModeAndLayout) {
    ExpectSelection(Type::F16, false, IssueWithMask<half, uint8_t>);
    ExpectSelection(Type::F16, false, IssueWithMask<half, uint16_t>);
    ExpectSelection(Type::F32, false, IssueWithMask<float, uint32_t>);
    ExpectSelection(Type::F32, false, IssueWithMask<float, uint64_t>);
}

TEST_P(Selections, WithoutAMaskUseTheCoresMaskAndCompareRegister) {
    ExpectSelection(Type::F16, true, IssueWithoutMask<half>);
    ExpectSelection(Type::F32, true, IssueWithoutMask<float>);
}

TEST_P(Selections, TakeTheBitsThatAComparisonLeftInTheRegister) {
    const Image& image = ImageOf(Type::F32, Palette::MODERATE);
    const auto byChoice = [] {
        Compare(Ub<float>(), Ub<float>(256), CMPMODE::LT, 64, {});
        Select<float, VSEL_CMPMASK_SPR>(Ub<float>(512), Ub<float>(), Ub<float>(256), 1, {});
    };
    const auto byMin = [] { Min(Ub<float>(512), Ub<float>(), Ub<float>(256), 64); };
    EXPECT_TRUE(SameBytes(RunOnUb(image, byChoice), RunOnUb(image, byMin)));
}

}  // namespace
}  // namespace foothill::test
