// The high-level calls, types and options that only dav-3510 has.
#include "high_level/accuracy.h"
#include "high_level/matrix.h"
#include "tiling/tiling_api.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr SinConfig ANY_ANGLE{SinAlgo::RADIAN_REDUCTION};

TEST(Dav3510, SinesAndCosinesTakeAnyMagnitude) {
    Numbers x = Awkward(F32);
    // The float that is nearest to a multiple of π/2, and its double.
    x.insert(x.end(), {0x1.f37c8ap+95, 0x1.f37c8ap+96});
    ExpectAccurate({"Sin", EXACT(std::sin(x)), 4}, F32, x, {}, BODY(Sin<float, false, ANY_ANGLE>(t[0], t[1])));
    ExpectAccurate({"SinCos", EXACT(std::cos(x)), 4}, F32, x, {}, BODY(SinCos(t[3], t[0], t[1], x.size())));
}

TEST(Dav3510, CallsLeaveTheFreePartOfUbAlone) {
    const Numbers x = Uniform(F16, 999, -20, 20);
    ExpectAccurate({"Silu", EXACT(x / (1 + std::exp(-x))), 0}, F16, x, {}, [](const Tensors& t) {
        LocalTensor<float> free;
        PopStackBuffer<float, TPosition::VECCALC>(free);
        std::memset(free.Address(), 7, free.GetLength());
        Silu(t.Half(0), t.Half(1), 999);
        EXPECT_EQ(std::count(free.Address(), free.Address() + free.GetLength(), 7), free.GetLength());
    });
    ExpectAccurate({"Rint", EXACT(std::nearbyint(x) + 0), 0}, F16, x, {},
                   BODY(Rint(t.Half(0), t.Half(1), t.Bytes(3), 999)), 0);
}

TEST(Dav3510, HypotAndFmaNeitherOverflowNorCancel) {
    const auto [x, y] = AwkwardPairs(F32);
    const Accuracy hypot{"Hypot", EXACT(std::hypot(x, y)), 2};
    ExpectAccurate(hypot, F32, x, y, BODY(Hypot(t[0], t[1], t[2])));
    const Numbers a = Uniform(F32, 5000, -3, 3);
    const Numbers b = Uniform(F32, 5000, -3, 3, 2);
    ExpectAccurate(hypot, F32, a, b, BODY(Hypot(t[0], t[1], t[2], 5000)));
    ExpectAccurate({"Fma", EXACT(std::fma(x, y, x)), 1}, F32, a, b, BODY(Fma(t[0], t[1], t[2], t[1], 5000)));
    EXPECT_ALL_NEAR(Result({Out(F32, 2), In(F32, {1 + 0x1p-23, INF}), In(F32, {-1 - 0x1p-22, 1})},
                           BODY(Fma(t[0], t[1], t[1], t[2], 2))),
                    {0x1p-46, INF});
}

TEST(Dav3510, ClassifiesNumbers) {
    const Numbers x{0, -1, INF, -INF, NAN};
    const auto got =
        Results({Out(Type::U8, 5), Out(F16, 5), Out(Type::U8, 5), In(F32, x), In(F16, x), In(Type::BF16, x)},
                BODY(IsNan(t.At<bool>(0), t[3], 5); IsInf(t.Half(1), t.Half(4), 5);
                     IsFinite(t.At<bool>(2), t.At<bfloat16_t>(5), 5)));
    EXPECT_EQ(std::vector(got.begin(), got.begin() + 3),
              (std::vector<Numbers>{{0, 0, 0, 0, 1}, {0, 0, 1, 1, 0}, {1, 1, 0, 0, 0}}));
}

template <typename T>
void ExpectLogic(double large) {
    constexpr Type TYPE = kernel::TypeOf<T>();
    const Buffer truths = Out(Type::U8, 5);
    const Buffer values = Out(TYPE, 5);
    const auto got = Results({In(TYPE, {0, -0.0, large, -large, 2}), In(TYPE, {0, 3, 0, 1, large}), truths, truths,
                              truths, truths, truths, values, values},
                             [](const Tensors& t) {
                                 LogicalAnd(t.At<bool>(2), t.At<T>(0), t.At<T>(1), 5);
                                 LogicalXor(t.At<bool>(3), t.At<T>(0), t.At<T>(1), 5);
                                 LogicalNot(t.At<bool>(4), t.At<T>(0), 5);
                                 LogicalOrs(t.At<bool>(5), t.At<T>(0), t.At<T>(1), 5);
                                 LogicalAnds(t.At<bool>(6), T(4), t.At<T>(1), 5);
                                 Where(t.At<T>(7), t.At<T>(0), T(9), t.At<bool>(3), 5);
                                 Clamp(t.At<T>(8), t.At<T>(0), T(-1), t.At<T>(1), 5);
                             });
    EXPECT_EQ(std::vector(got.begin() + 2, got.end()), (std::vector<Numbers>{{0, 0, 0, 1, 1},
                                                                             {0, 1, 1, 0, 0},
                                                                             {1, 1, 0, 0, 0},
                                                                             {0, 0, 1, 1, 1},
                                                                             {0, 1, 0, 1, 1},
                                                                             {9, 0, large, 9, 9},
                                                                             {0, 0, 0, -1, 2}}));
}

