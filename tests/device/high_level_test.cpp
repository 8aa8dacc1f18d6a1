// The high-level calls, the host's helpers for them, and the calls that combine two steps.
#include <cmath>
#include <limits>

#include "device/chips.h"
#include "device/harness/elements.h"
#include "device/harness/numbers.h"
#include "device/harness/targets.h"
#include "tiling/tiling_api.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::Each;
using testing::ElementsAre;
using testing::IsNan;

constexpr float INF = std::numeric_limits<float>::infinity();

template <typename T, typename Call>
void ExpectLogarithms(double base, double ulps, Call call) {
    // An odd count, which takes several rounds of a small scratch.
    const auto x = Listed<T>(333, [](int i) { return std::pow(1.06, i - 150); });
    const std::vector<T> y = Computed<T>(x.size() + 1, x, {}, call, T{7});
    for (size_t i = 0; i < x.size(); ++i) {
        const double exact = std::log(static_cast<double>(x[i])) / std::log(base);
        EXPECT_LE(UlpError(TYPE<T>, kernel::BitsOfValue(y[i]), exact), ulps) << base << " of " << float{x[i]};
    }
    EXPECT_EQ(y.back(), 7);
}

template <typename T>
void ExpectEveryLogarithm(double log2Ulps) {
    const auto scratch = [] { return LocalTensor<uint8_t>(TPosition::VECCALC, 100 * 1024, 300); };
    ExpectLogarithms<T>(std::exp(1), 1, CALL(Log(d, a)));
    ExpectLogarithms<T>(std::exp(1), 1, CALL(Log<T, false>(d, a, n)));
    ExpectLogarithms<T>(2, log2Ulps, CALL(Log2(d, a)));
    ExpectLogarithms<T>(2, log2Ulps, CALL(Log2(d, a, n)));
    ExpectLogarithms<T>(2, log2Ulps, CALL(Log2(d, a, scratch())));
    ExpectLogarithms<T>(2, log2Ulps, CALL(Log2(d, a, scratch(), n)));
    ExpectLogarithms<T>(10, 3, CALL(Log10(d, a)));
    ExpectLogarithms<T>(10, 3, CALL(Log10(d, a, n)));
}

TEST(Log, EveryFormMatchesTheCLibraryForFloats) { ExpectEveryLogarithm<float>(3); }

TEST(Log, EveryFormMatchesTheCLibraryForHalvesAndLog2WorksInFloat) { ExpectEveryLogarithm<half>(0.501); }

TEST(Log, GivesTheSpecialValues) {
    EXPECT_THAT(Computed<float>({0, 1, INF, -1}, {}, CALL(Log2(d, a))), ElementsAre(-INF, 0, INF, IsNan()));
}

TEST(Log, Log2OfHalvesStaysInItsScratchAndNeedsARepeatOfIt) {
    const std::vector<half> eights(200, 8);
    // The destination is the call's neighbour here: only its first 256 bytes are scratch.
    const auto after = Computed<uint8_t>(512, eights, eights, CALL(Log2(b, a, (d.SetSize(256), d))), 9);
    EXPECT_THAT(std::vector(after.begin() + 256, after.end()), Each(9));
    EXPECT_THAT(Launch([] { Log2(Ub<half>(), Ub<half>(64), LocalTensor<uint8_t>(TPosition::VECCALC, 128, 224), 8); }),
                Traps("at least 256 bytes of scratch"));
    EXPECT_THAT(Launch([] {
                    LocalMemAllocator().Alloc<uint8_t>(UB_BYTES - 256);
                    Log2(Ub<half>(), Ub<half>(64), 8);
                }),
                Traps("at least 256 bytes of scratch"));
}

TEST(ScratchSizes, OnlyLog2OfHalvesGrowsWithTheShape) {
    const auto sizes = [](auto query, const auto&... arguments) {
        std::pair<uint32_t, uint32_t> result{99, 99};
        query(arguments..., result.first, result.second);
        return result;
    };
    using testing::Pair;
    const TensorShape shape({8, 128});
    EXPECT_THAT(sizes(GetLog2MaxMinTmpSize, shape, 2, false), Pair(4096, 256));
    EXPECT_THAT(sizes(GetLog2MaxMinTmpSize, TensorShape({3}), 2, false), Pair(256, 256));
    EXPECT_THAT(sizes(GetLog2MaxMinTmpSize, shape, 4, false), Pair(0, 0));
    EXPECT_THAT(sizes(GetLogMaxMinTmpSize, shape, 2, false), Pair(0, 0));
    EXPECT_THAT(sizes(GetLog10MaxMinTmpSize, shape, 2, false), Pair(0, 0));
    EXPECT_THAT(sizes(GetLog2TmpBufferFactorSize, 2), Pair(2, 0));
    EXPECT_THAT(sizes(GetLog2TmpBufferFactorSize, 4), Pair(0, 0));
    EXPECT_THAT(sizes(GetLogTmpBufferFactorSize, 2), Pair(0, 0));
    EXPECT_THAT(sizes(GetLog10TmpBufferFactorSize, 2), Pair(0, 0));
    EXPECT_THAT(sizes(GetArangeMaxMinTmpSize), Pair(0, 0));
    const fe::PlatFormInfos platform(device::DefaultChip());
    EXPECT_THAT(sizes(GetBroadCastMaxMinTmpSize, platform_ascendc::PlatformAscendC(&platform), shape, shape, 2, false),
                Pair(32, 32));
}

