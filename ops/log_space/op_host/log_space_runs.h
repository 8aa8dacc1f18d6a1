#pragma once

#include <cstdint>

#include "../op_kernel/log_space_tiling_data.h"

namespace optiling {

/// Cuts the sequence into runs, and sets `steps`, `runs`, `longestSequence`, `isModerate` and `ratioPowers`.
void PlanLogSpaceRuns(float start, float end, uint32_t steps, double base, LogSpaceTilingData& tiling);

}  // namespace optiling
