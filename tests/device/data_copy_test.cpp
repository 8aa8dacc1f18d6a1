#include <fmt/core.h>

#include "device/harness/image.h"
#include "device/harness/targets.h"
#include "device/poison.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr uint32_t GM_BYTES = 96 * 1024;
constexpr int TRIALS = 150;

uint32_t WholeBlocks(uint32_t bytes) { return (bytes + 31) / 32 * 32; }

/// All in bytes; a pitch is from start to start.
struct Rows {
    size_t count = 1;
    size_t bytes = 0;
    size_t to = 0;
    size_t toPitch = 0;
    size_t from = 0;
    size_t fromPitch = 0;
};

void CopyRows(Image& dst, const Image& src, const Rows& rows) {
    for (size_t row = 0; row < rows.count; ++row) {
        for (size_t byte = 0; byte < rows.bytes; ++byte) {
            dst.at(rows.to + row * rows.toPitch + byte) = src.at(rows.from + row * rows.fromPitch + byte);
        }
    }
}

/// A test changes `ub` and `gm` as a call should, and `Agrees` makes the call on the bytes that they held before.
class Memories {
public:
    Random random;
    Image ub = RandomImage(random);
    Image gm = RandomImage(random, GM_BYTES);

    template <typename T>
    [[nodiscard]] GlobalTensor<T> Gm(size_t byteOffset) const {
        return device_.Tensor<T>(byteOffset);
    }
    uint32_t UbOffset() { return 32 * random.Between(0, 100); }
    template <typename T>
    uint32_t GmOffset() {
        return sizeof(T) * random.Between(0, 300);
    }
    uint16_t Gap() { return random.OneIn(2) ? 0 : random.Between(1, 40); }

    testing::AssertionResult Agrees(const Kernel& kernel) {
        std::ranges::copy(gmBefore_, device_.Data());
        auto inUb = SameBytes(RunOnUb(ubBefore_, kernel), ub) << " in UB";
        auto inGm = SameBytes(device_.Values(), gm) << " in global memory";
        ub = ubBefore_;
        gm = gmBefore_;
        return inUb ? inGm : inUb;
    }

private:
    Image ubBefore_ = ub;
    Image gmBefore_ = gm;
    DeviceArray<uint8_t> device_{GM_BYTES};
};

/// `how` is a count or parameters, and `rows` its meaning without the two offsets.
template <typename T, typename How>
void ExpectEveryRoute(Memories& m, const How& how, Rows rows) {
    rows.to = m.UbOffset();
    rows.from = m.GmOffset<T>();
    CopyRows(m.ub, m.gm, rows);
    ASSERT_TRUE(m.Agrees([&] { DataCopy(Ub<T>(rows.to), m.Gm<T>(rows.from), how); }));

    std::swap(rows.to, rows.from);
    CopyRows(m.gm, m.ub, rows);
    ASSERT_TRUE(m.Agrees([&] { DataCopy(m.Gm<T>(rows.to), Ub<T>(rows.from), how); }));

    rows.to = UB_BYTES / 2 + m.UbOffset();
    CopyRows(m.ub, m.ub, rows);
    ASSERT_TRUE(m.Agrees([&] { DataCopy(Ub<T>(rows.to), Ub<T>(rows.from), how); }));
}

template <typename T>
void ExpectCountsRoundDown() {
    Memories m;
    for (const uint32_t count : {0, 1, 7, 8, 17, 31, 32, 33, 64, 100, 255, 256, 1000, 1024, 2049, 5000}) {
        SCOPED_TRACE(count);
        ExpectEveryRoute<T>(m, count, {.bytes = count * kernel::BITS_OF<T> / 256 * 32});
    }
}

DataCopyExtParams RandomPadParams(Memories& m, uint32_t elementBytes) {
    const uint32_t elements = m.random.Between(0, m.random.OneIn(4) ? 300 : 40);
    return {static_cast<uint16_t>(m.random.Between(0, 6)), elements * elementBytes, m.Gap(), m.Gap(), 0};
}

DataCopyParams Narrowed(const DataCopyExtParams& params) {
    return DataCopyParams(params.blockCount, params.blockLen, params.srcStride, params.dstStride);
}

