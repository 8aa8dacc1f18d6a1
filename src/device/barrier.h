#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

namespace foothill::device {

/// Where the blocks of a launch meet. It also counts those that have left, to tell a wait that can never end.
class Barrier {
public:
    struct Ticket {
        uint32_t round;
        uint32_t parties;
    };

    explicit Barrier(uint32_t blocks) : blocks_(blocks) {}

    Ticket Arrive(uint32_t parties) {
        State seen = state_.load();
        State next{};
        do {
            next = seen;
            if (++next.waiting >= parties) {
                next.waiting = 0;
                ++next.round;
            }
        } while (!state_.compare_exchange_weak(seen, next));
        return {.round = seen.round, .parties = parties};
    }

    void Leave(uint32_t count, uint32_t lastBlock) {
        lastToLeave_.store(lastBlock, std::memory_order_relaxed);
        State seen = state_.load();
        while (
            !state_.compare_exchange_weak(seen, {seen.round, seen.waiting, static_cast<uint16_t>(seen.left + count)})) {
        }
    }

    /// Whether the holder need wait no longer: all have come, or they never can.
    [[nodiscard]] bool Settled(Ticket ticket) const {
        const State state = state_.load();
        return state.round != ticket.round || blocks_ - state.left < ticket.parties;
    }
    [[nodiscard]] bool Passed(Ticket ticket) const { return state_.load().round != ticket.round; }
    /// How many of the blocks that can have one of `cores` have neither come here nor left.
    [[nodiscard]] uint32_t Elsewhere(uint32_t cores) const {
        const State state = state_.load();
        return std::min(blocks_ - state.left, cores) - state.waiting;
    }
    [[nodiscard]] uint32_t LastToLeave() const { return lastToLeave_.load(std::memory_order_relaxed); }

private:
    /// Aligned as one word, or clang calls libatomic for it.
    struct alignas(8) State {
        uint32_t round;
        uint16_t waiting;
        uint16_t left;
    };

    uint32_t blocks_;
    std::atomic<State> state_{State{0, 0, 0}};
    std::atomic<uint32_t> lastToLeave_{0};
};

}  // namespace foothill::device
