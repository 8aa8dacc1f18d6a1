// Reductions, SoftMax and the normalizations, against their definitions in double.
#include "high_level/matrix.h"
#include "tiling/tiling_api.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using Pattern::Reduce::AR;
using Pattern::Reduce::RA;
using testing::HasSubstr;

constexpr double CLOSE = 2e-6;

TEST(Reductions, TakeEitherAxisAndLeaveThePaddingOut) {
    for (const auto& [rows, columns] : {std::pair{1U, 1U}, {300U, 5U}, {3U, 64U}, {4U, 2501U}}) {
        const uint32_t shape[] = {rows, columns};
        const uint32_t stride = (columns + 7) / 8 * 8;
        const Numbers noise = Uniform(F32, rows * stride, 0.99, 1.01);
        const Numbers x = Matrix(rows, stride, AT(c < shape[1] ? noise[r * stride + c] : NAN));
        for (const size_t scratch : {0, 256, 20000}) {
            const Buffer a = Out(F32, rows);
            const Buffer b = Out(F32, columns);
            const auto got = Results({In(F32, x), Scratch(scratch), a, a, a, a, b, b, b}, [&](const Tensors& t) {
                ReduceSum<float, AR>(t[2], t[0], t.Bytes(1), shape, true);
                ReduceMax<float, AR, true>(t[3], t[0], t.Bytes(1), shape, true);
                ReduceMean<float, AR>(t[4], t[0], shape, true);
                ReduceProd<float, AR>(t[5], t[0], shape, true);
                ReduceMean<float, RA>(t[6], t[0], t.Bytes(1), shape, true);
                ReduceMin<float, RA>(t[7], t[0], shape, true);
                ReduceProd<float, RA>(t[8], t[0], shape, true);
            });
            const auto logarithm = OF(i, std::log(x[i]));
            EXPECT_ALL_NEAR(got[2], Generated(rows, OF(r, SumOver(shape[1], OF(c, x[r * stride + c])))), 1e-5);
            EXPECT_ALL_NEAR(got[3], Generated(rows, OF(r, MaxOver(shape[1], OF(c, x[r * stride + c])))));
            EXPECT_ALL_NEAR(got[4], Generated(rows, OF(r, got[2][r] / shape[1])), 1e-5);
            EXPECT_ALL_NEAR(
                got[5], Generated(rows, OF(r, std::exp(SumOver(shape[1], OF(c, logarithm(r * stride + c)))))), 1e-5);
            EXPECT_ALL_NEAR(got[6], Generated(columns, OF(c, SumOver(shape[0], OF(r, x[r * stride + c])) / shape[0])),
                            1e-5);
            EXPECT_ALL_NEAR(got[7], Generated(columns, OF(c, -MaxOver(shape[0], OF(r, -x[r * stride + c])))));
            EXPECT_ALL_NEAR(
                got[8], Generated(columns, OF(c, std::exp(SumOver(shape[0], OF(r, logarithm(r * stride + c)))))), 1e-5);
        }
    }
}

