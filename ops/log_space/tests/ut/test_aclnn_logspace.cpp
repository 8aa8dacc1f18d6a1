#include <gmock/gmock.h>
#include <mpfr.h>

#include <cmath>
#include <limits>
#include <random>

#include "aclnnop/aclnn_logspace.h"
#include "foothill/foothill.h"
#include "foothill/narrow_float.h"
#include "opdev/op_errno.h"
#include "support/device_tensor.h"
#include "support/device_test.h"

namespace foothill::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsNan;

constexpr float INFINITE = std::numeric_limits<float>::infinity();

struct Call {
    float start;
    float end;
    int64_t steps;
    double base;
};

void RunInto(const DeviceTensor& result, const Call& call) {
    EXPECT_TRUE(RunOperator(aclnnLogSpaceGetWorkspaceSize, aclnnLogSpace, Scalar(call.start, ACL_FLOAT),
                            Scalar(call.end, ACL_FLOAT), call.steps, call.base, result));
}

template <typename T = float>
std::vector<T> Sequence(const Call& call, aclDataType type = ACL_FLOAT) {
    const DeviceTensor result(type, {{call.steps}});
    RunInto(result, call);
    return result.Read<T>();
}

double Exponent(const Call& call, int64_t index) {
    const double step =
        call.steps == 1 ? 0 : static_cast<double>(call.end - call.start) / static_cast<double>(call.steps - 1);
    return index < call.steps / 2 || call.steps == 1 ? call.start + step * static_cast<double>(index)
                                                     : call.end - step * static_cast<double>(call.steps - 1 - index);
}

// The contract's value, by the C library.
float Expected(const Call& call, int64_t index) {
    const auto value = static_cast<float>(std::pow(call.base, Exponent(call, index)));
    return std::fpclassify(value) == FP_SUBNORMAL && call.steps > 1 ? 0 : value;
}

// How many elements differ from the contract's. None may differ by more than a step.
int64_t Inexact(const Call& call) {
    const std::vector<float> values = Sequence(call);
    int64_t inexact = 0;
    for (int64_t index = 0; index < call.steps; ++index) {
        const float expected = Expected(call, index);
        if (values[index] != expected && !(std::isnan(expected) && std::isnan(values[index]))) {
            ++inexact;
            EXPECT_EQ(std::nextafter(values[index], expected), expected)
                << "element " << index << " of " << call.start << ", " << call.end << ", " << call.steps << ", "
                << call.base;
        }
    }
    return inexact;
}

template <typename T>
void ExpectWrapped(const Call& call, aclDataType type) {
    std::vector<T> expected;
    for (const float value : Sequence(call)) {
        expected.push_back(std::isfinite(value) ? static_cast<T>(static_cast<int64_t>(std::fmod(value, 0x1p32))) : 0);
    }
    EXPECT_EQ(Sequence<T>(call, type), expected);
}

class LogSpace : public DeviceTest {};

TEST_F(LogSpace, MatchesPowInAllButOneInAMillion) {
    std::mt19937_64 random(1);
    std::uniform_real_distribution<double> octaves(-120, 120);
    int64_t inexact = 0;
    int64_t total = 0;
    while (total < 6'000'000) {
        const double base = std::exp2(octaves(random) / 20);
        const auto exponent = [&] { return static_cast<float>(octaves(random) / std::log2(base)); };
        const Call call{exponent(), exponent(), static_cast<int64_t>(std::exp2(9.5 + octaves(random) / 14)), base};
        inexact += Inexact(call);
        total += call.steps;
    }
    EXPECT_LE(inexact, total / 1'000'000);
}

TEST_F(LogSpace, IsCorrectlyRoundedByMpfr) {
    const Call call{-3.25F, 7.5F, 3001, 0.1 + 2.2};
    const std::vector<float> values = Sequence(call);
    mpfr_t base;
    mpfr_t exponent;
    mpfr_t power;
    mpfr_inits2(53, base, exponent, nullptr);
    mpfr_init2(power, 24);
    mpfr_set_d(base, call.base, MPFR_RNDN);
    for (int64_t index = 0; index < call.steps; ++index) {
        mpfr_set_d(exponent, Exponent(call, index), MPFR_RNDN);
        mpfr_pow(power, base, exponent, MPFR_RNDN);
        EXPECT_EQ(values[index], mpfr_get_flt(power, MPFR_RNDN)) << index;
    }
    mpfr_clears(base, exponent, power, nullptr);
}

