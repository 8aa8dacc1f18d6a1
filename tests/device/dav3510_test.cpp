// Where the memory API of dav-3510 differs from that of dav-2201.
#include <cmath>
#include <limits>

#include "device/harness/elements.h"
#include "device/harness/targets.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::Each;
using testing::ElementsAre;
using testing::FloatNear;
using testing::IsNan;

constexpr float INF = std::numeric_limits<float>::infinity();
constexpr float TINY = 0x1p-140F;
constexpr ExpConfig KEEP_EXP{ExpAlgo::PRECISION_1ULP_FTZ_FALSE};
constexpr LnConfig KEEP_LN{LnAlgo::PRECISION_1ULP_FTZ_FALSE};
constexpr SqrtConfig KEEP_SQRT{SqrtAlgo::PRECISION_0ULP_FTZ_FALSE};
constexpr DivConfig KEEP_DIV{DivAlgo::PRECISION_0ULP_FTZ_FALSE};

FOOTHILL_SUITE_ON_EVERY_TARGET(Dav3510Floats);

TEST_P(Dav3510Floats, SubnormalsAreZeroByDefault) {
    EXPECT_THAT(Computed<float>({TINY, -TINY, 1, NAN}, {}, CALL(Ln(d, a, n))), ElementsAre(-INF, -INF, 0, IsNan()));
    EXPECT_THAT(Computed<float>({TINY, 0x1p-126F}, {}, CALL(Sqrt(d, a, 2, 1, {}))), ElementsAre(0, 0x1p-63F));
    EXPECT_THAT(Computed<float>({-100, 0}, {}, CALL(Exp(d, a, n))), ElementsAre(0, 1));
    EXPECT_THAT(Computed<float>({TINY, 0x1p-100F, 0x1p-100F, 6}, {0x1p-100F, -TINY, 0x1p40F, 3}, CALL(Div(d, a, b, n))),
                ElementsAre(0, -INF, 0, 2));
    EXPECT_THAT(Computed<half>({0x1p-20F, 1}, {}, CALL(Ln(d, a, n))), ElementsAre(-INF, 0));
    EXPECT_THAT(Computed<half>({-12, 0}, {}, CALL(Exp(d, a, n))), ElementsAre(0, 1));
    EXPECT_THAT(Computed<float>({TINY}, {TINY}, CALL(Add(d, a, b, n))), ElementsAre(2 * TINY));
}

TEST_P(Dav3510Floats, AConfigKeepsSubnormals) {
    EXPECT_THAT(Computed<float>({TINY}, {}, CALL(Ln<float, KEEP_LN>(d, a, n))),
                ElementsAre(FloatNear(-97.0406053F, 1e-5F)));
    EXPECT_THAT(Computed<float>({TINY}, {}, CALL(Sqrt<float, true, KEEP_SQRT>(d, a, 1, 1, {}))), ElementsAre(0x1p-70F));
    EXPECT_THAT(Computed<float>({-100}, {}, CALL(Exp<float, KEEP_EXP>(d, a, n))),
                ElementsAre(FloatNear(3.72e-44F, 2e-45F)));
    EXPECT_THAT(Computed<float>({TINY}, {2}, CALL(Div<float, KEEP_DIV>(d, a, b, n))), ElementsAre(0x1p-141F));
}

TEST_P(Dav3510Floats, HalfAndBfloat16CastToEachOther) {
    const std::vector<half> x{1 + 0x1p-8F, -1 - 0x1p-10F};
    EXPECT_THAT(Computed<bfloat16_t>(2, x, {}, CALL(Cast(d, a, RoundMode::CAST_RINT, n))), ElementsAre(1, -1));
    EXPECT_THAT(Computed<bfloat16_t>(2, x, {}, CALL(Cast(d, a, RoundMode::CAST_ROUND, n))),
                ElementsAre(1 + 0x1p-7F, -1));
    EXPECT_THAT(Computed<bfloat16_t>(2, x, {}, CALL(Cast(d, a, RoundMode::CAST_FLOOR, n))),
                ElementsAre(1, -1 - 0x1p-7F));
    const std::vector<bfloat16_t> y{1e6F, 0x1p-30F};
    EXPECT_THAT(Computed<half>(2, y, {}, CALL(Cast(d, a, RoundMode::CAST_TRUNC, n))), ElementsAre(65504, 0));
    EXPECT_THAT(Computed<half>(2, y, {}, CALL(Cast(d, a, RoundMode::CAST_CEIL, n))), ElementsAre(INF, 0x1p-24F));
}

