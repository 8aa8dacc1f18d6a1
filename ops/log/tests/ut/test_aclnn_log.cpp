#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <functional>
#include <limits>
#include <random>

#include "../../op_kernel/log_tiling_data.h"
#include "aclnnop/aclnn_log.h"
#include "aclnnop/aclnn_log10.h"
#include "aclnnop/aclnn_log2.h"
#include "foothill/foothill.h"
#include "foothill/narrow_float.h"
#include "support/device_tensor.h"
#include "support/device_test.h"
#include "support/tiling_run.h"

namespace foothill::test {
namespace {

struct Base {
    const char* name;
    std::function<aclnnStatus(const aclTensor*, aclTensor*, uint64_t*, aclOpExecutor**)> plan;
    SecondPhase run;
    std::function<aclnnStatus(aclTensor*, uint64_t*, aclOpExecutor**)> planInPlace;
    SecondPhase runInPlace;
    double (*exact)(double);
};

const Base NATURAL{"Log",   aclnnLogGetWorkspaceSize, aclnnLog, aclnnInplaceLogGetWorkspaceSize, aclnnInplaceLog,
                   std::log};
const Base TWO{"Log2",   aclnnLog2GetWorkspaceSize, aclnnLog2, aclnnInplaceLog2GetWorkspaceSize, aclnnInplaceLog2,
               std::log2};
const Base TEN{"Log10",   aclnnLog10GetWorkspaceSize, aclnnLog10, aclnnInplaceLog10GetWorkspaceSize, aclnnInplaceLog10,
               std::log10};
const std::array BASES = {&NATURAL, &TWO, &TEN};

template <typename Y = float, typename X>
std::vector<Y> Logs(const Base& base, const std::vector<X>& values, aclDataType from = ACL_FLOAT,
                    aclDataType to = ACL_FLOAT) {
    const View view{{std::ssize(values)}};
    const DeviceTensor self(from, view, values);
    const DeviceTensor out(to, view);
    const Planned planned(base.plan, self, out);
    EXPECT_EQ(planned.WorkspaceSize(), 0);
    EXPECT_TRUE(planned.Run(base.run));
    EXPECT_TRUE(self.IsUnchanged());
    return out.Read<Y>();
}

// Against the C library in double, in units of the last of `digits` bits. No logarithm here is subnormal.
double UlpsOff(double value, double exact, int digits) {
    if (std::isfinite(exact) && exact != 0 && std::isfinite(value)) {
        return std::ldexp(std::abs(value - exact), digits - 1 - std::ilogb(exact));
    }
    return value == exact || (std::isnan(value) && std::isnan(exact)) ? 0 : INFINITY;
}

template <typename Y = float, typename X>
void ExpectAccurate(const std::vector<X>& values, aclDataType from = ACL_FLOAT, aclDataType to = ACL_FLOAT) {
    const int narrowDigits = to == ACL_FLOAT16 ? 11 : 8;
    const int digits = to == ACL_FLOAT ? 24 : narrowDigits;
    for (const Base* base : BASES) {
        const std::vector<Y> logs = Logs<Y>(*base, values, from, to);
        const double floatBound = base == &NATURAL && from == ACL_FLOAT ? 1 : 3;
        for (size_t index = 0; index < values.size(); ++index) {
            const auto value = static_cast<double>(values[index]);
            ASSERT_LE(UlpsOff(static_cast<double>(logs[index]), base->exact(value), digits),
                      to == ACL_FLOAT ? floatBound : 0.501)
                << base->name << " of " << value << ", element " << index << " of " << values.size();
        }
    }
}

std::vector<float> FloatsWithBits(uint32_t least, uint32_t most, size_t count) {
    std::mt19937 random(1);
    std::uniform_int_distribution<uint32_t> bits(least, most);
    std::vector<float> values(count);
    std::ranges::generate(values, [&] { return std::bit_cast<float>(bits(random)); });
    return values;
}

template <typename T>
std::vector<T> EveryValue() {
    std::vector<T> values(size_t{1} << 16);
    for (size_t bits = 0; bits < values.size(); ++bits) {
        values[bits] = std::bit_cast<T>(static_cast<uint16_t>(bits));
    }
    return values;
}

template <typename T>
std::vector<T> SomeIntegers() {
    std::vector<T> values = {std::numeric_limits<T>::min(), std::numeric_limits<T>::max(),
                             std::numeric_limits<T>::max() / 3};
    for (int value = -200; value < 2500; ++value) {
        values.push_back(static_cast<T>(value));
    }
    return values;
}

class Log : public DeviceTest, public testing::WithParamInterface<const char*> {
protected:
    void SetUp() override {
        DeviceTest::SetUp();
        ASSERT_EQ(foothillSetChip(GetParam()), 0);
    }
};

INSTANTIATE_TEST_SUITE_P(Chips, Log, testing::Values("Ascend910B3", "Ascend950PR_9599"),
                         [](const auto& chip) { return chip.param; });

TEST_P(Log, FloatsAreAccurate) {
    ExpectAccurate(FloatsWithBits(0, UINT32_MAX, 200'003));
    ExpectAccurate(FloatsWithBits(0x3F7F0000, 0x3F810000, 20'000));  // Near 1.
    ExpectAccurate(FloatsWithBits(1, 0x7FFFFF, 5000));               // Subnormal.
    ExpectAccurate(std::vector<float>{1, 0, -0.0F, -1, -8, -10, INFINITY, -INFINITY, NAN, 0x1p-149F, 0x1.fffffep127F});
}

TEST_P(Log, PowersOfTheBaseAreExactAndTheirNeighboursAccurate) {
    for (const auto& [base, radix, least, most] : {std::tuple(&TWO, 2.0, -126, 127), std::tuple(&TEN, 10.0, -37, 38)}) {
        std::vector<float> powers;
        std::vector<float> exponents;
        std::vector<float> neighbours;
        for (int exponent = least; exponent <= most; ++exponent) {
            powers.push_back(static_cast<float>(std::pow(radix, exponent)));
            exponents.push_back(static_cast<float>(exponent));
            for (int distance = -100; distance <= 100; ++distance) {
                neighbours.push_back(std::bit_cast<float>(std::bit_cast<int32_t>(powers.back()) + distance));
            }
        }
        EXPECT_EQ(Logs(*base, powers), exponents);
        ExpectAccurate(neighbours);
    }
    EXPECT_THAT(Logs(TWO, std::vector<int64_t>{8192, int64_t{1} << 62}, ACL_INT64), testing::ElementsAre(13, 62));
    EXPECT_THAT(Logs(TEN, std::vector<int64_t>{1000, 1'000'000'000'000'000}, ACL_INT64), testing::ElementsAre(3, 15));
}

TEST_P(Log, Every16BitValueIsAccurate) {
    ExpectAccurate<half>(EveryValue<half>(), ACL_FLOAT16, ACL_FLOAT16);
    ExpectAccurate<bfloat16_t>(EveryValue<bfloat16_t>(), ACL_BF16, ACL_BF16);
}

TEST_P(Log, IntegersAndMixedTypesAreConverted) {
    ExpectAccurate(SomeIntegers<int8_t>(), ACL_INT8);
    ExpectAccurate(SomeIntegers<uint8_t>(), ACL_UINT8);
    ExpectAccurate(SomeIntegers<int16_t>(), ACL_INT16);
    ExpectAccurate(SomeIntegers<int32_t>(), ACL_INT32);
    ExpectAccurate(SomeIntegers<int64_t>(), ACL_INT64);
    ExpectAccurate(std::vector<uint8_t>{1, 0, 1}, ACL_BOOL);
    ExpectAccurate(EveryValue<half>(), ACL_FLOAT16);
    ExpectAccurate<half>(SomeIntegers<int8_t>(), ACL_INT8, ACL_FLOAT16);
    ExpectAccurate<bfloat16_t>(FloatsWithBits(0, UINT32_MAX, 3000), ACL_FLOAT, ACL_BF16);
}

TEST_P(Log, TakesAnyLength) {
    for (const size_t length : {0, 1, 7, 63, 64, 65, 2047, 2048, 2049, 4096, 4097, 6000}) {
        ExpectAccurate(FloatsWithBits(1, 0x7F000000, length));
    }
}

// A short tensor, which takes the shortest tiles, is checked against the C library. A long one repeats it.
template <typename Y, typename X>
void ExpectTheSameInLongTiles(const std::vector<X>& few, aclDataType from, aclDataType to) {
    ExpectAccurate<Y>(few, from, to);
    std::vector<X> many(size_t{foothillGetChip()->vectorCores} * 4 * 8192 + 77);
    for (size_t index = 0; index < many.size(); ++index) {
        many[index] = few[index % few.size()];
    }
    const std::vector<Y> expected = Logs<Y>(TEN, few, from, to);
    const std::vector<Y> logs = Logs<Y>(TEN, many, from, to);
    for (size_t first = 0; first < logs.size(); first += few.size()) {
        ASSERT_EQ(std::memcmp(&logs[first], expected.data(), std::min(few.size(), logs.size() - first) * sizeof(Y)), 0)
            << "from element " << first;
    }
}

TEST_P(Log, LongTilesGiveTheSameBits) {
    ExpectTheSameInLongTiles<float>(SomeIntegers<int32_t>(), ACL_INT32, ACL_FLOAT);
    ExpectTheSameInLongTiles<float>(SomeIntegers<int8_t>(), ACL_INT8, ACL_FLOAT);
    ExpectTheSameInLongTiles<half>(EveryValue<half>(), ACL_FLOAT16, ACL_FLOAT16);
}

TEST_P(Log, WorksInPlaceAndOnViews) {
    const std::vector<float> values = FloatsWithBits(1, 0x7F000000, 15'000);
    const View contiguous{{3, 5000}, {}, 3};
    const View strided{{3, 5000}, {1, 7}, 5};
    for (const Base* base : BASES) {
        const std::vector<float> expected = Logs(*base, values);
        for (const View& view : {contiguous, strided}) {
            const DeviceTensor self(ACL_FLOAT, view, values);
            const DeviceTensor out(ACL_FLOAT, strided);
            EXPECT_TRUE(RunOperator(base->plan, base->run, self, out));
            EXPECT_EQ(out.Read<float>(), expected);
            const Planned inPlace(base->planInPlace, self);
            EXPECT_EQ(inPlace.WorkspaceSize() == 0, view.strides.empty());
            EXPECT_TRUE(inPlace.Run(base->runInPlace));
            EXPECT_EQ(self.Read<float>(), expected);
        }
    }
}

TEST_P(Log, RefusesBadArguments) {
    constexpr aclnnStatus INVALID = ACLNN_ERR_PARAM_INVALID;
    const DeviceTensor four(ACL_FLOAT, {{4}});
    const DeviceTensor integers(ACL_INT32, {{4}});
    const DeviceTensor deep(ACL_FLOAT, {std::vector<int64_t>(9, 1)});
    const DeviceTensor tiled(ACL_FLOAT, {{4}}, ACL_FORMAT_FRACTAL_NZ);
    for (const Base* base : BASES) {
        EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {base->name, "self"}, base->plan, nullptr, four));
        EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"out"}, base->plan, four, nullptr));
        EXPECT_TRUE(Refuses(ACLNN_ERR_PARAM_NULLPTR, {"selfRef"}, base->planInPlace, nullptr));
        EXPECT_TRUE(Refuses(INVALID, {"[4]", "[5]"}, base->plan, four, DeviceTensor(ACL_FLOAT, {{5}})));
        EXPECT_TRUE(Refuses(INVALID, {"self", "DOUBLE"}, base->plan, DeviceTensor(ACL_DOUBLE, {{4}}), four));
        EXPECT_TRUE(Refuses(INVALID, {"out", "INT32"}, base->plan, four, integers));
        EXPECT_TRUE(Refuses(INVALID, {"selfRef", "INT32"}, base->planInPlace, integers));
        EXPECT_TRUE(Refuses(INVALID, {"self", "8", "9"}, base->plan, deep, deep));
        EXPECT_TRUE(Refuses(INVALID, {"out", "tiled"}, base->plan, four, tiled));
    }
}

OperatorCase Call(int64_t elements, float base = -1, ge::DataType type = ge::DT_FLOAT) {
    return {"Log", {{type, {elements}}}, {{ge::DT_FLOAT, {elements}}}, {base}};
}

TEST(LogTiling, GivesEachCoreAtLeastATile) {
    EXPECT_EQ(RunTiling(Call(4095)).blocks, 1);
    EXPECT_EQ(RunTiling(Call(4096)).blocks, 2);
    const TilingResult huge = RunTiling(Call(int64_t{5} << 31), *foothillFindChip("Ascend950PR_9599"));
    EXPECT_EQ(huge.blocks, 72);
    EXPECT_EQ(huge.As<LogTilingData>().elements, uint64_t{5} << 31);
}

TEST(LogTiling, RefusesOtherBases) {
    const TilingResult refused = RunTiling(Call(1, 3));
    EXPECT_FALSE(refused.succeeded);
    EXPECT_THAT(refused.message, testing::HasSubstr("but is 3"));
}

TEST(LogInference, KeepsTheShapeAndAFloatType) {
    for (const auto& [from, to] : {std::pair(ge::DT_BF16, ge::DT_BF16), std::pair(ge::DT_INT16, ge::DT_FLOAT)}) {
        OperatorCase call = Call(17, -1, from);
        call.outputs[0] = {ge::DT_UNDEFINED, {}};
        const std::vector<TensorSpec> outputs = RunInference(call);
        ASSERT_EQ(outputs.size(), 1);
        EXPECT_EQ(outputs[0].shape, gert::Shape{17});
        EXPECT_EQ(outputs[0].type, to);
    }
}

}  // namespace
}  // namespace foothill::test