std::string Describe(const DataCopyExtParams& params) {
    return fmt::format("{} blocks of {} with gaps {} and {}", params.blockCount, params.blockLen, params.srcStride,
                       params.dstStride);
}

struct PaddedLoad {
    DataCopyExtParams params;
    uint32_t to;
    uint32_t from;
    uint32_t elementBytes;
    uint32_t leftBytes;
    uint32_t rightBytes;
    uint64_t value;
};

void ModelPaddedLoad(Memories& m, const PaddedLoad& load) {
    const DataCopyExtParams& params = load.params;
    const uint32_t padded = WholeBlocks(load.leftBytes + params.blockLen + load.rightBytes);
    for (uint32_t block = 0; params.blockLen != 0 && block < params.blockCount; ++block) {
        const size_t to = load.to + block * (padded + 32 * params.dstStride);
        const size_t from = load.from + block * (params.blockLen + params.srcStride);
        for (uint32_t byte = 0; byte < padded; ++byte) {
            const uint32_t part = byte % load.elementBytes;
            m.ub.at(to + byte) = load.leftBytes + load.rightBytes == 0 ? m.gm.at(from + part) : load.value >> 8 * part;
        }
        CopyRows(m.ub, m.gm, {.bytes = params.blockLen, .to = to + load.leftBytes, .from = from});
    }
}

template <typename T>
void ExpectPaddedLoads() {
    Memories m;
    for (int trial = 0; trial < TRIALS; ++trial) {
        const DataCopyExtParams params = RandomPadParams(m, sizeof(T));
        const auto padding = [&] { return m.random.OneIn(2) ? 0 : m.random.Between(0, 32 / sizeof(T)); };
        const uint8_t left = padding();
        const uint8_t right = padding();
        const bool isPad = m.random.OneIn(2);
        const bool presets = m.random.OneIn(2);
        const bool extended = m.random.OneIn(2);
        const T own = sizeof(T) == 8 ? 0 : static_cast<T>(m.random.Next());
        const T preset = static_cast<T>(m.random.Next());
        const T otherwise = presets ? preset : static_cast<T>(0x0101010101010101U * device::POISON_BYTE);
        const PaddedLoad load{.params = params,
                              .to = m.UbOffset(),
                              .from = m.GmOffset<uint8_t>(),
                              .elementBytes = sizeof(T),
                              .leftBytes = static_cast<uint32_t>(left * sizeof(T)),
                              .rightBytes = static_cast<uint32_t>(right * sizeof(T)),
                              .value = isPad ? own : otherwise};
        ModelPaddedLoad(m, load);
        const auto kernel = [&] {
            if (presets) {
                SetPadValue(preset);
            }
            if (extended) {
                DataCopyPad(Ub<T>(load.to), m.Gm<T>(load.from), params, {isPad, left, right, own});
            } else {
                DataCopyPad(Ub<T>(load.to), m.Gm<T>(load.from), Narrowed(params), {isPad, left, right, own});
            }
        };
        ASSERT_TRUE(m.Agrees(kernel)) << Describe(params) << ", padded by " << +left << " and " << +right;
    }
}

template <typename T>
void ExpectExactStores() {
    Memories m;
    for (int trial = 0; trial < TRIALS; ++trial) {
        const DataCopyExtParams params = RandomPadParams(m, sizeof(T));
        const Rows rows{.count = params.blockCount,
                        .bytes = params.blockLen,
                        .to = m.GmOffset<uint8_t>(),
                        .toPitch = params.blockLen + params.dstStride,
                        .from = m.UbOffset(),
                        .fromPitch = WholeBlocks(params.blockLen) + 32 * params.srcStride};
        CopyRows(m.gm, m.ub, rows);
        const auto kernel = [&] {
            if (trial % 2 == 0) {
                DataCopyPad(m.Gm<T>(rows.to), Ub<T>(rows.from), params);
            } else {
                DataCopyPad(m.Gm<T>(rows.to), Ub<T>(rows.from), Narrowed(params));
            }
        };
        ASSERT_TRUE(m.Agrees(kernel)) << Describe(params);
    }
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Copies);

