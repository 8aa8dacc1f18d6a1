#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "device/barrier.h"
#include "device/launch.h"
#include "device/signals.h"
#include "device/simd/loops.h"

namespace foothill::device {

/// What the host threads of one launch share: its unstarted blocks, its barrier and its first fault.
class Grid {
public:
    static constexpr uint32_t MAX_THREADS = 128;

    Grid(const Launch& launch, uint32_t threads);

    /// The next block for a thread to start. A thread whose blocks wait for others must not take another thread's
    /// share: started blocks never move, so it would end up with all the work.
    std::optional<uint32_t> Claim(uint32_t thread, bool mayTakeOthers);
    /// A block's core is free again.
    void Finish();
    /// Whether blocks remain that only lack a free core.
    bool HasQueuedBlocks();

    /// Keeps the first fault and stops the launch.
    void Fail(Fault fault);
    [[nodiscard]] bool Failed() const { return failed_.load(std::memory_order_relaxed); }
    std::optional<Fault> TakeFault() { return std::move(fault_); }

    [[nodiscard]] const Launch& GetLaunch() const { return launch_; }
    [[nodiscard]] const simd::Loops& Loops() const { return loops_; }
    [[nodiscard]] bool HasMoreBlocksThanCores() const { return launch_.blocks > launch_.chip->vectorCores; }
    Barrier& GetBarrier() { return barrier_; }
    Signals& GetSignals() { return signals_; }
    bool Deadlocked() { return signals_.Deadlocked(barrier_, launch_.chip->vectorCores); }

private:
    /// Alone in its cache line, and left uninitialised, as most launches use few of them.
    struct alignas(64) Counter {
        uint32_t value;
    };
    std::atomic_ref<uint32_t> Claimed(uint32_t share) { return std::atomic_ref(claimed_[share].value); }

    std::optional<uint32_t> ClaimInOrder();
    std::optional<uint32_t> ClaimFromShare(uint32_t share);

    const Launch& launch_;
    simd::Loops loops_;
    uint32_t threads_;
    std::atomic<bool> failed_{false};
    std::optional<Fault> fault_;
    Signals signals_;
    alignas(64) Barrier barrier_;
    std::atomic<uint32_t> finished_{0};
    /// Thread t's share is blocks t, t + threads, ...; this counts those that it has handed out.
    std::array<Counter, MAX_THREADS> claimed_;
};

}  // namespace foothill::device