TEST(Reductions, OfTruthValuesBitsAndHalves) {
    const uint32_t shape[] = {2, 3};
    const Buffer truths = In(Type::U8, Matrix(2, 32, AT(c == 2 || c == r)));
    const auto got = Results({truths, Out(Type::U8, 2), Out(Type::U8, 2), Out(Type::U8, 3), Out(Type::U8, 3)},
                             [&](const Tensors& t) {
                                 ReduceAny<uint8_t, AR>(t.Bytes(1), t.Bytes(0), shape, true);
                                 ReduceAll<uint8_t, AR>(t.Bytes(2), t.Bytes(0), shape, true);
                                 ReduceAny<uint8_t, RA>(t.Bytes(3), t.Bytes(0), shape, true);
                                 ReduceAll<uint8_t, RA>(t.Bytes(4), t.Bytes(0), shape, true);
                             });
    EXPECT_EQ(std::vector(got.begin() + 1, got.end()), (std::vector<Numbers>{{1, 1}, {0, 0}, {1, 1, 1}, {0, 0, 1}}));

    const auto sumOfXor = [](size_t count) {
        return Result({Out(Type::S16, 1), In(Type::S16, Numbers(count, 12)), In(Type::S16, Numbers(count, 10))},
                      BODY(ReduceXorSum(t.At<int16_t>(0), t.At<int16_t>(1), t.At<int16_t>(2), count)))[0];
    };
    EXPECT_EQ(sumOfXor(1001), 6006);
    EXPECT_EQ(sumOfXor(6000), 32767);

    const std::vector halves{Out(F16, 2), In(F16, Matrix(2, 16, AT(r == 0 ? c : 60000)))};
    EXPECT_ALL_NEAR(Result(halves, BODY(Sum(t.Half(0), t.Half(1), {2, 16, 5}))), {10, INF});
    EXPECT_ALL_NEAR(Result(halves, BODY(Mean<half, float>(t.Half(0), t.Half(1), {2, 16, 5}))), {2, 60000});
    EXPECT_THAT(Refusal(halves, BODY(Sum(t.Half(0), t.Half(1), {2, 5, 5}))),
                HasSubstr("Sum takes rows that are padded"));
}

constexpr CumSumConfig DOWN{false, false, true};

TEST(CumSum, RunsAlongEitherAxis) {
    const std::vector buffers{Out(F32, 24), Out(F32, 8), In(F32, Counting(24))};
    const auto across = Results(buffers, BODY(CumSum(t[0], t[1], t[2], {3, 8})));
    EXPECT_ALL_NEAR(across[0], Matrix(3, 8, AT(SumOver(c + 1, OF(i, r * 8 + i)))));
    EXPECT_ALL_NEAR(across[1], Numbers(across[0].begin() + 16, across[0].end()));
    EXPECT_ALL_NEAR(Result(buffers, BODY(CumSum<float, DOWN>(t[0], t[1], t[2], {3, 8}))),
                    Matrix(3, 8, AT(SumOver(r + 1, OF(i, i * 8 + c)))));
}

/// Three rows of 150 in a stride of 160, and their statistics.
class Softmaxes : public testing::Test {
protected:
    [[nodiscard]] double X(size_t row, size_t column) const { return x[row * 160 + column]; }
    [[nodiscard]] double Max(size_t row) const { return MaxOver(150, OF(c, X(row, c))); }
    [[nodiscard]] double Sum(size_t row, double max) const { return SumOver(150, OF(c, std::exp(X(row, c) - max))); }
    [[nodiscard]] double Soft(size_t row, size_t column) const {
        return std::exp(X(row, column) - Max(row)) / Sum(row, Max(row));
    }
    static Numbers Real(const Numbers& padded) { return Unpadded(padded, 160, 150); }

    const Numbers x = Uniform(F16, 480, 95, 103);
    const SoftMaxShapeInfo shape{3, 160, 3, 150};
    const Buffer statistics = Out(F32, 24);
    SoftMaxTiling tiling;
};

TEST_F(Softmaxes, GiveTheResultAndBothStatistics) {
    const auto got = Results({In(F32, x), statistics, statistics, Scratch(64)},
                             BODY(SoftMax(t[0], t[1], t[2], t[0], t.Bytes(3), tiling, shape)));
    EXPECT_ALL_NEAR(Real(got[0]), Matrix(3, 150, AT(Soft(r, c))), 1e-7);
    EXPECT_ALL_NEAR(got[1], Matrix(3, 8, AT(Sum(r, Max(r)))), CLOSE);
    EXPECT_ALL_NEAR(got[2], Matrix(3, 8, AT(Max(r))));
    EXPECT_ALL_NEAR(Real(Result({Out(F16, 480), In(F32, got[1]), In(F32, got[2]), In(F16, x)},
                                BODY(SimpleSoftMax<half>(t.Half(0), t[1], t[2], t.Half(3), tiling, shape)))),
                    Real(got[0]), 5e-5);
    EXPECT_ALL_NEAR(Real(Result({Out(F32, 480), statistics, statistics, In(F32, x)},
                                BODY(LogSoftMax(t[0], t[1], t[2], t[3], {}, shape)))),
                    Matrix(3, 150, AT(std::log10(Soft(r, c)))), CLOSE);
    const auto adjusted = Result({In(F32, got[0]), In(F32, Matrix(3, 8, AT(r)))},
                                 BODY(EXPECT_TRUE(AdjustSoftMaxRes(t[0], t[1], 0x3F800000, 7.0F, shape))));
    EXPECT_ALL_NEAR(adjusted, Matrix(3, 160, AT(r == 1 ? 7 : got[0][r * 160 + c])));
}

