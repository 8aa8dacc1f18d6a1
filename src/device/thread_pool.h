#pragma once

#include <atomic>
#include <cstdint>
#include <deque>

namespace foothill::device {

/// Helper threads that last as long as the process. Use it under the device's launch lock.
class ThreadPool {
public:
    using Job = void (*)(void* context, uint32_t thread);

    /// A forked child gets a new pool, as the parent's threads are not in it.
    static ThreadPool& Instance();

    /// Starts helpers until there are `threads` with the caller. Returns fewer if the system refuses.
    uint32_t Reserve(uint32_t threads);

    /// Runs the job as thread 0, and invites threads 1 to `threads` - 1 to run it too. One that has not woken by the
    /// time the caller's job ends is not waited for, so the caller's job must be able to do all the work.
    void Run(uint32_t threads, Job job, void* context);

private:
    struct alignas(64) Helper {
        std::atomic<uint32_t> invitations{0};
    };

    [[noreturn]] void Serve(Helper& helper, uint32_t thread);
    bool TryEnter();

    static constexpr uint32_t OPEN = 1U << 31;

    std::deque<Helper> helpers_;
    alignas(64) std::atomic<uint32_t> door_{0};  ///< OPEN, plus the number of helpers inside the job.
    std::atomic<int> callerCpu_{-1};
    Job job_ = nullptr;
    void* context_ = nullptr;
    uint32_t threads_ = 0;
};

}  // namespace foothill::device
