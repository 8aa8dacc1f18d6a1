#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "../../op_kernel/arange_tiling_data.h"
#include "aclnnop/aclnn_arange.h"
#include "foothill/foothill.h"
#include "foothill/narrow_float.h"
#include "support/device_tensor.h"
#include "support/device_test.h"
#include "support/tiling_run.h"

namespace foothill::test {
namespace {

using testing::ElementsAre;

Scalar ScalarOf(double value) { return {value, ACL_DOUBLE}; }
Scalar ScalarOf(int64_t value) { return {value, ACL_INT64}; }
Scalar ScalarOf(int value) { return {value, ACL_INT32}; }

Planned Plan(auto start, auto end, auto step, const DeviceTensor& out) {
    return Planned(aclnnArangeGetWorkspaceSize, ScalarOf(start), ScalarOf(end), ScalarOf(step), out);
}

template <typename T>
std::vector<T> Sequence(auto start, auto end, auto step, int64_t length, aclDataType type) {
    const DeviceTensor out(type, {{length}});
    const Planned planned = Plan(start, end, step, out);
    EXPECT_EQ(planned.WorkspaceSize(), 0);
    EXPECT_TRUE(planned.Run(aclnnArange));
    return out.Read<T>();
}

testing::AssertionResult IsRefused(auto start, auto end, auto step, std::initializer_list<std::string_view> words,
                                   aclDataType type = ACL_FLOAT, const View& view = {{4}}) {
    return FailedWith(Plan(start, end, step, DeviceTensor(type, view)).Status(), ACLNN_ERR_PARAM_INVALID, words);
}

template <typename T>
void ExpectCounting(int64_t start, int64_t end, int64_t step) {
    std::vector<T> expected;
    for (int64_t value = start; step > 0 ? value < end : value > end;) {
        expected.push_back(static_cast<T>(value));
        if (__builtin_add_overflow(value, step, &value)) {
            break;
        }
    }
    EXPECT_EQ(Sequence<T>(start, end, step, std::ssize(expected), sizeof(T) == 4 ? ACL_INT32 : ACL_INT64), expected)
        << start << ", " << end << ", " << step;
}

template <typename T = float>
void ExpectAccurate(double start, double end, double step, aclDataType type = ACL_FLOAT) {
    const auto length = static_cast<int64_t>(std::ceil((end - start) / step));
    const std::vector<T> values = Sequence<T>(start, end, step, length, type);
    const auto rounded = [](double value) { return static_cast<float>(static_cast<T>(value)); };
    for (int64_t index = 0; index < length; ++index) {
        const double exact = std::fma(static_cast<double>(index), step, start);
        const double slack = 0x1p-22 * (std::abs(start) + std::abs(exact));
        const auto value = static_cast<float>(values[index]);
        ASSERT_TRUE(rounded(exact - slack) <= value && value <= rounded(exact + slack))
            << value << " is element " << index << " of " << start << ", " << end << ", " << step;
    }
}

class Arange : public DeviceTest, public testing::WithParamInterface<const char*> {
protected:
    void SetUp() override {
        DeviceTest::SetUp();
        ASSERT_EQ(foothillSetChip(GetParam()), 0);
    }
};

INSTANTIATE_TEST_SUITE_P(Chips, Arange, testing::Values("Ascend910B3", "Ascend950PR_9599"),
                         [](const auto& chip) { return chip.param; });

TEST_P(Arange, IntegersAreExactAtAnyLength) {
    for (const int64_t length : {0, 1, 31, 33, 64, 65, 1023, 1024, 1025, 2048, 2049, 16'385, 700'001}) {
        ExpectCounting<int32_t>(5, 5 - 7 * length, -7);
        ExpectCounting<int64_t>(-1000, 3 * length - 1000, 3);
    }
}

TEST_P(Arange, IntegersSpanTheirWholeRange) {
    ExpectCounting<int32_t>(INT32_MIN, int64_t{INT32_MAX} + 1, 65'537);
    ExpectCounting<int32_t>(INT32_MAX, int64_t{INT32_MIN} - 1, -int64_t{UINT32_MAX});
    ExpectCounting<int64_t>(INT64_MIN, INT64_MAX, (int64_t{1} << 50) - 1);
    ExpectCounting<int64_t>(INT64_MAX, INT64_MIN, INT64_MIN);
    ExpectCounting<int64_t>(INT64_MAX - 3000, INT64_MAX, 1);
    std::mt19937_64 random(1);
    for (int shift = 14; shift < 63; ++shift) {
        const int64_t start = static_cast<int64_t>(random()) >> (shift % 40 + 2);
        const int64_t step = static_cast<int64_t>(random()) >> shift | 1;
        ExpectCounting<int64_t>(start, start + 5000 * step, step);
    }
}

TEST_P(Arange, TheHighWordMayChangeAnywhereInATile) {
    constexpr int64_t WORD = int64_t{1} << 32;
    for (const int64_t before : {1, 2, 1023, 1024, 1025, 2047, 2048, 2999}) {
        ExpectCounting<int64_t>(5 * WORD - before, 5 * WORD - before + 3000, 1);
        ExpectCounting<int64_t>(before - 1, before - 3001, -1);
    }
    // Steps of about a word, whose last tile is a single element.
    for (const int64_t step : {WORD - 1, WORD, 1 - WORD, -WORD}) {
        ExpectCounting<int64_t>(7, 7 + 1025 * step, step);
    }
}

TEST_P(Arange, FloatsKeepTheirDigitsNearZero) {
    // Zero falls on an element, between two, at a tile's start, just before one, and past the end.
    for (const auto& [start, end, step] : {std::array{-500.0, 500.0, 0.001},
                                           {0.7, -3.0, -0.0003},
                                           {-4.096, 1.0, 0.001},
                                           {-4.0953, 1.0, 0.001},
                                           {-20.0, -0.0005, 0.001},
                                           {-1.3, 1.0, 0.1}}) {
        const auto length = static_cast<int64_t>(std::ceil((end - start) / step));
        const std::vector<float> values = Sequence<float>(start, end, step, length, ACL_FLOAT);
        EXPECT_EQ(values[0], static_cast<float>(start));
        for (int64_t index = 0; index < length; ++index) {
            const double exact = std::fma(static_cast<double>(index), step, start);
            ASSERT_NEAR(values[index], exact, 0x1p-21 * std::abs(exact) + 0x1p-50 * std::abs(start))
                << "element " << index << " of " << start << ", " << end << ", " << step;
        }
    }
}

TEST_P(Arange, FloatsDoNotDrift) {
    for (const auto& [start, end, step] :
         {std::array{0.0, 1.0, 0.1}, {1.5, 300.0, 0.001}, {7.0, -7.0, -0.0003}, {6e4, 7e4, 1.1}}) {
        ExpectAccurate(start, end, step);
        ExpectAccurate<half>(start, end, step, ACL_FLOAT16);
        ExpectAccurate<bfloat16_t>(start, end, step, ACL_BF16);
    }
}

TEST_P(Arange, FloatsAreAccurateAtEveryMagnitude) {
    ExpectAccurate(-3.4e38, 3.4e38, 1e35);
    ExpectAccurate(3e38, -3.4e38, -6e38);
    ExpectAccurate(1e-30, 1e30, 1e26);
    ExpectAccurate(0.0, 1e-42, 1e-46);
    ExpectAccurate(1e-300, 1e-299, 1e-303);
    ExpectAccurate(1.0, 2.0, 1e300);
    std::mt19937 random(1);
    std::uniform_real_distribution<double> mantissa(-1, 1);
    for (int exponent = -160; exponent < 110; exponent += 3) {
        const double step = std::ldexp(mantissa(random), exponent);
        const double start = std::ldexp(mantissa(random), exponent + static_cast<int>(random() % 18));
        ExpectAccurate(start, start + 7000 * step, step);
    }
}

TEST_P(Arange, WholeFloatsAreExact) {
    const std::vector<float> values = Sequence<float>(16'700'000, 1 << 24, 1, 77'216, ACL_FLOAT);
    for (size_t index = 0; index < values.size(); ++index) {
        ASSERT_EQ(values[index], static_cast<float>(16'700'000 + index));
    }
}

TEST_P(Arange, TakesTheLengthInDoubleOrInFloat) {
    // 2.1 / 0.3 is a little over 7 in double, and a little under in float.
    EXPECT_TRUE(Plan(0, 2.1, 0.3, DeviceTensor(ACL_FLOAT, {{8}})).Run(aclnnArange));
    EXPECT_TRUE(Plan(0, 2.1, 0.3, DeviceTensor(ACL_FLOAT, {{7}})).Run(aclnnArange));
    EXPECT_TRUE(IsRefused(0, 2.1, 0.3, {"out", "[8]", "[9]"}, ACL_FLOAT, {{9}}));
    // Float would round the end up by 1, but has no say among integers.
    EXPECT_TRUE(IsRefused(1 << 24, (1 << 24) + 3, 1, {"[3]", "[4]"}, ACL_INT32));
}

TEST_P(Arange, TakesMixedScalarsAndStridedResults) {
    EXPECT_THAT(Sequence<int32_t>(1.0, 6.5, 2, 3, ACL_INT32), ElementsAre(1, 3, 5));
    const DeviceTensor out(ACL_FLOAT, {{3}, {5}, 2});
    EXPECT_TRUE(RunOperator(aclnnArangeGetWorkspaceSize, aclnnArange, Scalar(half(0.5F), ACL_FLOAT16),
                            Scalar(uint8_t{3}, ACL_UINT8), Scalar(true, ACL_BOOL), out));
    EXPECT_THAT(out.Read<float>(), ElementsAre(0.5, 1.5, 2.5));
}

TEST_P(Arange, RefusesBadArguments) {
    EXPECT_TRUE(IsRefused(0, 4, 0, {"step", "is 0"}));
    EXPECT_TRUE(IsRefused(0, 4, -1, {"step", "towards end, 4", "is -1"}));
    EXPECT_TRUE(IsRefused(INT64_MAX, INT64_MAX - 1, 1, {"step must lead"}));
    EXPECT_TRUE(IsRefused(0, HUGE_VAL, 1, {"end", "finite", "inf"}));
    EXPECT_TRUE(IsRefused(0, 4, std::nan(""), {"step", "finite", "nan"}));
    EXPECT_TRUE(IsRefused(0, 9, 1, {"out", "[9]", "[4]"}));
    EXPECT_TRUE(IsRefused(0, 4, 1, {"out", "[2, 2]"}, ACL_FLOAT, {{2, 2}}));
    EXPECT_TRUE(IsRefused(0, 4, 1, {"out", "DOUBLE"}, ACL_DOUBLE));
    EXPECT_TRUE(IsRefused(0.5, 4, 1, {"start", "whole", "0.5"}, ACL_INT64));
    EXPECT_TRUE(IsRefused(0, 4e9, 1e9, {"out", "INT32", "3000000000"}, ACL_INT32));
    EXPECT_TRUE(IsRefused(0, 4e300, 1e300, {"out", "range of float32", "3e+300"}));

    const Scalar one = ScalarOf(1);
    const DeviceTensor empty(ACL_FLOAT, {{0}});
    const auto plan = aclnnArangeGetWorkspaceSize;
    EXPECT_TRUE(
        Refuses(ACLNN_ERR_PARAM_INVALID, {"end", "COMPLEX64"}, plan, one, Scalar(0.0, ACL_COMPLEX64), one, empty));
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"start"}, plan, nullptr, one, one, empty));
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"end"}, plan, one, nullptr, one, empty));
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"step"}, plan, one, one, nullptr, empty));
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"out"}, plan, one, one, one, nullptr));
}

OperatorCase Call(int64_t length) { return {"Arange", {}, {{ge::DT_INT32, {length}}}, {0, 1, length, false}}; }

TEST(ArangeTiling, GivesEachCoreSeveralTiles) {
    EXPECT_EQ(RunTiling(Call(14'336)).blocks, 1);
    EXPECT_EQ(RunTiling(Call(14'337)).blocks, 2);
    const TilingResult huge = RunTiling(Call(int64_t{5} << 31));
    EXPECT_EQ(huge.blocks, 40);
    EXPECT_EQ(huge.As<ArangeTilingData>().tiles, 5 << 20);
}

TEST(ArangeInference, GivesOneAxis) {
    OperatorCase call = Call(17);
    call.outputs[0].shape = {};
    const std::vector<TensorSpec> outputs = RunInference(call);
    ASSERT_EQ(outputs.size(), 1);
    EXPECT_EQ(outputs[0].shape, gert::Shape{17});
}

}  // namespace
}  // namespace foothill::test