TEST_P(Copies, ACountRoundsDownToWholeBlocks) {
    ExpectCountsRoundDown<int4b_t>();
    ExpectCountsRoundDown<int8_t>();
    ExpectCountsRoundDown<bfloat16_t>();
    ExpectCountsRoundDown<float>();
    ExpectCountsRoundDown<double>();
}

TEST_P(Copies, LengthsAndGapsCountBlocks) {
    Memories m;
    for (int trial = 0; trial < TRIALS; ++trial) {
        const DataCopyParams params(m.random.Between(0, 6), m.random.Between(0, 50), m.Gap(), m.Gap());
        ExpectEveryRoute<half>(m, params,
                               {.count = params.blockCount,
                                .bytes = size_t{32} * params.blockLen,
                                .toPitch = size_t{32} * (params.blockLen + params.dstGap),
                                .fromPitch = size_t{32} * (params.blockLen + params.srcGap)});
    }
}

TEST_P(Copies, APaddedLoadFillsWholeBlocks) {
    ExpectPaddedLoads<uint8_t>();
    ExpectPaddedLoads<uint16_t>();
    ExpectPaddedLoads<uint32_t>();
    ExpectPaddedLoads<uint64_t>();
}

TEST_P(Copies, APaddedStoreWritesExactlyItsBytes) {
    ExpectExactStores<uint8_t>();
    ExpectExactStores<float>();
}

TEST_P(Copies, StoresToARegionLargerThanTheHostsCacheAreExactToo) {
    constexpr size_t WINDOW = 32 * 1024;
    const DeviceArray<uint8_t> large(size_t{32} << 20);
    Random random;
    const Image ub = RandomImage(random);
    for (int trial = 0; trial < TRIALS; ++trial) {
        const uint32_t gap = random.OneIn(2) ? 0 : random.Between(1, 100);
        const uint32_t bytes = random.OneIn(2) ? 32 * random.Between(30, 100) : random.Between(1000, 3000);
        const DataCopyExtParams params(random.Between(1, 4), bytes, 0, gap, 0);
        const Rows rows{.count = params.blockCount,
                        .bytes = bytes,
                        .to = random.Between(0, 128),
                        .toPitch = bytes + gap,
                        .fromPitch = WholeBlocks(bytes)};
        Image expected(WINDOW);
        std::ranges::copy(expected, large.Data());
        CopyRows(expected, ub, rows);
        RunOnUb(ub, [&] { DataCopyPad(large.Tensor(rows.to), Ub<uint8_t>(), params); });
        ASSERT_TRUE(SameBytes({large.Data(), large.Data() + WINDOW}, expected)) << Describe(params);
    }
}

TEST(CopyLimits, TheMostBlocksAndTheLongestGapsAreAllowed) {
    Memories m;
    CopyRows(m.gm, m.ub, {.count = 4095, .bytes = 3, .toPitch = 4, .fromPitch = 32});
    EXPECT_TRUE(m.Agrees([&] { DataCopyPad(m.Gm<int8_t>(0), Ub<int8_t>(), DataCopyExtParams{4095, 3, 0, 1, 0}); }));
    CopyRows(m.ub, m.gm, {.bytes = 32});
    EXPECT_TRUE(m.Agrees([&] { DataCopy(Ub<int8_t>(), m.Gm<int8_t>(0), DataCopyParams{1, 1, 65535, 65535}); }));
}

TEST(CopyPadding, AFloatValueKeepsItsBits) {
    const DeviceArray<float> input(std::vector<float>{1, 2, 3});
    const DeviceArray<float> output(8);
    const Outcome outcome = Launch([&] {
        DataCopyPad(Ub<float>(), input.Tensor(), {1, 12, 0, 0, 0}, {true, 2, 1, -0.5F});
        DataCopy(output.Tensor(), Ub<float>(), 8);
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_THAT(output.Values(), testing::ElementsAre(-0.5, -0.5, 1, 2, 3, -0.5, -0.5, -0.5));
}

}  // namespace
}  // namespace foothill::test
