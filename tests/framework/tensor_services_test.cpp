#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <bit>
#include <complex>
#include <limits>
#include <numeric>

#include "recipes.h"

namespace foothill::test {
namespace {

using l0op::ViewCopy;
using testing::ElementsAre;

std::vector<int32_t> Iota(size_t count) {
    std::vector<int32_t> values(count);
    std::iota(values.begin(), values.end(), 0);
    return values;
}

class TensorServices : public DeviceTest {
protected:
    template <typename To, typename From>
    static std::vector<To> Cast(aclDataType from, aclDataType to, const std::vector<From>& values) {
        const View view{{static_cast<int64_t>(values.size())}};
        const DeviceTensor x(from, view, values);
        const DeviceTensor y(to, view);
        const Planned planned = Plan([&](aclOpExecutor* executor) {
            return ViewCopy(l0op::Cast(x, op::ToOpDataType(to), executor), y, executor);
        });
        EXPECT_EQ(planned.WorkspaceSize(), 0);
        EXPECT_TRUE(planned.Run(CommonOpExecutorRun));
        return y.Read<To>();
    }

    static std::vector<uint8_t> Noise(size_t bytes) {
        std::vector<uint8_t> noise(bytes);
        std::ranges::generate(noise, [state = 1U]() mutable { return (state = state * 1664525 + 1013904223) >> 24; });
        return noise;
    }

    static bool Copies(aclDataType type, const View& from, const View& to) {
        const auto values =
            Noise(std::reduce(from.shape.begin(), from.shape.end(), aclDataTypeSize(type), std::multiplies()));
        const DeviceTensor x(type, from, values);
        const DeviceTensor y(type, to);
        return Plan([&](aclOpExecutor* executor) { return ViewCopy(x, y, executor); }).Run(CommonOpExecutorRun) &&
               y.Read<uint8_t>() == x.Read<uint8_t>() && y.IsIntactOutside() && x.IsUnchanged();
    }
};

TEST_F(TensorServices, ContiguousTensorsNeedNoTemporaryAtAnyOffset) {
    const DeviceTensor x(ACL_INT32, {{2, 1, 2}, {2, 77, 1}, 3}, Iota(4));
    const DeviceTensor y(ACL_INT32, {{2, 1, 2}, {}, 5});
    const Planned planned(PlanIncrement, x, INCREMENT_FORWARD, y);
    EXPECT_EQ(planned.WorkspaceSize(), 0);
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(1, 2, 3, 4));
}

TEST_F(TensorServices, StridedTensorsPassThroughTheWorkspace) {
    const DeviceTensor x(ACL_INT32, {{2, 3}, {1, 2}}, Iota(6));
    const DeviceTensor y(ACL_INT32, {{2, 3}, {20, 3}, 1});
    ASSERT_TRUE(RunOperator(PlanIncrement, CommonOpExecutorRun, x, INCREMENT_FORWARD, y));
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(1, 2, 3, 4, 5, 6));
}

TEST_F(TensorServices, AKernelNeverWritesOverItsOwnInput) {
    const DeviceTensor x(ACL_INT32, {{4}}, Iota(4));
    ASSERT_TRUE(RunOperator(PlanIncrement, CommonOpExecutorRun, x, INCREMENT_REVERSED, x));
    EXPECT_THAT(x.Read<int32_t>(), ElementsAre(4, 3, 2, 1));
}

TEST_F(TensorServices, AnOutputKeepsItsValuesUntilTheCopy) {
    const DeviceTensor a(ACL_INT32, {{2}}, std::vector{10, 20});
    const DeviceTensor b(ACL_INT32, {{2}}, std::vector{30, 40});
    const auto swap = [&](aclOpExecutor* executor) {
        const aclTensor* fromA = Incremented(a, executor);
        const aclTensor* fromB = Incremented(b, executor);
        ViewCopy(fromA, b, executor);
        return ViewCopy(fromB, a, executor);
    };
    ASSERT_TRUE(Plan(swap).Run(CommonOpExecutorRun));
    EXPECT_THAT(a.Read<int32_t>(), ElementsAre(31, 41));
    EXPECT_THAT(b.Read<int32_t>(), ElementsAre(11, 21));
}

TEST_F(TensorServices, AnOutputIgnoresLaterChangesToItsSource) {
    const DeviceTensor x(ACL_INT32, {{2}}, Iota(2));
    const DeviceTensor first(ACL_INT32, {{2}});
    const DeviceTensor second(ACL_INT32, {{2}});
    const auto twice = [&](aclOpExecutor* executor) {
        const aclTensor* result = Incremented(x, executor);
        ViewCopy(result, first, executor);
        ADD_TO_LAUNCHER_LIST_AICORE(Increment, OP_INPUT(result), OP_OUTPUT(result));
        return ViewCopy(result, second, executor);
    };
    ASSERT_TRUE(Plan(twice).Run(CommonOpExecutorRun));
    EXPECT_THAT(first.Read<int32_t>(), ElementsAre(1, 2));
    EXPECT_THAT(second.Read<int32_t>(), ElementsAre(2, 3));
}

