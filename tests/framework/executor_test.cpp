#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <thread>

#include "recipes.h"

namespace foothill::test {
namespace {

using testing::ElementsAre;

class Executor : public DeviceTest {
protected:
    static DeviceTensor Integers(const std::vector<int32_t>& values, int64_t stride = 1) {
        return {ACL_INT32, {{static_cast<int64_t>(values.size())}, {stride}}, values};
    }
    static aclnnStatus RunBare(const Planned& planned) {
        return CommonOpExecutorRun(nullptr, 0, planned.Executor(), nullptr);
    }
    static aclTensor* ThreeIntegersAt(void* data) {
        const int64_t length = 3;
        return aclCreateTensor(&length, 1, ACL_INT32, nullptr, 0, ACL_FORMAT_ND, &length, 1, data);
    }
    /// Whether `times` increments in place, each planned anew, add up.
    static bool CountsTo(int32_t times) {
        const DeviceTensor x = Integers({0, 1}, 2);
        for (int32_t i = 0; i < times; ++i) {
            if (!RunOperator(PlanIncrement, CommonOpExecutorRun, x, INCREMENT_FORWARD, x)) {
                return false;
            }
        }
        return x.Read<int32_t>() == std::vector{times, times + 1};
    }
};

TEST_F(Executor, RunsOnce) {
    const DeviceTensor x = Integers({1, 2, 3});
    const DeviceTensor y = Integers({0, 0, 0});
    const Planned first(PlanIncrement, x, INCREMENT_FORWARD, y);
    ASSERT_TRUE(first.Run(CommonOpExecutorRun));
    const Planned second(PlanIncrement, y, INCREMENT_FORWARD, x);
    EXPECT_TRUE(FailedWith(RunBare(first), ACLNN_ERR_PARAM_INVALID, {"already run"}));
    EXPECT_TRUE(FailedWith(aclDestroyAclOpExecutor(first.Executor()), ACLNN_ERR_PARAM_INVALID, {"already run"}));
    EXPECT_TRUE(FailedWith(aclSetAclOpExecutorRepeatable(first.Executor()), ACLNN_ERR_PARAM_INVALID, {"already run"}));
    EXPECT_TRUE(x.IsUnchanged());
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(2, 3, 4));
}

TEST_F(Executor, CanBeDestroyedWithoutRunning) {
    const DeviceTensor y = Integers({0});
    const Planned planned(PlanIncrement, Integers({1}), INCREMENT_FORWARD, y);
    EXPECT_TRUE(Succeeded(aclDestroyAclOpExecutor(planned.Executor())));
    EXPECT_TRUE(FailedWith(RunBare(planned), ACLNN_ERR_PARAM_INVALID, {"destroyed"}));
    EXPECT_TRUE(y.IsUnchanged());
}

TEST_F(Executor, MustBeOne) {
    int other = 0;
    EXPECT_TRUE(FailedWith(CommonOpExecutorRun(nullptr, 0, nullptr, nullptr), ACLNN_ERR_PARAM_NULLPTR, {"executor"}));
    EXPECT_TRUE(FailedWith(aclDestroyAclOpExecutor(nullptr), ACLNN_ERR_INNER_NULLPTR, {"executor"}));
    EXPECT_TRUE(FailedWith(aclSetAclOpExecutorRepeatable(nullptr), ACLNN_ERR_INNER_NULLPTR, {"executor"}));
    EXPECT_TRUE(FailedWith(CommonOpExecutorRun(nullptr, 0, reinterpret_cast<aclOpExecutor*>(&other), nullptr),
                           ACLNN_ERR_PARAM_INVALID, {"must come from"}));
}

TEST_F(Executor, OutlivesMoreExecutorsThanThereAreHandles) {
    const DeviceTensor x = Integers({1});
    const Planned kept(PlanIncrement, x, INCREMENT_FORWARD, x);
    for (int i = 0; i < 140'000; ++i) {
        ASSERT_NE(CREATE_EXECUTOR().get(), kept.Executor());
    }
    ASSERT_TRUE(kept.Run(CommonOpExecutorRun));
    EXPECT_THAT(x.Read<int32_t>(), ElementsAre(2));
}

TEST_F(Executor, OutlivesItsTensors) {
    const DeviceTensor x = Integers({1, 2, 3});
    const DeviceTensor y = Integers({0, 0, 0});
    aclTensor* in = ThreeIntegersAt(x.Data());
    aclTensor* out = ThreeIntegersAt(y.Data());
    const Planned planned(PlanIncrement, in, INCREMENT_FORWARD, out);
    aclDestroyTensor(in);
    aclDestroyTensor(out);
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(2, 3, 4));
}