TEST_F(Softmaxes, TakeNzFormatAndAShapeFromTheTiling) {
    const Buffer strips = In(F16, Generated(480, OF(i, X(i / 16 % 3, i / 48 * 16 + i % 16))));
    const Numbers got =
        Result({strips, Out(F16, 48), Out(F16, 48)},
               BODY(SoftMax<half, false, false, true>(t.Half(0), t.Half(1), t.Half(2), t.Half(0), tiling, shape)));
    EXPECT_ALL_NEAR(Matrix(3, 150, AT(got[(c / 16 * 3 + r) * 16 + c % 16])), Matrix(3, 150, AT(Soft(r, c))), 5e-5);

    EXPECT_THAT(Refusal({strips}, BODY(SoftMax(t[0], t[0], tiling))), HasSubstr("SoftMax takes a shape"));
    const Numbers fifths = Result({In(F32, Numbers(8))}, [&](const Tensors& t) {
        const uint32_t lengths[] = {8, 5};
        LocalTensor<float> shaped = t[0];
        shaped.SetShapeInfo({1, lengths, 1, lengths + 1, DataFormat::ND});
        SoftMax(shaped, shaped, tiling);
    });
    EXPECT_ALL_NEAR(fifths, Numbers(8, 0.2), CLOSE);
    SoftMaxTilingFunc(TensorShape({2, 2, 8}), 4, GetSoftMaxMinTmpSize(TensorShape({2, 2, 8}), 4, false), tiling);
    EXPECT_ALL_NEAR(Result({In(F32, Numbers(32, 3))}, BODY(SoftMax(t[0], t[0], tiling))), Numbers(32, 0.125));
    EXPECT_FALSE(IsBasicBlockInSoftMax(tiling, 4));
    SoftMaxTilingFunc(TensorShape({8, 64}), 4, 4096, tiling);
    EXPECT_TRUE(IsBasicBlockInSoftMax(tiling, 4));
}

constexpr SoftmaxConfig PACKED{true, 0, 0, SoftmaxMode::SOFTMAX_OUTPUT_WITHOUT_BRC};

TEST_F(Softmaxes, FlashFormsUpdateEarlierStatisticsInPlace) {
    const auto oldMax = OF(r, 101.0 + 2 * r);
    const auto max = OF(r, std::max(Max(r), oldMax(r)));
    const auto decay = OF(r, std::exp(oldMax(r) - max(r)));
    const auto sum = OF(r, 5 * decay(r) + Sum(r, max(r)));
    const auto first = Results({In(F32, x), In(F32, Numbers(24, 5)), In(F32, Matrix(3, 8, AT(oldMax(r)))), statistics},
                               BODY(SoftmaxFlash(t[0], t[1], t[2], t[0], t[3], t[1], t[2], tiling, true, shape)));
    EXPECT_ALL_NEAR(Real(first[0]), Matrix(3, 150, AT(std::exp(X(r, c) - max(r)) / sum(r))), 1e-7);
    EXPECT_ALL_NEAR(first[3], Matrix(3, 8, AT(5 * decay(r) / sum(r))), CLOSE);

    const auto second =
        Results({In(F32, x), In(F32, Numbers(3, 5)), In(F32, Generated(3, oldMax)), Out(F32, 3), Out(F32, 3)},
                BODY(SoftmaxFlashV2<float, true, false, false, false, PACKED>(t[0], t[4], t[1], t[2], t[0], t[3], t[1],
                                                                              t[2], tiling, shape)));
    EXPECT_ALL_NEAR(Real(second[0]), Matrix(3, 150, AT(std::exp(X(r, c) - max(r)))), CLOSE);
    EXPECT_ALL_NEAR(second[1], Generated(3, sum), CLOSE);
    EXPECT_ALL_NEAR(second[2], Generated(3, max));
    EXPECT_ALL_NEAR(second[3], Generated(3, decay), CLOSE);
    EXPECT_ALL_NEAR(second[4], Generated(3, OF(r, Max(r))));
}