TEST_F(TensorServices, APartOfAResultIsCopied) {
    const DeviceTensor x(ACL_INT32, {{4}}, Iota(4));
    const DeviceTensor y(ACL_INT32, {{2}});
    const auto head = [&](aclOpExecutor* executor) {
        return ViewCopy(executor->CreateView(Incremented(x, executor), {2}, 0), y, executor);
    };
    ASSERT_TRUE(Plan(head).Run(CommonOpExecutorRun));
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(1, 2));
}

TEST_F(TensorServices, DeadIntermediatesGiveUpTheirMemory) {
    const DeviceTensor x(ACL_INT32, {{1000}}, std::vector(1000, 0));
    const DeviceTensor y(ACL_INT32, {{1000}});
    const Planned planned = Plan([&](aclOpExecutor* executor) {
        const aclTensor* result = x;
        for (int i = 0; i < 50; ++i) {
            result = Incremented(result, executor);
        }
        return ViewCopy(result, y, executor);
    });
    EXPECT_EQ(planned.WorkspaceSize(), 2 * 4096);
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(y.Read<int32_t>(), testing::Each(50));
}

TEST_F(TensorServices, ACopyMayOverlapItself) {
    const DeviceTensor x(ACL_INT32, {{2, 2}}, Iota(4));
    const auto transpose = [&](aclOpExecutor* executor) {
        return ViewCopy(executor->CreateView(x, {2, 2}, {4}, {1, 2}, 0), x, executor);
    };
    ASSERT_TRUE(Plan(transpose).Run(CommonOpExecutorRun));
    EXPECT_THAT(x.Read<int32_t>(), ElementsAre(0, 2, 1, 3));
}

TEST_F(TensorServices, TransposesAcrossTiles) {
    for (const aclDataType type : {ACL_INT8, ACL_FLOAT16, ACL_FLOAT, ACL_DOUBLE, ACL_COMPLEX128}) {
        EXPECT_TRUE(Copies(type, {{131, 3, 70}, {1, 131, 393}}, {{131, 3, 70}})) << type;
    }
}

RC_GTEST_FIXTURE_PROP(TensorServices, CopyBetweenAnyViews, ()) {
    const auto below = [](int64_t limit) { return *rc::gen::resize(100, rc::gen::inRange<int64_t>(0, limit)); };
    View from{.shape = std::vector<int64_t>(below(6)), .offset = below(9)};
    std::ranges::generate(from.shape, [&] { return 1 + below(5); });
    // The source may overlap itself; the destination has its dimensions in any order, with or without gaps.
    View to{.shape = from.shape, .strides = from.shape, .offset = below(9)};
    std::vector<size_t> order(from.shape.size());
    std::iota(order.begin(), order.end(), 0);
    int64_t stride = 1;
    while (!order.empty()) {
        const auto next = order.begin() + below(static_cast<int64_t>(order.size()));
        to.strides[*next] = stride += below(3) / 2;
        stride *= to.shape[*next];
        order.erase(next);
    }
    from.strides = to.strides;
    for (int64_t& step : from.strides) {
        step = below(2) == 0 ? step : below(30);
    }
    RC_ASSERT(Copies(*rc::gen::element(ACL_INT8, ACL_BF16, ACL_FLOAT, ACL_INT64, ACL_COMPLEX128), from, to));
}

TEST_F(TensorServices, ReshapeKeepsRowMajorOrder) {
    const DeviceTensor x(ACL_INT32, {{2, 3}, {1, 2}}, Iota(6));
    const DeviceTensor y(ACL_INT32, {{3, 2}, {1, 3}});
    const auto reshape = [&](aclOpExecutor* executor) {
        const std::array<int64_t, 2> dims = {-1, 2};
        const aclTensor* reshaped = l0op::Reshape(x, executor->AllocIntArray(dims.data(), 2), executor);
        EXPECT_EQ(reshaped->GetViewShape(), op::Shape({3, 2}));
        return ViewCopy(reshaped, y, executor);
    };
    ASSERT_TRUE(Plan(reshape).Run(CommonOpExecutorRun));
    EXPECT_EQ(y.Read<int32_t>(), Iota(6));
}