TEST(Dav3510, LogarithmsOfHalvesWorkInFloatWithNoScratch) {
    const auto x = Listed<half>(1200, [](int i) { return i % 2 == 0 ? 1000 : 0x1p-20; });
    const auto exhaustUb = [] { LocalMemAllocator().Alloc<uint8_t>(GetUBSizeInBytes() - 96 * 1024); };
    EXPECT_EQ(Computed(x, {}, CALL(exhaustUb(), Log2(d, a))),
              Listed<half>(1200, [](int i) { return i % 2 == 0 ? std::log2(1000) : -20; }));
    EXPECT_EQ(Computed(x, {}, CALL(Log10(d, a))),
              Listed<half>(1200, [](int i) { return i % 2 == 0 ? 3 : std::log10(0x1p-20); }));
}

template <typename T>
class Dav3510Integers : public testing::Test {};
using Integers = testing::Types<int8_t, uint8_t, uint16_t, uint32_t, int64_t, uint64_t>;
TYPED_TEST_SUITE(Dav3510Integers, Integers);

TYPED_TEST(Dav3510Integers, HaveArithmeticThatWraps) {
    using T = TypeParam;
    using List = std::vector<T>;
    constexpr T TOP = std::numeric_limits<T>::max();
    constexpr T BOTTOM = std::numeric_limits<T>::min();
    const List x{12, TOP, BOTTOM};
    const List y{5, 1, 1};
    EXPECT_EQ(Computed(x, y, CALL(Add(d, a, b, n))), (List{17, BOTTOM, BOTTOM + 1}));
    EXPECT_EQ(Computed(x, y, CALL(Sub(d, a, b, n))), (List{7, TOP - 1, TOP}));
    EXPECT_EQ(Computed(x, y, CALL(Max(d, a, b, n))), (List{12, TOP, 1}));
    EXPECT_EQ(Computed(x, y, CALL(Min(d, a, b, n))), (List{5, 1, BOTTOM}));
    EXPECT_EQ(Computed(x, y, CALL(And(d, a, b, n))), (List{4, 1, 0}));
    EXPECT_EQ(Computed(x, y, CALL(Or(d, a, b, n))), (List{13, TOP, BOTTOM + 1}));
    EXPECT_EQ(Computed(x, y, CALL(Not(d, a, n))), (List{static_cast<T>(-13), BOTTOM, TOP}));
    EXPECT_EQ(Computed(x, y, CALL(ShiftRight(d, a, T{2}, n))), (List{3, TOP / 4, BOTTOM / 4}));
    EXPECT_EQ(Computed(x, y, CALL(ShiftLeft(d, a, T{1}, n))), (List{24, TOP - 1, BOTTOM}));
    EXPECT_EQ(Computed(x, y, CALL(ShiftRight(d, a, T{100}, n))), (List{0, 0, std::is_signed_v<T> ? -1 : 0}));
    EXPECT_THAT(Computed(x, y, CALL(ShiftLeft(d, a, T{100}, n))), Each(0));
    EXPECT_EQ(Computed(x, y, CALL(Duplicate(d, TOP, 2))), (List{TOP, TOP, 0}));
    EXPECT_EQ(Computed(x, y, CALL(Copy(d, a, 2))), (List{12, TOP, 0}));
    if constexpr (sizeof(T) > 1) {
        EXPECT_EQ(Computed(x, y, CALL(Mul(d, a, b, n))), (List{60, TOP, BOTTOM}));
        EXPECT_EQ(Computed(x, y, CALL(Div(d, a, b, n))), (List{2, TOP, BOTTOM}));
    }
}

