#include "device/thread_pool.h"

#include <pthread.h>
#include <sched.h>

#include <chrono>
#include <system_error>
#include <thread>

#include "device/backoff.h"

namespace foothill::device {
namespace {

// Waking a parked thread takes tens of microseconds, and launches tend to come in bursts.
constexpr std::chrono::microseconds SPIN_BEFORE_PARKING{300};

// Never destroyed: its threads run until the process ends.
ThreadPool* pool = nullptr;

[[maybe_unused]] const int FORK_HANDLER = pthread_atfork(nullptr, nullptr, [] { pool = nullptr; });

uint32_t AwaitChange(const std::atomic<uint32_t>& word, uint32_t old) {
    const auto deadline = std::chrono::steady_clock::now() + SPIN_BEFORE_PARKING;
    Backoff backoff;
    while (word.load() == old && std::chrono::steady_clock::now() < deadline) {
        backoff.Wait();
    }
    word.wait(old);
    return word.load();
}

// Linux often wakes a thread on its waker's CPU, above all in a virtual machine, and may leave both there for a long
// while. Excluding that CPU for a moment moves the thread at once.
void LeaveCpu(int cpu) {
    cpu_set_t allowed;
    if (cpu < 0 || sched_getcpu() != cpu || sched_getaffinity(0, sizeof(allowed), &allowed) != 0) {
        return;
    }
    cpu_set_t others = allowed;
    CPU_CLR(cpu, &others);
    if (CPU_COUNT(&others) > 0 && sched_setaffinity(0, sizeof(others), &others) == 0) {
        sched_setaffinity(0, sizeof(allowed), &allowed);
    }
}

}  // namespace

ThreadPool& ThreadPool::Instance() {
    if (pool == nullptr) {
        pool = new ThreadPool;
    }
    return *pool;
}

uint32_t ThreadPool::Reserve(uint32_t threads) {
    while (helpers_.size() + 1 < threads) {
        Helper& helper = helpers_.emplace_back();
        const auto thread = static_cast<uint32_t>(helpers_.size());
        try {
            std::thread([this, &helper, thread] { Serve(helper, thread); }).detach();
        } catch (const std::system_error&) {
            helpers_.pop_back();
            return thread;
        }
    }
    return threads;
}

void ThreadPool::Run(uint32_t threads, Job job, void* context) {
    if (threads == 1) {
        job(context, 0);
        return;
    }
    job_ = job;
    context_ = context;
    threads_ = threads;
    callerCpu_.store(sched_getcpu(), std::memory_order_relaxed);
    door_.store(OPEN);
    for (uint32_t helper = 0; helper + 1 < threads; ++helper) {
        helpers_[helper].invitations.fetch_add(1);
        helpers_[helper].invitations.notify_one();
    }
    job(context, 0);
    door_.fetch_and(~OPEN);
    for (Backoff backoff; door_.load() != 0;) {
        backoff.Wait();
    }
}

bool ThreadPool::TryEnter() {
    uint32_t door = door_.load();
    while ((door & OPEN) != 0) {
        if (door_.compare_exchange_weak(door, door + 1)) {
            return true;
        }
    }
    return false;
}

void ThreadPool::Serve(Helper& helper, uint32_t thread) {
    pthread_setname_np(pthread_self(), "foothill");
    for (uint32_t seen = 0;;) {
        seen = AwaitChange(helper.invitations, seen);
        LeaveCpu(callerCpu_.load(std::memory_order_relaxed));
        if (TryEnter()) {
            // A late helper may find a later job, which wants fewer threads.
            if (thread < threads_) {
                job_(context_, thread);
            }
            door_.fetch_sub(1);
        }
    }
}

}  // namespace foothill::device
