#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <thread>
#include <vector>

#include "foothill/foothill.h"
#include "runtime/refusal.h"

namespace foothill::test {
namespace {

/// Takes each of the runtime's locks.
bool UseEverything(int value) {
    aclrtStream stream = nullptr;
    void* device = nullptr;
    int copy = ~value;
    return aclrtCreateStream(&stream) == ACL_SUCCESS &&
           aclrtMalloc(&device, sizeof value, ACL_MEM_MALLOC_HUGE_FIRST) == ACL_SUCCESS &&
           aclrtMemcpyAsync(device, 4, &value, 4, ACL_MEMCPY_HOST_TO_DEVICE, stream) == ACL_SUCCESS &&
           aclrtMemcpyAsync(&copy, 4, device, 4, ACL_MEMCPY_DEVICE_TO_HOST, stream) == ACL_SUCCESS &&
           aclrtSynchronizeStream(stream) == ACL_SUCCESS && aclrtFree(device) == ACL_SUCCESS &&
           aclrtDestroyStream(stream) == ACL_SUCCESS && copy == value;
}

TEST(Threads, MayAllUseTheRuntimeAtOnce) {
    std::vector<std::jthread> threads;
    threads.reserve(8);
    for (int thread = 0; thread < 8; ++thread) {
        threads.emplace_back([thread] {
            for (int i = 0; i < 2000; ++i) {
                ASSERT_TRUE(UseEverything(thread * 2000 + i)) << RecentMessage();
            }
        });
    }
}

TEST(Threads, HaveTheirOwnMessages) {
    foothillReportError("main");
    std::jthread([] {
        EXPECT_EQ(aclGetRecentErrMsg(), nullptr);
        foothillReportError("other");
    }).join();
    EXPECT_STREQ(aclGetRecentErrMsg(), "main");
}

TEST(Threads, NoticeThatAnotherDestroyedTheirContext) {
    aclrtContext context = nullptr;
    ASSERT_EQ(aclrtCreateContext(&context, 0), ACL_SUCCESS);
    std::jthread([&] { EXPECT_EQ(aclrtDestroyContext(context), ACL_SUCCESS); }).join();
    EXPECT_TRUE(Refused(aclrtSynchronizeStream(nullptr), 107002, "was destroyed"));
}

TEST(Fork, TheChildFindsNoLockHeld) {
    // The busy thread does not allocate, since AddressSanitizer's allocator is itself unsafe across a fork.
    std::atomic<bool> started = false;
    const std::jthread busy([&](const std::stop_token& stop) {
        int from = 0;
        int to = 0;
        while (!stop.stop_requested()) {
            aclrtMemcpyAsync(&to, 4, &from, 4, ACL_MEMCPY_HOST_TO_DEVICE, nullptr);
            started = true;
        }
    });
    while (!started) {
        std::this_thread::yield();
    }
    for (int i = 0; i < 100; ++i) {
        const pid_t child = fork();
        if (child == 0) {
            _exit(UseEverything(i) ? 0 : 1);
        }
        int status = -1;
        ASSERT_EQ(waitpid(child, &status, 0), child);
        ASSERT_EQ(status, 0);
    }
}

}  // namespace
}  // namespace foothill::test
