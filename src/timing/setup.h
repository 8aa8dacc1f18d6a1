#pragma once

#include <cstddef>

#include "device/chip_costs.h"
#include "timing/profile.h"

namespace foothill::timing {

/// All that a launch's time depends on, besides the launch.
struct Setup {
    const FoothillChip* chip;
    device::Costs costs;
    bool warm = false;      ///< L2 holds the launch's tensors already, if they fit.
    size_t traceSpans = 0;  ///< How many to keep.

    [[nodiscard]] Cycles FromNs(double nanoseconds) const { return nanoseconds * chip->megahertz / 1000; }
};

}  // namespace foothill::timing
