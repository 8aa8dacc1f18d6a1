#include "device/harness/cross_lane.h"
#include "device/harness/targets.h"

namespace foothill::test {
namespace {

using namespace AscendC;

FOOTHILL_SUITE_ON_EVERY_TARGET(Fills);

template <typename T>
void IssueBrcb(const Layout& layout) {
    Brcb(Ub<T>(layout.dst.offset), Ub<T>(layout.src0.offset), layout.repeats,
         {layout.dst.blockStride, layout.dst.repeatStride});
}

void ExpectBrcb(Type type, void (*issue)(const Layout&), Random& random) {
    const uint32_t bytes = isa::BitsOf(type) / 8;
    for (int trial = 0; trial < TRIALS / 2; ++trial) {
        Layout layout = RandomLayoutApart({type, type, false}, random);
        if (layout.form == Form::COUNTER) {
            layout.repeats = layout.RepeatCount(256 / bytes);
        }
        layout.src0.offset = RandomOffset(0, random);
        Image expected = Noise();
        for (uint32_t repeat = 0; repeat < layout.repeats; ++repeat) {
            for (uint32_t lane = 0; lane < 256 / bytes; ++lane) {
                CopyBytes(expected, layout.dst.PositionOf(type, repeat, lane) / 8, Noise(),
                          layout.src0.offset + (8 * repeat + lane * bytes / 32) * bytes, bytes);
            }
        }
        const auto kernel = [&] {
            // It takes no mask, and heeds none.
            SetVectorMask<half>(3);
            issue(layout);
        };
        ASSERT_TRUE(SameBytes(RunOnUb(Noise(), kernel), expected)) << layout.Describe();
    }
}

TEST_P(Fills, ByBrcbGiveEachElementABlock) {
    Random random;
    ForTypes<half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t>(
        [&]<typename T>(T) { ExpectBrcb(TYPE<T>, IssueBrcb<T>, random); });
}

template <typename T>
void IssueCreateVecIndex(const Layout& layout, Bits first) {
    const auto dst = Ub<T>(layout.dst.offset);
    if (layout.form == Form::COUNT) {
        CreateVecIndex(dst, ValueOfBits<T>(first), layout.count);
    } else {
        IssueMasked(layout, [&](auto /*isSetMask*/, auto mask) {
            CreateVecIndex(dst, ValueOfBits<T>(first), mask, layout.repeats, layout.dst.blockStride,
                           layout.dst.repeatStride);
        });
    }
}

void ExpectSequence(Type type, void (*issue)(const Layout&, Bits first), Random& random) {
    const uint32_t lanes = Signature{type, type}.Lanes();
    for (int trial = 0; trial < TRIALS; ++trial) {
        Layout layout = RandomLayoutApart({type, type}, random);
        layout.presetMask = false;
        const Bits first = IsFloat(type) ? Encode(type, random.Between(0, 800) / 2.0 - 200) : random.Values(type, 1)[0];
        Image expected = Noise();
        ForEachActiveLane(layout, lanes, [&](uint32_t repeat, uint32_t lane) {
            const uint32_t index = repeat * lanes + lane;
            SetElementAt(expected, type, layout.dst.PositionOf(type, repeat, lane),
                         IsFloat(type) ? Encode(type, RealOf(type, first) + index) : Wrap(type, first + index));
        });
        ASSERT_TRUE(SameBytes(RunOnUb(Noise(), [&] { issue(layout, first); }), expected)) << layout.Describe();
    }
}

TEST_P(Fills, ByCreateVecIndexCountUpFromTheFirstValue) {
    Random random;
    ForTypes<half, float, int16_t, int32_t>(
        [&]<typename T>(T) { ExpectSequence(TYPE<T>, IssueCreateVecIndex<T>, random); });
}

}  // namespace
}  // namespace foothill::test
