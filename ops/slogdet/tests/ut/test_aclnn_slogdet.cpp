#include <gmock/gmock.h>

#include <limits>

#include "aclnnop/aclnn_slogdet.h"
#include "foothill/foothill.h"
#include "matrices.h"
#include "opdev/op_errno.h"
#include "support/device_tensor.h"
#include "support/device_test.h"

namespace foothill::test {
namespace {

using testing::Each;
using testing::ElementsAre;

constexpr float INFINITE = std::numeric_limits<float>::infinity();

struct Results {
    std::vector<float> signs;
    std::vector<float> logs;
    bool operator==(const Results&) const = default;
};

Results Compute(const DeviceTensor& self, const View& resultView) {
    const DeviceTensor signs(ACL_FLOAT, resultView);
    const DeviceTensor logs(ACL_FLOAT, resultView);
    EXPECT_TRUE(RunOperator(aclnnSlogdetGetWorkspaceSize, aclnnSlogdet, self, signs, logs));
    EXPECT_TRUE(self.IsUnchanged());
    return {signs.Read<float>(), logs.Read<float>()};
}

Results Compute(const Matrices& matrices) {
    return Compute({ACL_FLOAT, {{matrices.batch, matrices.n, matrices.n}}, matrices.entries}, {{matrices.batch}});
}

void ExpectRight(const Matrices& matrices, const Results& results, int64_t matrix, double tolerance = 1e-4) {
    const SignAndLog expected = matrices.Reference(matrix);
    EXPECT_EQ(results.signs[matrix], expected.sign) << "matrix " << matrix << " of order " << matrices.n;
    EXPECT_NEAR(results.logs[matrix], expected.log, tolerance * std::max(1.0, std::abs(expected.log)))
        << "matrix " << matrix << " of order " << matrices.n;
}

void ExpectRight(const Matrices& matrices) {
    const Results results = Compute(matrices);
    for (int64_t matrix = 0; matrix < matrices.batch && !testing::Test::HasFailure(); ++matrix) {
        ExpectRight(matrices, results, matrix);
    }
}

class Slogdet : public DeviceTest {};

TEST_F(Slogdet, IsRightForEverySmallOrderAloneAndInBatches) {
    for (int64_t n = 1; n <= 34; ++n) {
        ExpectRight(WellConditioned(2, n));
        ExpectRight(WellConditioned(std::min<int64_t>(20 * n + 7, 500), n));
    }
}

TEST_F(Slogdet, IsRightInWideTiles) {
    for (const int64_t n : {1, 2, 3, 4, 5, 8}) {
        ExpectRight(WellConditioned(n <= 2 ? 41'003 : 84'000 / n, n));
    }
}

TEST_F(Slogdet, IsRightAroundARepeatAndTheEndOfUb) {
    for (const int64_t n : {63, 64, 65, 129, 206, 207, 255, 256, 257, 321}) {
        ExpectRight(WellConditioned(2, n));
    }
}

TEST_F(Slogdet, IsRightWhenAPanelDoesNotFitInUb) { ExpectRight(WellConditioned(1, 700)); }

// Noise alone puts the pivots anywhere, and a wrong multiplier changes the result, as no entry dominates.
TEST_F(Slogdet, MovesMultipliersWithTheirRows) {
    std::mt19937 random(1);
    std::normal_distribution<double> noise;
    // One row under a panel, whole tiles, a last tile of one row, and more rows than move at once.
    for (const int64_t n : {257, 256, 353, 650}) {
        ExpectRight(Matrices(1, n).Set(0, [&](int64_t, int64_t) { return noise(random); }));
    }
}

TEST_F(Slogdet, IsRightWithMoreLargeMatricesThanTeams) {
    ExpectRight(WellConditioned(13, 210));
    ExpectRight(WellConditioned(43, 210));
}

TEST_F(Slogdet, WaitsWithIdleTeams) {
    // Workspaces of this size leave room for 19 teams of two, so the second round has one matrix.
    Matrices matrices(20, 896);
    for (int64_t matrix = 0; matrix < matrices.batch; ++matrix) {
        for (int64_t i = 0; i < matrices.n; ++i) {
            matrices.At(matrix, i, i) = i == 0 ? -1.0F : static_cast<float>(matrix == 0 || matrix == 19);
        }
    }
    const Results results = Compute(matrices);
    EXPECT_THAT(std::span(results.signs).subspan(18), ElementsAre(0, -1));
    EXPECT_EQ(results.signs[0], -1);
}

TEST_F(Slogdet, GivesEmptyMatricesTheDeterminantOne) {
    EXPECT_EQ(Compute(Matrices(2, 0)), (Results{{1, 1}, {0, 0}}));
    EXPECT_EQ(Compute(Matrices(0, 3)), Results{});
}

TEST_F(Slogdet, TakesViews) {
    // [[1, 2], [3, 4]] and [[0, 1], [-1, 0]], stored transposed and with gaps.
    const DeviceTensor self(ACL_FLOAT, {{2, 2, 2}, {9, 1, 3}, 1}, std::vector<float>{1, 2, 3, 4, 0, 1, -1, 0});
    const Results results = Compute(self, {{2}, {3}, 1});
    EXPECT_THAT(results.signs, ElementsAre(-1, 1));
    EXPECT_THAT(results.logs, ElementsAre(testing::FloatNear(0.693147F, 1e-6F), 0));
    EXPECT_THAT(Compute({ACL_FLOAT, {{1, 1}}, std::vector<float>{-1}}, {}).signs, ElementsAre(-1));
}

TEST_F(Slogdet, RefusesBadArgumentsByName) {
    constexpr auto PLAN = aclnnSlogdetGetWorkspaceSize;
    constexpr aclnnStatus INVALID = ACLNN_ERR_PARAM_INVALID;
    const DeviceTensor self(ACL_FLOAT, {{2, 3, 3}});
    const DeviceTensor out(ACL_FLOAT, {{2}});
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"self"}, PLAN, nullptr, out, out));
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"logOut"}, PLAN, self, out, nullptr));
    EXPECT_TRUE(Refuses(INVALID, {"self", "square", "3", "4"}, PLAN, DeviceTensor(ACL_FLOAT, {{2, 3, 4}}), out, out));
    EXPECT_TRUE(Refuses(INVALID, {"self", "DOUBLE"}, PLAN, DeviceTensor(ACL_DOUBLE, {{2, 3, 3}}), out, out));
    EXPECT_TRUE(Refuses(INVALID, {"signOut", "[2]", "[5]"}, PLAN, self, DeviceTensor(ACL_FLOAT, {{5}}), out));
    EXPECT_TRUE(Refuses(INVALID, {"logOut", "FLOAT16"}, PLAN, self, out, DeviceTensor(ACL_FLOAT16, {{2}})));
    EXPECT_TRUE(Refuses(INVALID, {"16320", "16321"}, PLAN, DeviceTensor(ACL_FLOAT, {{0, 16321, 16321}}), out, out));
    EXPECT_TRUE(out.IsUnchanged());
}