TYPED_TEST(Dav3510Integers, CompareAndSelect) {
    using T = TypeParam;
    const auto x =
        Listed<T>(512, [](int i) { return i % 8 == 7 ? std::numeric_limits<T>::max() : static_cast<T>(i % 8); });
    const std::vector<T> threes(512, 3);
    EXPECT_THAT(Computed<uint8_t>(64, x, threes, CALL(Compare(d, a, b, CMPMODE::GT, n))), Each(0xF0));
    EXPECT_THAT(Computed<uint8_t>(64, x, threes, CALL(Compares(d, a, T{3}, CMPMODE::LE, n))), Each(0x0F));
    const auto bits = [] { return Ub<uint8_t>(100 * 1024); };
    EXPECT_EQ(
        Computed(x, threes, CALL(bits() = a < b, Select(d, bits(), a, b, SELMODE::VSEL_TENSOR_TENSOR_MODE, n - 1))),
        Listed<T>(512, [](int i) { return i == 511 ? 0 : std::min(i % 8, 3); }));
    EXPECT_EQ(
        Computed(x, threes, CALL(bits() = a < b, Select(d, bits(), a, T{9}, SELMODE::VSEL_TENSOR_SCALAR_MODE, n))),
        Listed<T>(512, [](int i) { return i % 8 < 3 ? i % 8 : 9; }));
}

TEST(Dav3510, HasFurtherOperationsOnLongIntegers) {
    constexpr int64_t BIG = int64_t{1} << 40;
    constexpr int64_t LEAST = std::numeric_limits<int64_t>::min();
    const std::vector<int64_t> x{-BIG, 7};
    EXPECT_THAT(Computed(x, x, CALL(Abs(d, a, n))), ElementsAre(BIG, 7));
    EXPECT_THAT(Computed(x, x, CALL(Relu(d, a, n))), ElementsAre(0, 7));
    EXPECT_THAT(Computed(x, x, CALL(AddRelu(d, a, b, n))), ElementsAre(0, 14));
    EXPECT_THAT(Computed<int64_t>(2, x, x, CALL(Axpy(d, a, int64_t{3}, n)), 1), ElementsAre(1 - 3 * BIG, 22));
    EXPECT_THAT(Computed<int64_t>(2, x, x, CALL(FusedMulAdd(d, a, b, n)), 2), ElementsAre(-3 * BIG, 21));
    EXPECT_THAT(Computed<int64_t>({-7, LEAST, 5}, {2, -1, 0}, CALL(Div(d, a, b, n))), ElementsAre(-3, LEAST, -1));
    const auto ramp = Listed<int64_t>(70, [](int i) { return BIG + i; });
    EXPECT_EQ(Computed(ramp, {}, CALL(CreateVecIndex(d, BIG, n))), ramp);
    EXPECT_EQ(Computed(ramp, {}, CALL(Arange<int64_t>(d, BIG, 1, n))), ramp);
    EXPECT_THAT(Computed<int64_t>(2, ramp, {(int64_t{16} << 32) + 40},
                                  CALL(Gather(d, a, b.template ReinterpretCast<uint32_t>(), 8, 2))),
                ElementsAre(BIG + 6, BIG + 3));
    EXPECT_THAT(Launch([] { ShiftLeft(Ub<int32_t>(), Ub<int32_t>(), -1, 8); }), Traps("no negative number of bits"));
}

TEST(Dav3510, HasArithmeticOnBfloat16) {
    const std::vector<bfloat16_t> x{256, 256, NAN};
    const std::vector<bfloat16_t> y{1, 3, 1};
    EXPECT_THAT(Computed(x, y, CALL(Add(d, a, b, 2, 1, {}))), ElementsAre(256, 260, 0));
    EXPECT_THAT(Computed(x, y, CALL(Muls(d, b, bfloat16_t{0.5F}, n))), ElementsAre(0.5, 1.5, 0.5));
    const auto least = Computed(x, y, CALL(Min(d, b, a, n)));
    EXPECT_THAT(std::vector<float>(least.begin(), least.end()), ElementsAre(1, 3, IsNan()));
    EXPECT_THAT(Computed<float>({-0x1.FFFFFEp1F}, {}, CALL(Not(d, a, n))), ElementsAre(1));
}

template <typename Dst, typename Src>
std::vector<Dst> Converted(const std::vector<Src>& values) {
    return Computed<Dst>(values.size(), values, {}, CALL(Cast(d, a, RoundMode::CAST_NONE, n)));
}