TEST_F(Softmaxes, FlashV3ShiftsEachEighthOfARow) {
    // With an alpha of ½ each eighth moves by its distance from the row's mean, here 3.5.
    const Buffer steps = In(F16, Generated(512, OF(c, std::floor(c / 64.0))));
    const Buffer one = In(F32, Numbers(8, 1.5));
    const auto got =
        Results({steps, one, one, one, Out(F16, 16)},
                BODY(SoftmaxFlashV3<half, float, true>(t.Half(0), t[1], t[2], t[3], t.Half(0), t.Half(4), t[1], t[2],
                                                       t[3], tiling, {1, 512, 1, 512, 2, 8, 0.5})));
    const auto exponential = OF(c, std::exp(2 * std::floor(c / 64.0) - 14));
    EXPECT_ALL_NEAR(got[0], Generated(512, exponential), 3e-4);
    EXPECT_ALL_NEAR(got[1], Numbers(8, 2.5));
    EXPECT_ALL_NEAR(got[2], Numbers(8, SumOver(512, exponential) + 1.5 * std::exp(-11)), CLOSE);
    EXPECT_ALL_NEAR(got[3], Numbers(8, 11.5));
}

TEST_F(Softmaxes, GradientsSubtractTheDotProduct) {
    const Numbers y = Uniform(F32, 480, 0, 0.01);
    const auto dot = OF(r, SumOver(150, OF(c, X(r, c) * y[r * 160 + c])));
    const auto got = Results(
        {Out(F32, 480), statistics, In(F32, x), In(F32, y)},
        BODY(SoftmaxGrad(t[0], t[2], t[3], tiling, false, shape); SoftmaxGradFront(t[1], t[2], t[3], tiling, shape)));
    EXPECT_ALL_NEAR(Real(got[0]), Matrix(3, 150, AT((X(r, c) - dot(r)) * y[r * 160 + c])), CLOSE);
    EXPECT_ALL_NEAR(got[1], Matrix(3, 8, AT(dot(r))), CLOSE);
}

/// Four rows of 200.
class Norms : public testing::Test {
protected:
    static constexpr float EPSILON = 0.25F;

    [[nodiscard]] double X(size_t row, size_t column) const { return x[row * 200 + column]; }
    [[nodiscard]] double Mean(size_t row, size_t length = 200) const {
        return SumOver(length, OF(c, X(row, c))) / length;
    }
    [[nodiscard]] double Variance(size_t row, size_t length = 200) const {
        const double mean = Mean(row, length);
        return SumOver(length, OF(c, std::pow(X(row, c) - mean, 2))) / length;
    }
    [[nodiscard]] double Normal(size_t row, size_t column, size_t length = 200) const {
        return (X(row, column) - Mean(row, length)) / std::sqrt(Variance(row, length) + EPSILON);
    }
    /// dst, two statistics, x, gamma, beta and a little scratch.
    [[nodiscard]] std::vector<Buffer> Buffers(size_t statistics) const {
        return {Out(F32, 800),  Out(F32, statistics), Out(F32, statistics), In(F32, x),
                In(F32, gamma), In(F32, beta),        Scratch(512)};
    }

    const Numbers x = Uniform(F32, 800, -1, 3);
    const Numbers gamma = Uniform(F32, 200, -2, 2, 2);
    const Numbers beta = Uniform(F32, 200, -2, 2, 3);
    const TensorShape shape{{2, 2, 200, 200}};
};

