#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "device/observer.h"
#include "timing/profile.h"

namespace foothill::timing {

/// Makes cores reach what they share in the order of modelled time, near enough, by pausing those that are ahead. So
/// no instruction has to be stored, and a core that polls another does so for as long as it would on the chip.
class Pacer {
public:
    explicit Pacer(uint32_t cores) : wanted_(cores, NEVER) {}

    void NoteProgress() { ++progress_; }

    /// Returns once every core that can run has got about this far.
    void Reach(uint32_t core, Cycles time) {
        if (wanted_.size() == 1) {
            return;
        }
        wanted_[core] = time;
        while (time > horizon_) {
            const uint64_t before = progress_;
            device::PauseBlock();
            // Every other core has had a turn. If none did anything, each waits here or for another core.
            if (progress_ == before) {
                horizon_ = std::max(horizon_, std::ranges::min(wanted_) + LEEWAY);
                ++progress_;
            }
        }
        wanted_[core] = NEVER;
        ++progress_;
    }

private:
    static constexpr Cycles NEVER = std::numeric_limits<Cycles>::infinity();
    static constexpr Cycles LEEWAY = 256;

    std::vector<Cycles> wanted_;
    Cycles horizon_ = 0;
    uint64_t progress_ = 0;
};

}  // namespace foothill::timing
