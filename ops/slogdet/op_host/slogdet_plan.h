#pragma once

#include <cstdint>
#include <optional>

#include "../op_kernel/slogdet_tiling_data.h"

namespace optiling {

/// A panel needs two of its columns in UB at once, each at most 255 repeats long.
constexpr int64_t SLOGDET_MAX_ORDER = 16320;

struct SlogdetPlan {
    uint32_t path;
    uint32_t cores;
    uint64_t workspaceBytes;
    SlogdetTilingData tiling;
};

/// Nothing if the UB is too small for matrices of this order.
std::optional<SlogdetPlan> PlanSlogdet(uint64_t batch, uint32_t order, uint32_t cores, uint64_t ubBytes);

}  // namespace optiling
