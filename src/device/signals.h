#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <tuple>
#include <vector>

#include "device/barrier.h"

namespace foothill::device {

/// What a core waits for: that a word has a value, or has counted up to it.
struct Wish {
    uint32_t* word;
    uint32_t value;
    bool orMore;

    [[nodiscard]] bool Met() const {
        const uint32_t seen = std::atomic_ref(*word).load();
        return seen == value || (orMore && seen > value);
    }
};

/// The signals between the blocks of one launch. It also knows who waits, to tell a wait that can never end.
class Signals {
public:
    /// The nth signals and awaits of every block on one channel.
    struct Round {
        uint32_t signals;
        int32_t key;
    };

    Round& NextRound(uint64_t channel, uint32_t block, bool awaits);
    int32_t KeyOf(uint64_t channel);

    void BeginWait(const Wish* wish);
    void EndWait(const Wish* wish);
    /// Whether every block that has a core waits in vain, here or at the barrier.
    bool Deadlocked(const Barrier& barrier, uint32_t cores);

private:
    Round& RoundOf(uint64_t channel, uint64_t round);

    std::mutex mutex_;
    std::map<std::tuple<uint64_t, uint32_t, bool>, uint64_t> roundsDone_;
    std::map<std::pair<uint64_t, uint64_t>, Round> rounds_;
    std::vector<const Wish*> wishes_;
};

}  // namespace foothill::device
