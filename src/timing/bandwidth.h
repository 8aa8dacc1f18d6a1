#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "timing/profile.h"

namespace foothill::timing {

/// A path that cores share. Time is cut into slots, and a transfer takes what those before it have left of each.
class Bandwidth {
public:
    explicit Bandwidth(double bytesPerCycle) : bytesPerCycle_(bytesPerCycle) {}

    /// When a transfer ends that would take `alone` if nothing else were in its way.
    Cycles Take(Cycles start, double bytes, Cycles alone) {
        if (bytes == 0) {
            return start;
        }
        taken_ += bytes;
        slots_.resize(KEPT_SLOTS);
        const double rate = bytes / alone;
        Cycles now = start;
        for (auto index = static_cast<uint64_t>(start / SLOT);; now = static_cast<double>(++index) * SLOT) {
            Slot& slot = slots_[index % KEPT_SLOTS];
            if (slot.index < index) {
                slot = {.index = index, .used = 0};
            }
            const double wanted = rate * (static_cast<double>(index + 1) * SLOT - now);
            const double room = bytesPerCycle_ * SLOT - (slot.index == index ? slot.used : 0);
            const double got = std::min({bytes, wanted, room});
            slot.used += slot.index == index ? got : 0;
            if (got == bytes) {
                return now + got / rate;
            }
            bytes -= got;
        }
    }

    /// How long all its transfers would take at its full rate.
    [[nodiscard]] Cycles Busy() const { return taken_ / bytesPerCycle_; }

private:
    static constexpr Cycles SLOT = 64;
    /// Cores are kept much closer together than this.
    static constexpr size_t KEPT_SLOTS = 4096;

    struct Slot {
        uint64_t index = 0;
        double used = 0;
    };

    double bytesPerCycle_;
    double taken_ = 0;
    std::vector<Slot> slots_;
};

}  // namespace foothill::timing