template <typename T>
void ExpectProgressions() {
    for (const int count : {1, 7, 16, 17, 64, 129, 600}) {
        EXPECT_EQ(Computed<T>(count + 1, std::vector<T>(), {}, CALL(Arange<T>(d, -20, 3, count)), T{5}),
                  Listed<T>(count + 1, [&](int i) { return i < count ? 3 * i - 20 : 5; }));
    }
}

TEST(Arange, WritesExactlyCountTerms) {
    ExpectProgressions<half>();
    ExpectProgressions<float>();
    ExpectProgressions<int16_t>();
    ExpectProgressions<int32_t>();
    EXPECT_THAT(Computed<int16_t>({0, 0}, {}, CALL(ArithProgression<int16_t>(d, 32767, 1, n))),
                ElementsAre(32767, -32768));
    EXPECT_THAT(Launch([] { Arange(Ub<float>(), 0.0F, 1.0F, 0); }), Traps("count above 0"));
    EXPECT_THAT(Launch([] { Arange(Ub<float>(), 0.0F, 1.0F, 1 << 30); }), Traps("Arange dst is out of range"));
}

template <typename T>
void ExpectBroadcasts() {
    const auto src = Listed<T>(64, [](int i) { return i + 1; });
    for (const uint32_t length : {1, 3, 32, 45, 64}) {
        const uint32_t shape[] = {5, length};
        const uint32_t column[] = {5, 1};
        const uint32_t row[] = {1, length};
        const int size = 5 * static_cast<int>(length);
        EXPECT_EQ(Computed<T>(size + 1, src, {}, CALL(Broadcast<T, 2, 1>(d, a, shape, column))),
                  Listed<T>(size + 1, [&](int i) { return i < size ? i / length + 1 : 0; }));
        EXPECT_EQ(Computed<T>(length + 1, src, {}, CALL(BroadCast<T, 1, 0>(d, a, &length, row, Ub<uint8_t>()))),
                  Listed<T>(length + 1, [&](uint32_t i) { return i < length ? 1 : 0; }));
        if (length % 32 == 0) {
            EXPECT_EQ(Computed<T>(size + 1, src, {}, CALL(Broadcast<T, 2, 0>(d, a, shape, row))),
                      Listed<T>(size + 1, [&](int i) { return i < size ? i % length + 1 : 0; }));
        }
    }
}

TEST(Broadcast, RepeatsEitherAxis) {
    ExpectBroadcasts<int8_t>();
    ExpectBroadcasts<bfloat16_t>();
    ExpectBroadcasts<float>();
}

TEST(Broadcast, RefusesShapesThatTheChipDoes) {
    const auto run = [](std::array<uint32_t, 2> dst, std::array<uint32_t, 2> src) {
        return Launch([&] { Broadcast<float, 2, 0>(Ub<float>(1024), Ub<float>(), dst.data(), src.data()); });
    };
    EXPECT_THAT(run({4, 8}, {2, 8}), Traps("every length is 1 or that of dstShape"));
    EXPECT_THAT(run({4, 8}, {4, 1}), Traps("differ only on its axis"));
    EXPECT_THAT(run({4, 5}, {1, 5}), Traps("multiple of 32 bytes"));
    EXPECT_THAT(run({1U << 31, 8}, {1, 8}), Traps("Broadcast dst is out of range"));
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Rectifiers);

