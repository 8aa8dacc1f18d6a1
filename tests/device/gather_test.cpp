#include "device/harness/cross_lane.h"
#include "device/harness/targets.h"

namespace foothill::test {
namespace {

using namespace AscendC;

template <typename Visit>
void ForGatheredTypes(Visit visit) {
    ForTypes<half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t>(visit);
}

/// Puts `count` offsets into the second zone, each a multiple of `unit` within a quarter of a zone.
Image WithOffsets(uint32_t count, uint32_t unit, Random& random) {
    std::vector<Bits> offsets(count);
    std::ranges::generate(offsets, [&] { return unit * random.Between(0, ZONE_BYTES / 4 / unit - 1); });
    Image image = Noise();
    SetElements(image, Type::U32, ZONE_BYTES, offsets);
    return image;
}

template <typename T>
void IssueGather(const Layout& layout, uint32_t base) {
    const auto dst = Ub<T>(layout.dst.offset);
    const auto src = Ub<T>(layout.src0.offset);
    if (layout.form == Form::COUNT) {
        Gather(dst, src, Ub<uint32_t>(ZONE_BYTES), base, layout.count);
    } else {
        IssueMasked(layout, [&](auto /*isSetMask*/, auto mask) {
            Gather(dst, src, Ub<uint32_t>(ZONE_BYTES), base, mask, layout.repeats, layout.dst.repeatStride);
        });
    }
}

void ExpectGather(Type type, void (*issue)(const Layout&, uint32_t base), Random& random) {
    const uint32_t bytes = isa::BitsOf(type) / 8;
    const uint32_t lanes = 256 / bytes;
    for (int trial = 0; trial < TRIALS; ++trial) {
        Layout layout = RandomLayoutApart({type, type}, random);
        layout.presetMask = false;
        layout.repeats = std::min<uint8_t>(layout.repeats, 100);
        layout.dst.blockStride = 1;
        layout.src0.offset = RandomOffset(0, random);
        // A base that is not a multiple of the element shifts the data, with no fault.
        const uint32_t base = random.OneIn(8) ? random.Between(0, 999) : bytes * random.Between(0, 999);
        const Image image = WithOffsets(layout.RepeatCount(lanes) * lanes, bytes, random);
        Image expected = image;
        ForEachActiveLane(layout, lanes, [&](uint32_t repeat, uint32_t lane) {
            const Bits offset = ElementAt(image, Type::U32, ZONE_BYTES * 8 + (repeat * lanes + lane) * 32);
            CopyBytes(expected, layout.dst.PositionOf(type, repeat, lane) / 8, image,
                      layout.src0.offset + base + offset, bytes);
        });
        ASSERT_TRUE(SameBytes(RunOnUb(image, [&] { issue(layout, base); }), expected)) << layout.Describe();
    }
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Gathers);

TEST_P(Gathers, TakeTheElementAtEachByteOffset) {
    Random random;
    ForGatheredTypes([&]<typename T>(T) { ExpectGather(TYPE<T>, IssueGather<T>, random); });
}

TEST_P(Gathers, OfBlocksTakeTheBlockAtEachByteOffset) {
    Random random;
    ForTypes<uint16_t, uint32_t>([&]<typename T>(T) {
        for (int trial = 0; trial < TRIALS; ++trial) {
            const uint8_t repeats = trial == 0 ? 255 : random.Between(0, 6);
            const GatherRepeatParams params =
                trial == 0 ? GatherRepeatParams() : GatherRepeatParams(random.Between(0, 3), random.Between(0, 30));
            const uint32_t dst = trial == 0 ? 2 * ZONE_BYTES : RandomOffset(2, random);
            const uint32_t src = RandomOffset(0, random);
            const Image image = WithOffsets(8 * repeats, 32, random);
            Image expected = image;
            for (uint32_t block = 0; block < 8U * repeats; ++block) {
                const uint32_t to = block / 8 * params.dstRepStride + block % 8 * std::max<int>(params.dstBlkStride, 1);
                CopyBytes(expected, dst + 32 * to, image,
                          src + ElementAt(image, Type::U32, ZONE_BYTES * 8 + block * 32), 32);
            }
            const auto kernel = [&] { Gatherb(Ub<T>(dst), Ub<T>(src), Ub<uint32_t>(ZONE_BYTES), repeats, params); };
            ASSERT_TRUE(SameBytes(RunOnUb(image, kernel), expected)) << "trial " << trial;
        }
    });
}

TEST(Gather, IgnoresTheOffsetsOfMaskedLanesAndReachesTheLastElement) {
    Image image = Noise();
    SetElements(image, Type::U32, 0, {0xFFFFFFFF, UB_BYTES - 4, 3});
    Image expected = image;
    CopyBytes(expected, 260, image, UB_BYTES - 4, 4);
    const uint64_t mask[2] = {2, 0};
    EXPECT_TRUE(SameBytes(RunOnUb(image, [&] { Gather(Ub<float>(256), Ub<float>(), Ub<uint32_t>(), 0, mask, 1, 8); }),
                          expected));
}

struct Packing {
    uint32_t dst;
    uint32_t src;
    uint32_t bits;
    uint8_t pattern;  ///< 0 for the tensor at `bits`.
    bool counted;
    uint32_t count;
    GatherMaskParams params;
};

template <typename T>
uint64_t IssueGatherMask(const Packing& p) {
    using Pattern = std::conditional_t<sizeof(T) == 2, uint16_t, uint32_t>;
    uint64_t kept = 12345;
    if (p.pattern == 0) {
        GatherMask(Ub<T>(p.dst), Ub<T>(p.src), Ub<Pattern>(p.bits), p.counted, p.count, p.params, kept);
    } else {
        GatherMask(Ub<T>(p.dst), Ub<T>(p.src), p.pattern, p.counted, p.count, p.params, kept);
    }
    return kept;
}

bool Keeps(const Packing& p, uint32_t repeat, uint32_t element) {
    switch (p.pattern) {
        case 0: return BitAt(Noise(), p.bits * 8 + repeat * p.params.src1RepeatStride * 256 + element);
        case 1:
        case 2: return element % 2 == p.pattern - 1U;
        case 7: return true;
        default: return element % 4 == p.pattern - 3U;
    }
}

void ExpectGatherMask(uint32_t bytes, uint64_t (*issue)(const Packing&), Random& random) {
    for (int trial = 0; trial < TRIALS; ++trial) {
        const Packing p{
            .dst = RandomOffset(2, random),
            .src = RandomOffset(0, random),
            .bits = RandomOffset(1, random),
            .pattern = static_cast<uint8_t>(random.OneIn(3) ? 0 : random.Between(1, 7)),
            .counted = random.OneIn(2),
            .count = random.Between(1, 600),
            .params = {static_cast<uint8_t>(random.Between(0, 3)), static_cast<uint16_t>(random.Between(0, 5)),
                       static_cast<uint16_t>(random.Between(0, 40)), static_cast<uint8_t>(random.Between(0, 9))}};
        Image expected = Noise();
        uint64_t count = 0;
        for (uint32_t repeat = 0; repeat < p.params.repeatTimes; ++repeat) {
            for (uint32_t element = 0; element < (p.counted ? p.count : 256 / bytes); ++element) {
                const uint32_t block =
                    repeat * p.params.src0RepeatStride + element * bytes / 32 * p.params.src0BlockStride;
                if (Keeps(p, repeat, element)) {
                    CopyBytes(expected, p.dst + bytes * count++, Noise(), p.src + 32 * block + element * bytes % 32,
                              bytes);
                }
            }
        }
        uint64_t kept = 0;
        ASSERT_TRUE(SameBytes(RunOnUb(Noise(), [&] { kept = issue(p); }), expected)) << "trial " << trial;
        ASSERT_EQ(kept, count);
    }
}

TEST_P(Gathers, ByMaskPackAndCountTheChosenElements) {
    Random random;
    ForGatheredTypes([&]<typename T>(T) { ExpectGatherMask(sizeof(T), IssueGatherMask<T>, random); });
}

TEST(GatherMask, PacksInPlaceAndLeavesNormalMode) {
    Image expected = Noise();
    for (uint32_t element = 0; element < 64; ++element) {
        CopyBytes(expected, 4 * element, Noise(), 8 * element + 4, 4);
    }
    SetElements(expected, Type::U32, 1024, std::vector<Bits>(8, 7));
    SetElements(expected, Type::U32, 1280, std::vector<Bits>(8, 7));
    const auto kernel = [] {
        uint64_t kept = 0;
        SetMaskCount();
        GatherMask<float, defaultGatherMaskMode>(Ub<float>(), Ub<float>(), 2, false, 0, {1, 2, 8, 0}, kept);
        Duplicate(Ub<int32_t>(1024), 7, 8, 2, 1, 8);
    };
    EXPECT_TRUE(SameBytes(RunOnUb(Noise(), kernel), expected));
}

TEST(GatherParameters, HaveTheReferencesDefaultsAndReservedFields) {
    const GatherMaskParams packing;
    EXPECT_EQ(
        std::tuple(packing.src0BlockStride, packing.repeatTimes, packing.src0RepeatStride, packing.src1RepeatStride),
        std::tuple(1, 0, 8, 8));
    ForTypes<GatherRepeatParams, BrcbRepeatParams>([](auto params) {
        EXPECT_EQ(std::tuple(params.dstBlkStride, params.dstRepStride, params.blockNumber), std::tuple(1, 8, 8U));
        EXPECT_EQ(std::tuple(params.src0BlkStride, params.src1BlkStride, params.src0RepStride, params.src1RepStride),
                  std::tuple(1, 1, 8, 8));
        EXPECT_FALSE(params.repeatStrideMode || params.strideSizeMode);
    });
}

}  // namespace
}  // namespace foothill::test
