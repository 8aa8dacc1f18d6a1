#include <gmock/gmock.h>

#include "aclnn_seven.h"
#include "foothill/foothill.h"
#include "opdev/aicpu/aicpu_task.h"
#include "recipes.h"

extern "C" aclnnStatus ZeroFromC(aclTensor* tensor);

namespace foothill::test {
namespace {

using testing::ElementsAre;

OP_TYPE_REGISTER(Describe);
OP_TYPE_REGISTER(Missing);

class KernelCall : public DeviceTest {
protected:
    template <typename... Attributes>
    static Planned Increment(const aclTensor* x, const aclTensor* y, Attributes... attributes) {
        return Plan([&](aclOpExecutor* executor) {
            return ADD_TO_LAUNCHER_LIST_AICORE(Increment, OP_INPUT(x), OP_OUTPUT(y), OP_ATTR(attributes...));
        });
    }

    static Planned Describe(const aclTensor* y, int size, bool flag) {
        return Plan([&](aclOpExecutor* executor) {
            return ADD_TO_LAUNCHER_LIST_AICORE(Describe, OP_INPUT(), OP_OUTPUT(y), OP_ATTR(size, flag));
        });
    }
};

TEST_F(KernelCall, EachTypeRunsItsOwnCode) {
    const DeviceTensor floats(ACL_FLOAT, {{2}}, std::vector{0.5F, -4.25F});
    const DeviceTensor integers(ACL_INT32, {{2}}, std::vector{5, -4});
    ASSERT_TRUE(Increment(floats, floats).Run(CommonOpExecutorRun));
    ASSERT_TRUE(Increment(integers, integers, 10).Run(CommonOpExecutorRun));
    EXPECT_THAT(floats.Read<float>(), ElementsAre(1.5F, -3.25F));
    EXPECT_THAT(integers.Read<int32_t>(), ElementsAre(15, 6));
}

TEST_F(KernelCall, TheKeyChoosesTheTemplateInstance) {
    const DeviceTensor floats(ACL_FLOAT, {{5}});
    const DeviceTensor shorts(ACL_INT16, {{5}});
    ASSERT_TRUE(Succeeded(foothillSetChip("Ascend910B3")));
    ASSERT_TRUE(Describe(floats, 4, false).Run(CommonOpExecutorRun));
    EXPECT_THAT(floats.Read<float>(), ElementsAre(4, 0, 4095, 40, 1));
    ASSERT_TRUE(Succeeded(foothillSetChip("Ascend910B1")));
    ASSERT_TRUE(Describe(shorts, 20, true).Run(CommonOpExecutorRun));
    EXPECT_THAT(shorts.Read<int16_t>(), ElementsAre(20, 1, 4095, 48, 1));
}

TEST_F(KernelCall, AKeyWithNoKernelIsRefused) {
    const DeviceTensor x(ACL_FLOAT, {{5}});
    // Size 10 is the fourth of its declaration, and the flag is bit 12.
    EXPECT_TRUE(FailedWith(Describe(x, 10, true).Status(), ACLNN_ERR_INNER_FIND_KERNEL_ERROR,
                           {"Describe: no kernel has tiling key 4099"}));
    EXPECT_TRUE(FailedWith(Describe(x, 6, false).Status(), ACLNN_ERR_INNER_FIND_KERNEL_ERROR, {"not declared"}));
    EXPECT_TRUE(FailedWith(Increment(x, x, 1, 0).Status(), ACLNN_ERR_INNER_FIND_KERNEL_ERROR,
                           {"Increment: no kernel has tiling key 0"}));
}

TEST_F(KernelCall, OnlyTheUsersPartOfTheWorkspaceIsAskedFor) {
    const DeviceTensor x(ACL_INT32, {{1000}}, std::vector(1000, 2));
    EXPECT_EQ(Increment(x, x).WorkspaceSize(), 0);
    const Planned planned = Increment(x, x, 1, INCREMENT_THROUGH_WORKSPACE);
    EXPECT_EQ(planned.WorkspaceSize(), 4096);
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(x.Read<int32_t>(), testing::Each(3));
}

TEST_F(KernelCall, AHostTensorReachesTheKernel) {
    const DeviceTensor x(ACL_FLOAT, {{2}}, std::vector{1.0F, 2.0F});
    const Planned planned = Plan([&](aclOpExecutor* executor) {
        const aclTensor* tensor = x;
        const aclTensor* bias = executor->ConvertToTensor(Scalar(0.25, ACL_DOUBLE), ge::DT_FLOAT);
        return ADD_TO_LAUNCHER_LIST_AICORE(Increment, OP_INPUT(tensor, bias), OP_OUTPUT(tensor));
    });
    EXPECT_EQ(planned.WorkspaceSize(), 0);
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(x.Read<float>(), ElementsAre(2.25F, 3.25F));
}

TEST_F(KernelCall, TilingDataThatTheHostLeftOutIsDirty) {
    const DeviceTensor x(ACL_INT32, {{1}}, std::vector{5});
    // The length then reads as -1, so the kernel does nothing.
    ASSERT_TRUE(Increment(x, x, 1, INCREMENT_FORWARD, 0).Run(CommonOpExecutorRun));
    EXPECT_TRUE(x.IsUnchanged());
}

TEST_F(KernelCall, InferShapeSizesAnOutput) {
    const DeviceTensor x(ACL_FLOAT, {{2, 3}});
    const Planned planned = Plan([&](aclOpExecutor* executor) {
        const aclTensor* in = x;
        const aclTensor* y = executor->AllocTensor(ge::DT_FLOAT, ge::FORMAT_ND, ge::FORMAT_ND);
        EXPECT_TRUE(Succeeded(INFER_SHAPE(Increment, OP_INPUT(in), OP_OUTPUT(y))));
        EXPECT_EQ(y->GetViewShape(), op::Shape({2, 3}));
        EXPECT_EQ(y->GetViewStrides(), op::Strides({3, 1}));
        return INFER_SHAPE(Describe, OP_OUTPUT(y), OP_EMPTY_ARG);
    });
    EXPECT_TRUE(FailedWith(planned.Status(), ACLNN_ERR_INNER_INFERSHAPE_ERROR, {"Describe", "not registered"}));
}

TEST_F(KernelCall, EmptyOutputsLaunchNothing) {
    const DeviceTensor empty(ACL_FLOAT, {{0, 3}});
    // The key would be refused if tiling ran.
    EXPECT_TRUE(Increment(empty, empty, 1, 99).Run(CommonOpExecutorRun));
}

TEST_F(KernelCall, BadTilingIsRefused) {
    const DeviceTensor x(ACL_FLOAT, {{5}});
    EXPECT_TRUE(FailedWith(Increment(x, x, 1, 1, 32769).Status(), ACLNN_ERR_INNER_TILING_ERROR,
                           {"Increment: tiling data must be at most 32768 bytes, but is 32769"}));
    EXPECT_TRUE(FailedWith(Increment(x, x, 1, 1, 16, 0).Status(), ACLNN_ERR_INNER_TILING_ERROR, {"block count"}));
    EXPECT_TRUE(FailedWith(Increment(x, x, 1.5).Status(), ACLNN_ERR_INNER_TILING_ERROR,
                           {"Increment: step must not be null", "the tiling function failed"}));
}

TEST_F(KernelCall, TensorsThatTheDefinitionLacksAreRefused) {
    const DeviceTensor floats(ACL_FLOAT, {{5}});
    EXPECT_TRUE(FailedWith(Increment(floats, DeviceTensor(ACL_INT32, {{5}})).Status(),
                           ACLNN_ERR_INNER_FIND_KERNEL_ERROR, {"Increment", "x DT_FLOAT (ND), y DT_INT32 (ND)"}));
    EXPECT_TRUE(FailedWith(Increment(floats, DeviceTensor(ACL_FLOAT, {{5}}, ACL_FORMAT_FRACTAL_NZ)).Status(),
                           ACLNN_ERR_INNER_FIND_KERNEL_ERROR, {"FRACTAL_NZ"}));
    EXPECT_TRUE(FailedWith(Increment(floats, DeviceTensor(ACL_FLOAT, {{5}, {2}})).Status(), ACLNN_ERR_PARAM_INVALID,
                           {"y must be contiguous", "strides [2]"}));
    EXPECT_TRUE(FailedWith(Increment(nullptr, floats).Status(), ACLNN_ERR_PARAM_NULLPTR, {"x must not be null"}));
}

TEST_F(KernelCall, AChipOrAnOperatorWithNoKernelIsRefused) {
    const DeviceTensor x(ACL_FLOAT, {{5}});
    const auto missing = [](aclOpExecutor* executor) { return ADD_TO_LAUNCHER_LIST_AICORE(Missing, OP_INPUT()); };
    EXPECT_TRUE(FailedWith(Plan(missing).Status(), ACLNN_ERR_INNER_FIND_KERNEL_ERROR, {"Missing: no library"}));
    ASSERT_TRUE(Succeeded(foothillSetChip("Ascend910_9391")));
    EXPECT_TRUE(FailedWith(Increment(x, x).Status(), ACLNN_ERR_INNER_FIND_KERNEL_ERROR,
                           {"Increment", "Ascend910_9391", "[ascend910b]"}));
}

TEST_F(KernelCall, AnExecutorThatLacksAKernelNeverRuns) {
    const Planned planned = Plan(
        [](aclOpExecutor* executor) { return ADD_TO_LAUNCHER_LIST_AICPU(Increment, OP_ATTR_NAMES(), OP_INPUT()); });
    EXPECT_TRUE(FailedWith(planned.Status(), ACLNN_ERR_INNER_FIND_KERNEL_ERROR, {"Increment", "AICPU"}));
    EXPECT_TRUE(
        FailedWith(CommonOpExecutorRun(nullptr, 0, planned.Executor(), nullptr), ACLNN_ERR_INNER, {"first phase"}));
}

TEST_F(KernelCall, TwoLibrariesKeepTheirOwnOperatorsOfOneName) {
    const DeviceTensor y(ACL_INT32, {{2}}, std::vector{1, 2});
    ASSERT_TRUE(RunOperator(aclnnSevenGetWorkspaceSize, CommonOpExecutorRun, y));
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(7, 2));
    ASSERT_TRUE(Succeeded(ZeroFromC(y)));
    ASSERT_TRUE(Succeeded(aclrtSynchronizeStream(nullptr)));
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(0, 0));
}

}  // namespace
}  // namespace foothill::test