template <typename T>
void ExpectRectified() {
    const auto x = Listed<T>(150, [](int i) { return i - 70; });
    const auto y = Listed<T>(150, [](int i) { return i % 7; });
    EXPECT_EQ(Computed(x, y, CALL(AddRelu(d, a, b, n))),
              Listed<T>(150, [](int i) { return std::max(i - 70 + i % 7, 0); }));
    EXPECT_EQ(Computed(x, y, CALL(SubRelu(d, b, a, 9, 1, {}))),
              Listed<T>(150, [](int i) { return i < 9 ? i % 7 - i + 70 : 0; }));
    EXPECT_EQ(Computed(x, y, CALL(SubRelu(d, a, b, n))),
              Listed<T>(150, [](int i) { return std::max(i - 70 - i % 7, 0); }));
    if constexpr (!std::is_integral_v<T>) {
        EXPECT_EQ(Computed(x, y, CALL(LeakyRelu(d, a, T{0.25F}, n))),
                  Listed<T>(150, [](int i) { return (i - 70) * (i < 70 ? 0.25 : 1); }));
    }
}

TEST_P(Rectifiers, ClipOrScaleWhatIsNegative) {
    ExpectRectified<half>();
    ExpectRectified<float>();
    ExpectRectified<int16_t>();
    EXPECT_THAT(Computed<float>({NAN, -INF}, {}, CALL(LeakyRelu(d, a, 2.0F, n))), ElementsAre(IsNan(), -INF));
}

TEST(Operators, CoverTheWholeTensor) {
    const std::vector<float> x{6, 1};
    const std::vector<float> y{3, 4};
    EXPECT_THAT(Computed(x, y, CALL(d = a + b)), ElementsAre(9, 5));
    EXPECT_THAT(Computed(x, y, CALL(d = a - b)), ElementsAre(3, -3));
    EXPECT_THAT(Computed(x, y, CALL(d = a * b)), ElementsAre(18, 4));
    EXPECT_THAT(Computed(x, y, CALL(d = a / b)), ElementsAre(2, 0.25));
    EXPECT_THAT(Computed<int16_t>({6}, {3}, CALL(d = a & b)), ElementsAre(2));
    EXPECT_THAT(Computed<int16_t>({6}, {3}, CALL(d = a | b)), ElementsAre(7));

    const auto ramp = Listed<float>(64, [](int i) { return i % 8; });
    const std::vector<float> threes(64, 3);
    EXPECT_THAT(Computed<uint8_t>(8, ramp, threes, CALL(d = a < b)), Each(0x07));
    EXPECT_THAT(Computed<uint8_t>(8, ramp, threes, CALL(d = a <= b)), Each(0x0F));
    EXPECT_THAT(Computed<uint8_t>(8, ramp, threes, CALL(d = a == b)), Each(0x08));
    EXPECT_THAT(Computed<uint8_t>(8, ramp, threes, CALL(d = a != b)), Each(0xF7));
    EXPECT_THAT(Computed<uint8_t>(8, ramp, threes, CALL(d = a >= b)), Each(0xF8));
    EXPECT_THAT(Computed<uint8_t>(8, ramp, threes, CALL(d = a > b)), Each(0xF0));
}

BEGIN_TILING_DATA_DEF(InnerTiling)  // NOLINT(clang-diagnostic-unused-const-variable)
TILING_DATA_FIELD_DEF_ARR(uint16_t, 3, lengths);
END_TILING_DATA_DEF;

BEGIN_TILING_DATA_DEF(OuterTiling)  // NOLINT(clang-diagnostic-unused-const-variable)
TILING_DATA_FIELD_DEF(uint8_t, flag);
TILING_DATA_FIELD_DEF(uint16_t, count);
TILING_DATA_FIELD_DEF_STRUCT(InnerTiling, inner);
END_TILING_DATA_DEF;
REGISTER_TILING_DATA_CLASS(Probe, OuterTiling)

TEST(TilingData, IsSavedWithEachFieldAligned) {
    OuterTiling tiling;
    const uint16_t lengths[] = {3, 4, 5};
    tiling.set_flag(1);
    tiling.set_count(0x0207);
    tiling.inner.set_lengths(lengths);
    EXPECT_EQ(tiling.get_count(), 0x0207);
    EXPECT_EQ(tiling.inner.get_lengths()[2], 5);
    ASSERT_EQ(tiling.GetDataSize(), 16);

    std::vector<uint8_t> bytes(17, 9);
    testing::internal::CaptureStderr();
    tiling.SaveToBuffer(bytes.data(), 8);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("needs 16 bytes, and is given 8"));
    EXPECT_THAT(bytes, Each(9));
    tiling.SaveToBuffer(bytes.data(), bytes.size());
    const auto pad = testing::_;
    EXPECT_THAT(bytes, ElementsAre(1, pad, 7, 2, pad, pad, pad, pad, 3, 0, 4, 0, 5, 0, pad, pad, 9));
}

}  // namespace
}  // namespace foothill::test