TEST(Dav3510, LogicTakesEveryWidth) {
    ExpectLogic<int8_t>(64);
    ExpectLogic<half>(256);
    ExpectLogic<float>(65536);
    ExpectLogic<int64_t>(0x1p40);
}

TEST(Dav3510, IntegersHaveBitsSignsAndPowers) {
    const Buffer bytes = Out(Type::S8, 3);
    const auto got = Results({bytes, bytes, bytes, Out(Type::S64, 3), In(Type::S8, {12, -3, 7}),
                              In(Type::S8, {10, 3, -1}), In(Type::S64, {-0x1p40, 0, 5})},
                             [](const Tensors& t) {
                                 BitwiseXor(t.At<int8_t>(0), t.At<int8_t>(4), t.At<int8_t>(5), 3);
                                 BitwiseNot(t.At<int8_t>(1), t.At<int8_t>(4), 3);
                                 Power(t.At<int8_t>(2), t.At<int8_t>(4), t.At<int8_t>(5));
                                 Sign(t.At<int64_t>(3), t.At<int64_t>(6));
                             });
    EXPECT_EQ(std::vector(got.begin(), got.begin() + 4),
              (std::vector<Numbers>{{6, -2, -8}, {-13, 2, -8}, {0, -27, 0}, {-1, 0, 1}}));
}

TEST(Dav3510, ReducesDenseRowsOfIntegers) {
    const uint32_t shape[] = {2, 3};
    const auto got =
        Results({Out(Type::S32, 2), Out(Type::S32, 3), In(Type::S32, {-1, 5, 3, 4, -9, 2})},
                BODY(ReduceMax<int32_t, Pattern::Reduce::AR>(t.At<int32_t>(0), t.At<int32_t>(2), shape, false);
                     ReduceSum<int32_t, Pattern::Reduce::RA>(t.At<int32_t>(1), t.At<int32_t>(2), shape, false)));
    EXPECT_ALL_NEAR(got[0], {5, 4});
    EXPECT_ALL_NEAR(got[1], {3, -4, 5});
}

constexpr SortConfig DESCENDING{SortType::RADIX_SORT, true};

TEST(Dav3510, SortsAnyTypeStably) {
    const auto got =
        Results({Out(Type::S64, 5), Out(Type::S64, 5), Out(Type::U32, 5), In(Type::S64, {3, -0x1p40, 3, 7, -1})},
                BODY(Sort(t.At<int64_t>(0), t.At<int64_t>(3), 5);
                     Sort<int64_t, false, DESCENDING>(t.At<int64_t>(1), t.At<uint32_t>(2), t.At<int64_t>(3), 5)));
    EXPECT_EQ(std::vector(got.begin(), got.begin() + 3),
              (std::vector<Numbers>{{-0x1p40, -1, 3, 3, 7}, {7, 3, 3, -1, -0x1p40}, {3, 0, 2, 4, 1}}));
}

TEST(Dav3510, TransposesAnyTwoOfThreeAxes) {
    ConfusionTransposeTiling tiling;
    const auto transposed = [&](TransposeType type, const std::vector<int64_t>& shape) {
        GetTransposeTilingInfo(TensorShape(shape), 0, 1, static_cast<uint32_t>(type), tiling);
        return Result({Out(Type::U8, 8), In(Type::U8, Counting(8))},
                      BODY(Transpose(t.Bytes(0), t.Bytes(1), type, tiling)));
    };
    EXPECT_ALL_NEAR(transposed(TransposeType::TRANSPOSE_ND2ND_021, {2, 2, 2}), {0, 2, 1, 3, 4, 6, 5, 7});
    EXPECT_ALL_NEAR(transposed(TransposeType::TRANSPOSE_ND2ND_102, {2, 2, 2}), {0, 1, 4, 5, 2, 3, 6, 7});
    EXPECT_ALL_NEAR(transposed(TransposeType::TRANSPOSE_ND2ND_210, {2, 2, 2}), {0, 4, 2, 6, 1, 5, 3, 7});
    EXPECT_ALL_NEAR(transposed(TransposeType::TRANSPOSE_ND2NZ_WITH_INTLV, {2, 4}), {0, 1, 4, 5, 2, 3, 6, 7});
}