constexpr LayerNormConfig NO_BETA{true};

TEST_F(Norms, OfRows) {
    LayerNormTiling tiling;
    GetLayerNormNDTilingInfo(shape, 512, 4, false, tiling);
    const auto layer =
        Results(Buffers(4), BODY(LayerNorm(t[0], t[1], t[2], t[3], t[4], t[5], t.Bytes(6), EPSILON, tiling)));
    EXPECT_ALL_NEAR(layer[0], Matrix(4, 200, AT(Normal(r, c) * gamma[c] + beta[c])), CLOSE);
    EXPECT_ALL_NEAR(layer[1], Generated(4, OF(r, Mean(r))), CLOSE);
    EXPECT_ALL_NEAR(layer[2], Generated(4, OF(r, Variance(r))), CLOSE);

    auto buffers = Buffers(4);
    const auto separate = Results(buffers, BODY(LayerNorm<float, float, false, NO_BETA>(
                                               t[0], t[1], t[2], t[3], t[4], t[5], EPSILON, {4, 195, 200}, {})));
    EXPECT_ALL_NEAR(Unpadded(separate[0], 200, 195), Matrix(4, 195, AT(Normal(r, c, 195) * gamma[c])), CLOSE);
    EXPECT_ALL_NEAR(separate[2], Generated(4, OF(r, 1 / std::sqrt(Variance(r, 195) + EPSILON))), CLOSE);

    // 3x - 2x is x again.
    DeepNormTiling deep;
    ASSERT_TRUE(GetDeepNormTilingInfo(TensorShape({2, 2, 200}), shape, 512, 4, false, false, deep));
    buffers.push_back(In(F32, Generated(800, OF(i, -2 * x[i]))));
    EXPECT_ALL_NEAR(Result(buffers, BODY(DeepNorm(t[0], t[1], t[2], t[3], t[7], t[5], t[4], 3.0F, EPSILON, deep))),
                    layer[0], CLOSE);

    buffers[1] = In(F32, layer[1]);
    buffers[2] = In(F32, layer[2]);
    EXPECT_ALL_NEAR(Result(buffers, BODY(Normalize(t[0], t[7], t[1], t[2], t[3], t[4], t[5], EPSILON, {4, 200, 200}))),
                    layer[0], CLOSE);

    RmsNormTiling rms;
    EXPECT_FALSE(GetRmsNormTilingInfo(TensorShape({2, 2, 199}), TensorShape({2, 2, 199}), 512, 4, rms));
    ASSERT_TRUE(GetRmsNormTilingInfo(TensorShape({2, 2, 200}), shape, 512, 4, rms));
    EXPECT_ALL_NEAR(Result(buffers, BODY(RmsNorm(t[0], t[3], t[4], EPSILON, rms))),
                    Matrix(4, 200, AT(X(r, c) * gamma[c] / std::sqrt(Variance(r) + Mean(r) * Mean(r) + EPSILON))),
                    CLOSE);
}

TEST_F(Norms, OfGroupsAndOfBatches) {
    // Each group is a row of `x`, and has 5 of a sample's 10 channels.
    GroupNormTiling groups;
    GetGroupNormNDTilingInfo(TensorShape({2, 10, 5, 8}), 512, 4, false, 2, groups);
    const auto group = Results(Buffers(4), BODY(GroupNorm(t[0], t[1], t[2], t[3], t[4], t[5], EPSILON, groups)));
    EXPECT_ALL_NEAR(group[0], Matrix(4, 200, AT(Normal(r, c) * gamma[r % 2 * 5 + c / 40] + beta[r % 2 * 5 + c / 40])),
                    CLOSE);
    EXPECT_ALL_NEAR(group[2], Generated(4, OF(r, Variance(r))), CLOSE);

    BatchNormTiling batches;
    ASSERT_TRUE(GetBatchNormNDTilingInfo(TensorShape({4, 5, 40}), TensorShape({4, 5, 40}), 512, 4, false, batches));
    const auto batch =
        Results(Buffers(200), BODY(BatchNorm(t[0], t[1], t[2], t[3], t[4], t[5], t.Bytes(6), EPSILON, batches)));
    const auto mean = OF(c, SumOver(4, OF(r, X(r, c))) / 4);
    const auto variance = OF(c, SumOver(4, OF(r, std::pow(X(r, c) - mean(c), 2))) / 4);
    EXPECT_ALL_NEAR(batch[0],
                    Matrix(4, 200, AT((X(r, c) - mean(c)) / std::sqrt(variance(c) + EPSILON) * gamma[r] + beta[r])),
                    CLOSE);
    EXPECT_ALL_NEAR(batch[1], Generated(200, mean), CLOSE);
    EXPECT_ALL_NEAR(batch[2], Generated(200, variance), CLOSE);
}

