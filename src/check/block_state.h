#pragma once

#include "check/flags.h"
#include "check/flow.h"
#include "check/global_accesses.h"
#include "check/ub_accesses.h"

namespace foothill::check {

/// All that the checker knows of one running block.
struct BlockState {
    BlockState(LaunchState& shared, uint32_t block, uint8_t* unifiedBuffer, uint32_t dirtyBytes)
        : launch(shared),
          ub(unifiedBuffer),
          reporter(shared.findings, block),
          undefined(unifiedBuffer, dirtyBytes),
          flow(undefined, unifiedBuffer, shared, block) {}

    [[nodiscard]] uintptr_t UbOffset(const void* address) const {
        return reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(ub);
    }
    /// Places an access, given in offsets, in its buffer, and checks it against the buffer's bounds and state.
    UbAccess Place(const device::Access& access, SiteId site, isa::Pipe pipe, bool mayOverread = false);

    LaunchState& launch;
    uint8_t* ub;
    Reporter reporter;
    PipeOrder order;
    Flags flags{order, reporter};
    Buffers buffers{*launch.launch.chip, order, reporter};
    PipeRaces races{*launch.launch.kernel, order, buffers, launch.extents, reporter};
    UbAccesses ubAccesses{order, races, buffers, reporter};
    GlobalAccesses globalAccesses{launch, order, races, reporter};
    UndefinedBytes undefined;
    Flow flow;
    PollWatch polls{launch.waiters};
    /// Views for the next instruction that start beyond their tensors: where each starts, and where its tensor does.
    std::vector<std::pair<uintptr_t, uintptr_t>> strayViews;
};

}  // namespace foothill::check