struct Path {
    const char* name;
    int64_t batch;
    int64_t n;
};

/// Each test changes the first few matrices of a well-conditioned batch.
class EveryPath : public DeviceTest, public testing::WithParamInterface<Path> {
protected:
    int64_t n = GetParam().n;
    Matrices matrices = WellConditioned(GetParam().batch, n);

    template <typename Scale>
    void ScaleEntries(int64_t matrix, Scale scale) {
        matrices.Set(matrix, [&](int64_t i, int64_t j) { return matrices.At(matrix, i, j) * scale(i, j); });
    }
};

INSTANTIATE_TEST_SUITE_P(Slogdet, EveryPath,
                         testing::Values(Path{"NarrowLanes", 300, 10}, Path{"WideLanes", 10'300, 6},
                                         Path{"ResidentGroups", 333, 27}, Path{"Resident", 6, 70},
                                         Path{"Blocked", 6, 230}),
                         [](const auto& named) { return named.param.name; });

TEST_P(EveryPath, GivesTheIdentityExactlyZero) {
    matrices.Set(0, [](int64_t i, int64_t j) { return i == j; });
    const Results results = Compute(matrices);
    EXPECT_EQ(results.signs[0], 1);
    EXPECT_EQ(results.logs[0], 0);
}

TEST_P(EveryPath, IsRightAtEveryScale) {
    ScaleEntries(0, [](int64_t, int64_t) { return 2e38; });
    ScaleEntries(1, [](int64_t, int64_t) { return 1e-40; });
    ScaleEntries(2, [](int64_t, int64_t j) { return j % 2 == 0 ? 1e38 : 1e-38; });
    ScaleEntries(3, [](int64_t i, int64_t) { return i % 2 == 0 ? 1e3 : 1e-3; });
    matrices.Set(4, [](int64_t i, int64_t j) { return i != j ? 0 : std::array{3e38, 1.0, -1e-45}[i % 3]; });
    // Small pivots, one of them subnormal, under a row of ordinary entries.
    matrices.Set(5, [](int64_t i, int64_t j) { return i == 0 ? 1 : (i == j) * (i == 2 ? 1e-42 : 1e-30); });
    const Results results = Compute(matrices);
    for (int64_t matrix = 0; matrix < 6; ++matrix) {
        ExpectRight(matrices, results, matrix);
    }
}

TEST_P(EveryPath, FindsSingularMatrices) {
    ScaleEntries(0, [](int64_t, int64_t) { return 0; });
    ScaleEntries(1, [](int64_t, int64_t j) { return j != 2; });
    ScaleEntries(2, [](int64_t i, int64_t) { return i != 1; });
    matrices.Set(3, [&](int64_t i, int64_t j) { return matrices.At(3, i == n - 1 ? 0 : i, j); });
    matrices.Set(4, [&](int64_t i, int64_t j) { return 0.1 * static_cast<double>(i * n + j); });
    const Results results = Compute(matrices);
    EXPECT_THAT(std::span(results.signs).first(5), Each(0));
    EXPECT_THAT(std::span(results.logs).first(5), Each(-INFINITE));
    ExpectRight(matrices, results, 5);
}

// The last pivot is `rest`, after 1·1 is taken away in the first step. Rows are rotated, so each step moves some.
TEST_P(EveryPath, CallsAPivotZeroOnlyOnceItIsLostToCancellation) {
    const auto bordered = [this](double rest, double border) {
        return [this, rest, border](int64_t row, int64_t j) {
            const int64_t i = (row + n / 3) % n;
            if (i == n - 1) {
                return j == 0 ? 0.5 * border : (j == n - 1) * (0.5 * border + rest);
            }
            return i == j ? 1000.0 : (i == 0 && j == n - 1) * 1000.0;
        };
    };
    constexpr double EPSILON = 0x1p-23;
    matrices.Set(0, bordered(12 * EPSILON, 2)).Set(1, bordered(24 * EPSILON, 2)).Set(2, bordered(12 * EPSILON, 0));
    const Results results = Compute(matrices);
    EXPECT_EQ(results.logs[0], -INFINITE);
    ExpectRight(matrices, results, 1, 0.02);
    ExpectRight(matrices, results, 2);
}

// The same, with the border's multiplier and its entry of U in each panel in turn, and the rows in any order.
TEST_P(EveryPath, TracesACancellationThroughEveryExchange) {
    constexpr double EPSILON = 0x1p-23;
    std::mt19937 random(1);
    std::vector<int64_t> order(n);
    std::iota(order.begin(), order.end(), 0);
    for (int64_t matrix = 0; matrix < 6; ++matrix) {
        std::ranges::shuffle(order, random);
        const int64_t step = matrix / 2 * n / 3;
        const double rest = (matrix % 2 == 0 ? 12 : 24) * EPSILON;
        matrices.Set(matrix, [&](int64_t row, int64_t j) {
            const int64_t i = order[row];
            if (i == n - 1) {
                return j == step ? 1 : (j == n - 1) * (1 + rest);
            }
            return (i == j || (i == step && j == n - 1)) * 1024.0;
        });
    }
    const Results results = Compute(matrices);
    for (int64_t matrix = 0; matrix < 6; matrix += 2) {
        EXPECT_EQ(results.logs[matrix], -INFINITE);
        ExpectRight(matrices, results, matrix + 1);
    }
}

TEST_P(EveryPath, KeepsNanAndInfinityInTheirOwnMatrices) {
    ScaleEntries(1, [](int64_t, int64_t j) { return j != 0; });
    matrices.At(1, n - 1, n - 1) = std::nanf("");
    matrices.At(3, 1, 2) = -INFINITE;
    const Results results = Compute(matrices);
    for (const int64_t matrix : {1, 3}) {
        EXPECT_THAT(results.logs[matrix], testing::IsNan());
        EXPECT_THAT(results.signs[matrix], testing::IsNan());
        ExpectRight(matrices, results, matrix - 1);
        ExpectRight(matrices, results, matrix + 1);
    }
}

TEST_P(EveryPath, RepeatsBitForBitOnAnyNumberOfThreads) {
    const Results usual = Compute(matrices);
    for (const uint32_t threads : {1, 3, 7}) {
        ASSERT_EQ(foothillSetThreads(threads), 0);
        EXPECT_EQ(Compute(matrices), usual);
    }
}

}  // namespace
}  // namespace foothill::test
