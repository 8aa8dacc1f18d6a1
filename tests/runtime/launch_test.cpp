#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <thread>

#include "foothill/foothill.h"
#include "foothill/isa/core.h"
#include "runtime/refusal.h"

namespace foothill::test {
namespace {

using testing::HasSubstr;

constexpr FoothillKernel Kernel(const char* name, void (*entry)(const void*)) {
    return {.name = name, .entry = entry, .arch = 2201, .autoSync = 0};
}

constexpr FoothillKernel COUNT =
    Kernel("Count", [](const void* arguments) { ++**static_cast<std::atomic<int>* const*>(arguments); });
constexpr FoothillKernel TRAP = Kernel("Trap", [](const void* /*arguments*/) { foothillTrap("divided by zero"); });
constexpr FoothillKernel HANG = Kernel("Hang", [](const void* /*arguments*/) { foothillHang("waits for nobody"); });
constexpr FoothillKernel CUBE = Kernel("Cube", [](const void* /*arguments*/) { foothillUnsupported("Mmad"); });

/// How many of the blocks ran.
int BlocksRun(uint32_t blocks, aclrtStream stream) {
    std::atomic<int> count = 0;
    const std::atomic<int>* argument = &count;
    EXPECT_EQ(foothillLaunch(&COUNT, blocks, &argument, sizeof(void*), stream), ACL_SUCCESS);
    return count;
}

void Launch(const FoothillKernel& kernel, aclrtStream stream) {
    EXPECT_EQ(foothillLaunch(&kernel, 1, nullptr, 0, stream), ACL_SUCCESS);
}

class Launches : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(aclrtCreateStream(&stream), ACL_SUCCESS);
        ASSERT_EQ(aclrtCreateStream(&other), ACL_SUCCESS);
        ASSERT_EQ(aclrtCreateEvent(&event), ACL_SUCCESS);
    }

    aclrtStream stream = nullptr;
    aclrtStream other = nullptr;
    aclrtEvent event = nullptr;
};

TEST_F(Launches, RunEveryBlock) {
    EXPECT_EQ(BlocksRun(100, stream), 100);
    EXPECT_EQ(BlocksRun(1, nullptr), 1);
    EXPECT_EQ(aclrtSynchronizeDevice(), ACL_SUCCESS);
}

TEST_F(Launches, BadOnesAreRefusedAtOnce) {
    FoothillKernel foreign = TRAP;
    foreign.arch = 3510;
    EXPECT_TRUE(Refused(foothillLaunch(&foreign, 1, nullptr, 0, stream), 507008, "Trap was compiled for dav-3510"));
    EXPECT_TRUE(Refused(foothillLaunch(&TRAP, 0, nullptr, 0, stream), 107000, "from 1 to 65535, but is 0"));
    EXPECT_TRUE(Refused(foothillLaunch(&TRAP, 65536, nullptr, 0, stream), 107000, "but is 65536"));
    EXPECT_TRUE(Refused(foothillLaunch(&TRAP, 1, nullptr, 8, stream), 100000, "arguments must not be null"));
    EXPECT_TRUE(Refused(foothillLaunch(nullptr, 1, nullptr, 0, stream), 100000, "kernel must not be null"));
    EXPECT_TRUE(Refused(foothillLaunch(&TRAP, 1, nullptr, 0, event), 107017, "never created"));
    EXPECT_EQ(aclrtSynchronizeDevice(), ACL_SUCCESS);
}

TEST_F(Launches, EachKindOfFaultHasItsCode) {
    Launch(TRAP, stream);
    EXPECT_EQ(aclGetRecentErrMsg(), nullptr);
    EXPECT_TRUE(Refused(aclrtSynchronizeStream(stream), 507035, "divided by zero"));
    Launch(HANG, stream);
    EXPECT_TRUE(Refused(aclrtSynchronizeStreamWithTimeout(stream, 5), 507034, "waits for nobody"));
    Launch(CUBE, nullptr);
    EXPECT_TRUE(Refused(aclrtSynchronizeStream(nullptr), 207000, "Mmad"));
}