TEST_F(LogSpace, CoversEveryLengthAroundAGroupACoreAndATile) {
    for (const int64_t steps : {0, 1, 2, 3, 63, 64, 65, 127, 128, 129, 2559, 2560, 2561, 40'959, 40'961, 400'003}) {
        EXPECT_EQ(Inexact({0.25F, 6.5F, steps, 3}), 0) << steps;
    }
}

TEST_F(LogSpace, GivesWholePowersExactly) {
    EXPECT_THAT(Sequence({0, 3, 4, 10}), ElementsAre(1, 10, 100, 1000));
    const std::vector<float> sevens = Sequence({8, 0, 8 * 999 + 1, 7});
    for (int64_t exponent = 0, power = 1; exponent <= 8; ++exponent, power *= 7) {
        EXPECT_EQ(sevens[(8 - exponent) * 999], power);
    }
    const std::vector<float> twos = Sequence({-126, 127, 254, 2});
    for (int exponent = -126; exponent <= 127; ++exponent) {
        EXPECT_EQ(twos[exponent + 126], std::ldexp(1.0F, exponent));
    }
}

TEST_F(LogSpace, KeepsTheBaseInDouble) {
    EXPECT_THAT(Sequence({0, 1e9F, 2, 1 + 1e-9}), ElementsAre(1, testing::FloatNear(2.718282F, 1e-6F)));
    EXPECT_EQ(Inexact({0.01F, 0.1F, 300, 1e300}), 0);
}

TEST_F(LogSpace, RunsIntoZeroAndInfinity) {
    EXPECT_THAT(Sequence({-300, 300, 3, 10}), ElementsAre(0, 1, INFINITE));
    EXPECT_EQ(Inexact({-300, 300, 50'000, 10}), 0);
    EXPECT_EQ(Inexact({200, -200, 4097, 0.5}), 0);
    EXPECT_EQ(Inexact({-1e30F, 1e30F, 3, 2}), 0);
}

TEST_F(LogSpace, FollowsTheRoundingOfHugeExponents) { EXPECT_EQ(Inexact({-3.1e7F, 9.7e7F, 3'000'017, 2}), 0); }

TEST_F(LogSpace, TreatsArgumentsThatAreNotFiniteAsPowDoes) {
    const float nan = std::nanf("");
    EXPECT_THAT(Sequence({nan, 1, 70, 10}), Each(IsNan()));
    EXPECT_THAT(Sequence({nan, 1, 70, 1}), Each(1));
    for (const Call& call : {Call{0, INFINITE, 200, 10}, Call{-INFINITE, INFINITE, 7, 0.5}, Call{-3e38F, 3e38F, 9, 2},
                             Call{-1, 1, 201, INFINITE}, Call{0, 0, 200, INFINITE}}) {
        EXPECT_EQ(Inexact(call), 0);
    }
}

TEST_F(LogSpace, WrapsIntegers) {
    EXPECT_THAT(Sequence<int8_t>({0, 8, 9, 10}, ACL_INT8), ElementsAre(1, 10, 100, -24, 16, -96, 64, -128, 0));
    EXPECT_THAT(Sequence<int32_t>({30, 32, 3, 2}, ACL_INT32), ElementsAre(1 << 30, INT32_MIN, 0));
    const Call call{-2, 45, 30'001, 10};
    ExpectWrapped<int8_t>(call, ACL_INT8);
    ExpectWrapped<uint8_t>(call, ACL_UINT8);
    ExpectWrapped<int16_t>(call, ACL_INT16);
    ExpectWrapped<int32_t>(call, ACL_INT32);
    ExpectWrapped<uint8_t>({std::nanf(""), 1, 5, 10}, ACL_UINT8);
    ExpectWrapped<int16_t>({5, 5, 1, 10}, ACL_INT16);
}

TEST_F(LogSpace, RoundsTheFloatValueToNarrowFloats) {
    const Call call{-9, 6, 5003, 10};
    const std::vector<float> values = Sequence(call);
    const auto halves = Sequence<uint16_t>(call, ACL_FLOAT16);
    const auto bfloats = Sequence<uint16_t>(call, ACL_BF16);
    for (size_t index = 0; index < values.size(); ++index) {
        ASSERT_EQ(halves[index], half(values[index]).Bits()) << index;
        ASSERT_EQ(bfloats[index], bfloat16_t(values[index]).Bits()) << index;
    }
}

TEST_F(LogSpace, WritesOnlyItsView) {
    const DeviceTensor strided(ACL_INT8, {{4}, {3}, 1});
    RunInto(strided, {0, 3, 4, 3});
    EXPECT_THAT(strided.Read<int8_t>(), ElementsAre(1, 3, 9, 27));
}

TEST_F(LogSpace, NeedsNoWorkspaceForAContiguousResult) {
    const DeviceTensor result(ACL_FLOAT, {{100}, {1}, 3});
    const Scalar one(1.0F, ACL_FLOAT);
    EXPECT_EQ(Planned(aclnnLogSpaceGetWorkspaceSize, one, one, 100, 2.0, result).WorkspaceSize(), 0);
}

TEST_F(LogSpace, TakesExponentsOfAnyRealType) {
    const DeviceTensor result(ACL_FLOAT, {{3}});
    ASSERT_TRUE(RunOperator(aclnnLogSpaceGetWorkspaceSize, aclnnLogSpace, Scalar(int8_t{-1}, ACL_INT8),
                            Scalar(1.0 + 1e-12, ACL_DOUBLE), 3, 4.0, result));
    EXPECT_THAT(result.Read<float>(), ElementsAre(0.25F, 1, 4));
}

TEST_F(LogSpace, DoesNotDependOnTheThreadCount) {
    const Call call{-5, 9, 100'003, 7.7};
    const std::vector<float> usual = Sequence(call);
    for (const uint32_t threads : {1, 5}) {
        ASSERT_EQ(foothillSetThreads(threads), 0);
        EXPECT_EQ(Sequence(call), usual);
    }
}

TEST_F(LogSpace, RefusesBadArgumentsByName) {
    constexpr auto PLAN = aclnnLogSpaceGetWorkspaceSize;
    constexpr aclnnStatus INVALID = ACLNN_ERR_PARAM_INVALID;
    const Scalar one(1.0F, ACL_FLOAT);
    const DeviceTensor result(ACL_FLOAT, {{4}});
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"start"}, PLAN, nullptr, one, 4, 10.0, result));
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"end"}, PLAN, one, nullptr, 4, 10.0, result));
    EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"result"}, PLAN, one, one, 4, 10.0, nullptr));
    EXPECT_TRUE(Refuses(INVALID, {"end", "real", "COMPLEX64"}, PLAN, one, Scalar(0.0, ACL_COMPLEX64), 4, 10.0, result));
    EXPECT_TRUE(Refuses(INVALID, {"steps", "-1"}, PLAN, one, one, -1, 10.0, result));
    EXPECT_TRUE(
        Refuses(INVALID, {"steps", "4294967295", "4294967296"}, PLAN, one, one, int64_t{1} << 32, 10.0, result));
    EXPECT_TRUE(Refuses(INVALID, {"result", "[5]", "[4]"}, PLAN, one, one, 5, 10.0, result));
    EXPECT_TRUE(Refuses(INVALID, {"base", "-2"}, PLAN, one, one, 4, -2.0, result));
    EXPECT_TRUE(Refuses(INVALID, {"base", "nan"}, PLAN, one, one, 4, std::nan(""), result));
    EXPECT_TRUE(Refuses(INVALID, {"result", "INT64"}, PLAN, one, one, 4, 10.0, DeviceTensor(ACL_INT64, {{4}})));
    EXPECT_TRUE(result.IsUnchanged());
}

}  // namespace
}  // namespace foothill::test
