#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace foothill::check {

/// How many of a launch's running blocks only wait. Safe from several threads.
class Waiters {
public:
    Waiters(uint32_t blocks, uint32_t cores) : unfinished_(blocks), cores_(cores) {}

    void Add(int32_t change) { waiting_ += change; }
    void End() { --unfinished_; }
    [[nodiscard]] bool AreAll() const { return waiting_ >= static_cast<int32_t>(std::min(unfinished_.load(), cores_)); }

private:
    std::atomic<int32_t> waiting_ = 0;
    std::atomic<uint32_t> unfinished_;
    uint32_t cores_;
};

/// Tells when one core reads the same place over and over, while no core does anything that could change it.
class PollWatch {
public:
    explicit PollWatch(Waiters& waiters) : waiters_(waiters) {}

    /// True if the launch is stuck.
    bool Read(uintptr_t address) {
        if (address != address_) {
            address_ = address;
            Progress();
            return false;
        }
        return ++repeats_ % REPEATS == 0 && IsStuck();
    }
    void Progress() {
        repeats_ = 0;
        if (waits_) [[unlikely]] {
            waits_ = false;
            waiters_.Add(-1);
            since_.reset();
        }
    }
    void Wait() {
        waiters_.Add(waits_ ? 0 : 1);
        waits_ = true;
    }

private:
    using Time = std::chrono::steady_clock;
    static constexpr uint32_t REPEATS = 1 << 14;
    /// A core that is about to go on may be waiting for the host to run its thread.
    static constexpr std::chrono::seconds PATIENCE{3};

    bool IsStuck() {
        Wait();
        if (!waiters_.AreAll()) {
            since_.reset();
            return false;
        }
        since_ = since_.value_or(Time::now());
        return Time::now() - *since_ > PATIENCE;
    }

    Waiters& waiters_;
    uintptr_t address_ = 0;
    uint32_t repeats_ = 0;
    bool waits_ = false;
    std::optional<Time::time_point> since_;
};

}  // namespace foothill::check