TEST_F(Executor, RepeatsAtNewAddresses) {
    aclTensor* in = ThreeIntegersAt(nullptr);
    aclTensor* out = ThreeIntegersAt(nullptr);
    const Planned planned(PlanIncrement, in, INCREMENT_REVERSED, out);
    aclOpExecutor* executor = planned.Executor();
    ASSERT_TRUE(Succeeded(aclSetAclOpExecutorRepeatable(executor)));
    EXPECT_TRUE(FailedWith(RunBare(planned), ACLNN_ERR_PARAM_INVALID, {"self must lie in device memory"}));

    const DeviceTensor a = Integers({1, 2, 3});
    const DeviceTensor b = Integers({0, 0, 0});
    ASSERT_TRUE(Succeeded(aclSetInputTensorAddr(executor, 0, in, a.Data())));
    ASSERT_TRUE(Succeeded(aclSetOutputTensorAddr(executor, 0, out, b.Data())));
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(b.Read<int32_t>(), ElementsAre(4, 3, 2));

    ASSERT_TRUE(Succeeded(aclSetTensorAddr(executor, 1, out, a.Data())));
    EXPECT_TRUE(FailedWith(RunBare(planned), ACLNN_ERR_PARAM_INVALID, {"must not overlap"}));
    ASSERT_TRUE(Succeeded(aclSetRawTensorAddr(in, b.Data())));
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(a.Read<int32_t>(), ElementsAre(3, 4, 5));

    EXPECT_TRUE(FailedWith(aclSetInputTensorAddr(executor, 1, in, a.Data()), ACLNN_ERR_PARAM_INVALID,
                           {"index must be below 1, but is 1"}));
    EXPECT_TRUE(FailedWith(aclSetTensorAddr(executor, 0, nullptr, a.Data()), ACLNN_ERR_INNER_NULLPTR, {"tensor"}));
    aclDestroyTensor(in);
    aclDestroyTensor(out);
}

TEST_F(Executor, RefusesABadWorkspaceAndStaysUsable) {
    const DeviceTensor x = Integers({1, 2, 3});
    const DeviceTensor y = Integers({0, 0, 0}, 1000);
    const Planned planned(PlanIncrement, x, INCREMENT_FORWARD, y);
    const uint64_t size = planned.WorkspaceSize();
    const DeviceTensor workspace(ACL_UINT8, {{static_cast<int64_t>(size)}});
    std::vector<std::byte> onHost(size);
    const auto run = [&](void* memory, uint64_t bytes) {
        return CommonOpExecutorRun(memory, bytes, planned.Executor(), nullptr);
    };
    EXPECT_TRUE(FailedWith(run(nullptr, size), ACLNN_ERR_PARAM_NULLPTR, {"workspace must not be null"}));
    EXPECT_TRUE(FailedWith(run(workspace.Data(), size - 1), ACLNN_ERR_PARAM_INVALID, {"at least 512, but is 511"}));
    EXPECT_TRUE(FailedWith(run(onHost.data(), size), ACLNN_ERR_PARAM_INVALID, {"workspace must lie in device memory"}));
    EXPECT_TRUE(FailedWith(run(y.Data(), size), ACLNN_ERR_PARAM_INVALID, {"workspace must not overlap out"}));
    EXPECT_TRUE(y.IsUnchanged());
    ASSERT_TRUE(planned.Run(CommonOpExecutorRun));
    EXPECT_THAT(y.Read<int32_t>(), ElementsAre(2, 3, 4));
}

TEST_F(Executor, RefusesTensorsOutsideDeviceMemory) {
    const DeviceTensor x = Integers({1, 2, 3});
    std::vector<int32_t> onHost(3);
    aclTensor* out = ThreeIntegersAt(onHost.data());
    EXPECT_TRUE(FailedWith(RunBare(Planned(PlanIncrement, x, INCREMENT_FORWARD, out)), ACLNN_ERR_PARAM_INVALID,
                           {"out must lie in device memory, but its 12 bytes"}));
    EXPECT_THAT(onHost, testing::Each(0));
    aclDestroyTensor(out);

    const int64_t tooLong = 100'000;
    aclTensor* overstated = aclCreateTensor(&tooLong, 1, ACL_INT32, nullptr, 0, ACL_FORMAT_ND, &tooLong, 1, x.Data());
    const DeviceTensor y(ACL_INT32, {{tooLong}});
    EXPECT_TRUE(FailedWith(RunBare(Planned(PlanIncrement, overstated, INCREMENT_FORWARD, y)), ACLNN_ERR_PARAM_INVALID,
                           {"self must lie in device memory"}));
    aclDestroyTensor(overstated);
}

TEST_F(Executor, RefusesAStreamThatDoesNotExist) {
    const DeviceTensor y = Integers({0});
    const DeviceTensor x = Integers({1});
    int other = 0;
    EXPECT_TRUE(FailedWith(CommonOpExecutorRun(nullptr, 0, Planned(PlanIncrement, x, 1, y).Executor(), &other),
                           ACLNN_ERR_RUNTIME_ERROR, {"stream"}));
    EXPECT_TRUE(y.IsUnchanged());
}

TEST_F(Executor, ServesSeveralThreads) {
    std::atomic<int> right = 0;
    std::vector<std::thread> threads(4);
    for (std::thread& thread : threads) {
        thread = std::thread([&] { right += aclrtSetDevice(0) == ACL_SUCCESS && CountsTo(300) ? 1 : 0; });
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    EXPECT_EQ(right, 4);
}

TEST_F(Executor, WorksAfterAFork) {
    const DeviceTensor x = Integers({1});
    const Planned planned(PlanIncrement, x, INCREMENT_FORWARD, x);
    ASSERT_TRUE(CountsTo(3));
    const pid_t child = fork();
    if (child == 0) {
        _exit(planned.Run(CommonOpExecutorRun) && x.Read<int32_t>()[0] == 2 && CountsTo(3) ? 0 : 1);
    }
    int status = -1;
    ASSERT_EQ(waitpid(child, &status, 0), child);
    EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace foothill::test
