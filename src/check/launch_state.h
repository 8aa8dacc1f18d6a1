#pragma once

#include "check/core_order.h"
#include "check/extents.h"
#include "check/finding.h"
#include "check/ledger.h"
#include "check/poll_watch.h"
#include "check/stored_gaps.h"

namespace foothill::check {

/// What the checkers of a launch's blocks share.
struct LaunchState {
    LaunchState(const device::Launch& checked, std::span<const FoothillOperand> operands, RuleSet disabled)
        : launch(checked),
          findings(disabled),
          extents(checked, operands),
          handshakes(checked.blocks, checked.chip->vectorCores),
          waiters(checked.blocks, checked.chip->vectorCores) {}

    SharedLedger memory;
    const device::Launch& launch;
    Findings findings;
    Extents extents;
    Channels channels;
    Handshakes handshakes;
    StoredGaps storedGaps;
    Waiters waiters;
};

}  // namespace foothill::check