TEST(Dav3510, PhiloxGivesThePublishedAnswers) {
    // Those of Random123 for a key and a counter of zeros, and of all ones. The counter then wraps.
    const auto numbers = [](uint32_t word, uint32_t key) {
        return Result({Out(Type::U32, 8)},
                      BODY(PhiloxRandom<10>(t.At<uint32_t>(0), {key, key}, {word, word, word, word}, 8)));
    };
    const Numbers zeros{0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8};
    EXPECT_ALL_NEAR(Unpadded(numbers(0, 0), 8, 4), zeros);
    EXPECT_ALL_NEAR(Unpadded(numbers(~0U, ~0U), 8, 4), {0x408F276D, 0x41C83B0E, 0xA20BC7C6, 0x6D5451FD});
    const Numbers wrapped = numbers(~0U, 0);
    EXPECT_ALL_NEAR({wrapped.begin() + 4, wrapped.end()}, zeros);
    EXPECT_EQ(Result({Out(F32, 8)}, BODY(PhiloxRandom<10>(t[0], {0, 0}, {0, 0, 0, 0}, {8, 2, 4})))[0],
              0x27E8D5 * 0x1p-23);
}

constexpr QuantizeConfig BY_ROWS{QuantizePolicy::PER_TOKEN, true, RoundMode::CAST_FLOOR};
constexpr DequantizeConfig BY_GROUPS{DequantizePolicy::PER_GROUP};
constexpr AntiQuantizeConfig BY_CHANNELS{AntiQuantizePolicy::PER_CHANNEL, true};
constexpr AscendQuantConfig DOWN_COLUMNS{false, 0};
constexpr AscendQuantPolicy GROUPS = AscendQuantPolicy::PER_GROUP;

TEST(Dav3510, QuantisesByEachPolicy) {
    const Numbers x = Uniform(Type::S8, 128, -30, 30);
    const Numbers f = Generated(64, OF(i, 0.25 * (i % 7 + 1)));
    const auto got = Results(
        {Out(Type::S8, 128), Out(F32, 128), Out(F32, 128), Out(Type::S8, 128), In(F32, x), In(Type::S8, x), In(F32, f)},
        [](const Tensors& t) {
            Quantize<BY_ROWS>(t.At<int8_t>(0), t[4], t[6], 0.5F, {2, 64});
            Dequantize<BY_GROUPS>(t[1], t[4], t[6], t[6], {2, 64, 32});
            AntiQuantize<BY_CHANNELS>(t[2], t.At<int8_t>(5), t[6], t[6], {2, 64});
            AscendQuant<int8_t, float, float, false, DOWN_COLUMNS, GROUPS>(t.At<int8_t>(3), t[4], t[6], 0.0F,
                                                                           {2, 64, 128, 32});
        });
    EXPECT_ALL_NEAR(got[0], Generated(128, OF(i, std::floor(x[i] * f[i / 64] + 0.5))));
    EXPECT_ALL_NEAR(got[1], Generated(128, OF(i, x[i] * f[i / 32])));
    EXPECT_ALL_NEAR(got[2], Generated(128, OF(i, (x[i] + f[i % 64]) * f[i % 64])));
    EXPECT_ALL_NEAR(got[3], Generated(128, OF(i, std::nearbyint(x[i] * f[i % 64]))));
}

constexpr QuantizeConfig TO_NIBBLES{QuantizePolicy::PER_GROUP, false};

TEST(Dav3510, SmallFloatsComeBackWhereTheyAreExact) {
    const Numbers x = Generated(128, OF(i, std::ldexp(i % 3 == 0 ? 1.5 : -1, static_cast<int>(i % 2))));
    // The codes 128 and 127 of fp8_e8m0_t are 2 and 1.
    const auto got = Results(
        {Out(F16, 128), Out(F16, 128), In(F16, x), Out(Type::U8, 128), Out(Type::U8, 64), In(F16, {0.5, 1, 1, 0.5}),
         In(Type::U8, {128, 127, 127, 128})},
        [](const Tensors& t) {
            AscendQuant(t.At<fp8_e4m3fn_t>(3), t.Half(2), 4.0F, 0.0F);
            AscendAntiQuant<fp8_e4m3fn_t, half, false>(t.Half(0), t.At<fp8_e4m3fn_t>(3), half(0), half(0.25), 2);
            Quantize<TO_NIBBLES>(t.At<fp4x2_e2m1_t>(4), t.Half(2), t.Half(5), t.Half(5), {2, 64, 32});
            AscendAntiQuant<fp4x2_e2m1_t, half, true>(t.Half(1), t.At<fp4x2_e2m1_t>(4), t.At<fp8_e8m0_t>(6), 64);
        });
    EXPECT_ALL_NEAR(got[0], x);
    // E2M1 has no 0.75, and rounds it to 1.
    EXPECT_ALL_NEAR(got[1], Generated(128, OF(i, x[i] == 1.5 && (i < 32 || i >= 96) ? 2 : x[i])));
}

}  // namespace
}  // namespace foothill::test