TEST(Dav3510, CastsBetweenIntegersSaturate) {
    EXPECT_THAT((Converted<int32_t, int8_t>({-128, 127})), ElementsAre(-128, 127));
    EXPECT_THAT((Converted<uint32_t, uint8_t>({255, 0})), ElementsAre(255, 0));
    EXPECT_THAT((Converted<uint32_t, int16_t>({-5, 300})), ElementsAre(0, 300));
    EXPECT_THAT((Converted<uint8_t, uint16_t>({65535, 9})), ElementsAre(255, 9));
    EXPECT_THAT((Converted<uint16_t, int32_t>({-1, 70000, 40000})), ElementsAre(0, 65535, 40000));
    EXPECT_THAT((Converted<int16_t, uint32_t>({0xFFFFFFFF, 9})), ElementsAre(32767, 9));
    EXPECT_THAT(Computed<bfloat16_t>(2, std::vector<uint8_t>{0x78}, {},
                                     CALL(Cast(d, a.template ReinterpretCast<int4b_t>(), RoundMode::CAST_NONE, 2))),
                ElementsAre(-8, 7));
    EXPECT_THAT(Launch([] { Cast(Ub<float>(), Ub<int32_t>(), RoundMode::CAST_NONE, 8); }), Traps("with CAST_NONE"));
}

TEST(Dav3510, ComparisonsHeedTheMaskAndFindNan) {
    const auto x = Listed<float>(128, [](int i) { return i % 8 == 1 ? NAN : 0; });
    EXPECT_THAT(Computed<uint8_t>(16, x, x, CALL(Compare(d, a, b, CMPMODE::NE, n))), Each(0x02));
    EXPECT_EQ(Computed<uint8_t>(16, x, x, CALL(Compare(d, a, b, CMPMODE::EQ, 12, 2, {})), 9),
              (std::vector<uint8_t>{0xFD, 0x0D, 0, 0, 0, 0, 0, 0, 0xFD, 0x0D, 0, 0, 0, 0, 0, 0}));
}

TEST(Dav3510, MaskedGroupsReduceToTheNeutralValue) {
    const std::vector<float> x(64, 2);
    EXPECT_THAT(Computed<float>(3, x, {}, CALL(BlockReduceMax(d, a, 1, 9, 1, 1, 8)), 7), ElementsAre(2, 2, -INF));
    EXPECT_THAT(Computed<float>(3, x, {}, CALL(BlockReduceSum(d, a, 1, 9, 1, 1, 8)), 7), ElementsAre(16, 2, 0));
    EXPECT_THAT(Computed<float>(3, x, {}, CALL(PairReduceSum(d, a, 1, 3, 1, 1, 8)), 7), ElementsAre(4, 2, 0));
    EXPECT_THAT(Computed<float>(1, x, {}, CALL(ReduceMax(d, a, LocalTensor<float>(), n))), ElementsAre(2));
}

TEST(Dav3510, SumsFoldAFewRepeatsByLanesAndMoreAsATree) {
    // 2^24 swallows a 1, but not a 2.
    std::vector<float> x(128);
    x[0] = 0x1p24F;
    x[1] = x[65] = 1;
    EXPECT_THAT(Computed<float>(1, x, {}, CALL(ReduceSum(d, a, b, n))), ElementsAre(0x1p24F + 2));
    x.assign(512, 0);
    x[0] = 0x1p24F;
    x[128] = x[192] = 1;
    EXPECT_THAT(Computed<float>(1, x, {}, CALL(ReduceSum(d, a, b, n))), ElementsAre(0x1p24F + 2));
}

TEST(Dav3510, BroadcastsAnyAxes) {
    const uint32_t dst[] = {2, 3, 5};
    const uint32_t src[] = {2, 1, 5};
    BroadcastTiling tiling;
    EXPECT_EQ(Computed<int64_t>(30, Listed<int64_t>(10, [](int i) { return i; }), {},
                                CALL(GetBroadcastTilingInfo<int64_t>(3, dst, src, false, tiling),
                                     Broadcast<int64_t>(d, a, dst, src, &tiling))),
              Listed<int64_t>(30, [](int i) { return i / 15 * 5 + i % 5; }));
}

TEST(Dav3510, AllocationsHaveNoSlack) {
    const DeviceArray<float> array(7);
    EXPECT_THAT(Launch([&] { DataCopy(Ub<float>(), array.Tensor(), 8); }), Succeeds());
    EXPECT_THAT(Launch([&] { DataCopy(Ub<float>(), array.Tensor(), 16); }), Traps("runs outside device memory"));
    EXPECT_THAT(Launch([&] { array.Tensor().GetValue(8); }), Traps("runs outside device memory"));
}

}  // namespace
}  // namespace foothill::test