TEST_F(Launches, AFaultStopsItsOwnStreamUntilTheWait) {
    Launch(TRAP, stream);
    char byte = 'a';
    const auto change = [](void* data) { *static_cast<char*>(data) = 'b'; };
    EXPECT_EQ(foothillLaunchHostTask(change, &byte, stream), ACL_SUCCESS);
    EXPECT_EQ(aclrtMemcpyAsync(&byte, 1, "c", 1, ACL_MEMCPY_HOST_TO_HOST, stream), ACL_SUCCESS);
    EXPECT_EQ(byte, 'a');
    EXPECT_EQ(BlocksRun(2, stream), 0);
    EXPECT_EQ(BlocksRun(2, other), 2);
    EXPECT_EQ(aclrtSynchronizeStream(other), ACL_SUCCESS);

    EXPECT_EQ(aclrtSynchronizeStream(stream), 507035);
    EXPECT_EQ(BlocksRun(2, stream), 2);
    EXPECT_EQ(aclrtSynchronizeStream(stream), ACL_SUCCESS);
}

TEST_F(Launches, TheDeviceWaitReportsEveryStream) {
    Launch(TRAP, stream);
    Launch(HANG, other);
    EXPECT_EQ(aclrtSynchronizeDevice(), 507035);
    EXPECT_THAT(RecentMessage(), testing::AllOf(HasSubstr("divided by zero"), HasSubstr("waits for nobody")));
    EXPECT_EQ(aclrtSynchronizeStream(other), ACL_SUCCESS);
}

TEST_F(Launches, AnEventReportsOnlyAFaultFromBeforeItsRecord) {
    ASSERT_EQ(aclrtRecordEvent(event, stream), ACL_SUCCESS);
    Launch(TRAP, stream);
    EXPECT_EQ(aclrtSynchronizeEvent(event), ACL_SUCCESS);
    ASSERT_EQ(aclrtRecordEvent(event, stream), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclrtSynchronizeEvent(event), 507035, "divided by zero"));
    Launch(HANG, stream);
    EXPECT_EQ(aclrtSynchronizeEvent(event), ACL_SUCCESS);
    EXPECT_EQ(aclrtSynchronizeStream(stream), 507034);
}

TEST_F(Launches, AFaultSpreadsToAStreamThatWaitsForIt) {
    Launch(TRAP, stream);
    ASSERT_EQ(aclrtRecordEvent(event, stream), ACL_SUCCESS);
    ASSERT_EQ(aclrtStreamWaitEvent(other, event), ACL_SUCCESS);
    EXPECT_EQ(BlocksRun(1, other), 0);
    EXPECT_EQ(aclrtSynchronizeStream(other), 507035);
    EXPECT_EQ(aclrtSynchronizeStream(stream), 507035);
}

TEST_F(Launches, AFaultThatNobodyWaitsForIsPrinted) {
    const auto faultThen = [&](void (*end)(aclrtStream)) {
        Launch(TRAP, stream);
        end(stream);
        _exit(0);
    };
    const char* printed = "error 507035 was never waited for: .*divided by zero";
    EXPECT_EXIT(faultThen([](aclrtStream it) { aclrtDestroyStream(it); }), testing::ExitedWithCode(0), printed);
    EXPECT_EXIT(faultThen([](aclrtStream) { aclrtResetDevice(0); }), testing::ExitedWithCode(0), printed);
    EXPECT_EXIT(faultThen([](aclrtStream) { std::exit(0); }), testing::ExitedWithCode(0), printed);
}

TEST_F(Launches, ThreadsKeepTheirFaultsApart) {
    const std::jthread failing([&] {
        for (int i = 0; i < 200; ++i) {
            Launch(TRAP, other);
            ASSERT_EQ(aclrtSynchronizeStream(other), 507035);
        }
    });
    for (int i = 0; i < 200; ++i) {
        ASSERT_EQ(BlocksRun(8, stream), 8);
        ASSERT_EQ(aclrtSynchronizeStream(stream), ACL_SUCCESS);
    }
}

TEST_F(Launches, AForkedChildUsesItsParentsStream) {
    ASSERT_EQ(foothillSetThreads(3), ACL_SUCCESS);
    ASSERT_EQ(BlocksRun(40, stream), 40);
    const pid_t child = fork();
    if (child == 0) {
        _exit(BlocksRun(40, stream) == 40 && aclrtSynchronizeStream(stream) == ACL_SUCCESS ? 0 : 1);
    }
    int status = -1;
    ASSERT_EQ(waitpid(child, &status, 0), child);
    EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace foothill::test