TEST_F(TensorServices, FillRepeatsAValue) {
    const DeviceTensor y(ACL_INT16, {{2, 2}});
    const auto fill = [&](aclOpExecutor* executor) {
        const std::array<int64_t, 2> dims = {2, 2};
        const aclIntArray* shape = executor->AllocIntArray(dims.data(), 2);
        const aclTensor* value = executor->ConvertToTensor(executor->AllocScalar(-3.5F), ge::DT_INT16);
        return ViewCopy(l0op::Fill(executor->ConvertToTensor(shape, ge::DT_INT64), value, shape, executor), y,
                        executor);
    };
    ASSERT_TRUE(Plan(fill).Run(CommonOpExecutorRun));
    EXPECT_THAT(y.Read<int16_t>(), ElementsAre(-3, -3, -3, -3));
}

TEST_F(TensorServices, CastRoundsFloatsToNearestEven) {
    // 2049 and 2051 are ties in float16, and 257 and 259 in bfloat16.
    EXPECT_THAT(Cast<uint16_t>(ACL_FLOAT, ACL_FLOAT16, std::vector{1.0F, 2049.0F, 2051.0F, -1e6F, 0x1p-24F}),
                ElementsAre(0x3C00, 0x6800, 0x6802, 0xFC00, 0x0001));
    EXPECT_THAT(Cast<uint16_t>(ACL_INT32, ACL_BF16, std::vector{257, 259}), ElementsAre(0x4380, 0x4382));
    EXPECT_THAT(Cast<double>(ACL_FLOAT16, ACL_DOUBLE, std::vector<uint16_t>{0x7BFF, 0xB800}), ElementsAre(65504, -0.5));
}

TEST_F(TensorServices, CastToIntegersIsDefinedForEveryValue) {
    constexpr float NOT_A_NUMBER = std::numeric_limits<float>::quiet_NaN();
    const std::vector values = {2.9F, -2.9F, 300.0F, 0x1p31F, -1e30F, NOT_A_NUMBER};
    EXPECT_THAT(Cast<int32_t>(ACL_FLOAT, ACL_INT32, values), ElementsAre(2, -2, 300, INT32_MAX, INT32_MIN, 0));
    EXPECT_THAT(Cast<uint64_t>(ACL_FLOAT, ACL_UINT64, values), ElementsAre(2, 0, 300, 1U << 31, 0, 0));
    EXPECT_THAT(Cast<uint8_t>(ACL_FLOAT, ACL_UINT8, values), ElementsAre(2, 254, 44, 255, 0, 0));
    EXPECT_THAT(Cast<int16_t>(ACL_INT64, ACL_INT16, std::vector<int64_t>{100000, -1}), ElementsAre(-31072, -1));
}

TEST_F(TensorServices, CastKnowsTruthAndComplexNumbers) {
    using Complex = std::complex<float>;
    const std::vector<Complex> values = {{0, 0}, {0, 2}, {1.5, -1}};
    EXPECT_THAT(Cast<uint8_t>(ACL_COMPLEX64, ACL_BOOL, values), ElementsAre(0, 1, 1));
    EXPECT_THAT(Cast<double>(ACL_COMPLEX64, ACL_DOUBLE, values), ElementsAre(0, 0, 1.5));
    EXPECT_EQ(Cast<std::complex<double>>(ACL_COMPLEX64, ACL_COMPLEX128, values)[2], std::complex(1.5, -1.0));
    EXPECT_THAT(Cast<Complex>(ACL_BOOL, ACL_COMPLEX64, std::vector<uint8_t>{0, 7}),
                ElementsAre(Complex(0), Complex(1)));
}

TEST_F(TensorServices, MismatchesAreRefused) {
    const DeviceTensor x(ACL_INT32, {{6}});
    const auto refused = [](auto record, std::string_view words) {
        return FailedWith(Plan(record).Status(), ACLNN_ERR_INNER_NULLPTR, {words});
    };
    EXPECT_TRUE(refused([&](auto* executor) { return ViewCopy(x, DeviceTensor(ACL_INT32, {{5}}), executor); },
                        "DT_INT32 [6] and DT_INT32 [5]"));
    EXPECT_TRUE(
        refused([&](auto* executor) { return ViewCopy(x, DeviceTensor(ACL_FLOAT, {{6}}), executor); }, "DT_FLOAT"));
    EXPECT_TRUE(refused(
        [&](auto* executor) {
            return l0op::Reshape(x, op::Shape{-1, 4}, executor);
        },
        "but is [-1, 4]"));
    EXPECT_TRUE(refused([&](auto* executor) { return l0op::Reshape(x, op::Shape{-2, -3}, executor); }, "6 elements"));
    EXPECT_TRUE(refused([&](auto* executor) { return l0op::Cast(x, ge::DT_INT4, executor); }, "DT_INT32 to DT_INT4"));
    EXPECT_TRUE(refused([&](auto* executor) { return l0op::Contiguous(nullptr, executor); }, "Contiguous: x must not"));
}

}  // namespace
}  // namespace foothill::test
