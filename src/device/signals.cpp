#include "device/signals.h"

#include <algorithm>

namespace foothill::device {

Signals::Round& Signals::NextRound(uint64_t channel, uint32_t block, bool awaits) {
    const std::lock_guard lock(mutex_);
    return RoundOf(channel, ++roundsDone_[{channel, block, awaits}]);
}

int32_t Signals::KeyOf(uint64_t channel) {
    const std::lock_guard lock(mutex_);
    return RoundOf(channel, 0).key;
}

Signals::Round& Signals::RoundOf(uint64_t channel, uint64_t round) {
    const Round fresh{.signals = 0, .key = static_cast<int32_t>(rounds_.size())};
    return rounds_.try_emplace({channel, round}, fresh).first->second;
}

void Signals::BeginWait(const Wish* wish) {
    const std::lock_guard lock(mutex_);
    wishes_.push_back(wish);
}

void Signals::EndWait(const Wish* wish) {
    const std::lock_guard lock(mutex_);
    std::erase(wishes_, wish);
}

// The barrier is read first: whatever a block signalled before it came there, or left, is then seen.
bool Signals::Deadlocked(const Barrier& barrier, uint32_t cores) {
    const std::lock_guard lock(mutex_);
    return wishes_.size() >= barrier.Elsewhere(cores) &&
           std::ranges::none_of(wishes_, [](const Wish* wish) { return wish->Met(); });
}

}  // namespace foothill::device