TEST_F(Norms, GradientsMayTakeThePlaceOfTheirSources) {
    const Numbers dy = Uniform(F32, 800, -1, 1, 4);
    LayerNormGradTiling rows;
    LayerNormGradBetaTiling weights;
    GetLayerNormGradNDTilingInfo(shape, 512, 4, false, rows);
    GetLayerNormGradBetaNDTilingInfo(shape, 512, 4, false, weights);
    const auto got = Results(
        {In(F32, dy), In(F32, x), In(F32, Generated(4, OF(r, Variance(r)))), In(F32, Generated(4, OF(r, Mean(r)))),
         In(F32, gamma), Scratch(512), In(F32, dy), Out(F32, 200), Out(F32, 200)},
        BODY(LayerNormGrad(t[0], t[1], t[0], t[1], t[2], t[3], t[4], t.Bytes(5), EPSILON, rows);
             LayerNormGradBeta(t[7], t[8], t[1], t[6], t.Bytes(5), weights)));
    const Numbers normal = Matrix(4, 200, AT(Normal(r, c)));
    const auto g = AT(dy[r * 200 + c] * gamma[c]);
    const auto projection = AT(SumOver(200, OF(i, g(r, i) * (1 + normal[r * 200 + i] * normal[r * 200 + c]))) / 200);
    EXPECT_ALL_NEAR(got[0], Matrix(4, 200, AT((g(r, c) - projection(r, c)) / std::sqrt(Variance(r) + EPSILON))), CLOSE);
    EXPECT_ALL_NEAR(got[7], Generated(200, OF(c, SumOver(4, OF(r, dy[r * 200 + c] * normal[r * 200 + c])))), CLOSE);
    EXPECT_ALL_NEAR(got[8], Generated(200, OF(c, SumOver(4, OF(r, dy[r * 200 + c])))), CLOSE);
}

TEST_F(Norms, WelfordsStepsGiveTheMomentsOfAllTheirSamples) {
    for (const uint32_t length : {200, 173}) {
        const Buffer zeros = In(F32, Numbers(40));
        const uint32_t head = length - 160;
        const auto got =
            Results({In(F32, x), zeros, zeros, Out(F32, 1), Out(F32, 1),
                     In(Type::S32, Generated(40, OF(i, i < head ? 5 : 4))), Out(F32, 1)},
                    [&](const Tensors& t) {
                        for (uint32_t step = 0; step < 5; ++step) {
                            WelfordUpdate(t[1], t[2], t[1], t[2], t[0][step * 40],
                                          {1, 40, step < 4 ? 40 : head, 1.0F / (step + 1)});
                        }
                        const WelfordFinalizePara para{5, 40, 5, head, 4, 40 - head, 1.0F / 40, 1.0F / length};
                        WelfordFinalize(t[3], t[4], t[1], t[2], para);
                        WelfordFinalize(t[3], t[6], t[1], t[2], t.At<int32_t>(5), para);
                    });
        EXPECT_ALL_NEAR({got[3][0], got[4][0], got[6][0]}, {Mean(0, length), Variance(0, length), Variance(0, length)},
                        CLOSE);
    }
}

}  // namespace
}  // namespace foothill::test
