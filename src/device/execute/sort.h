#pragma once

#include <array>

#include "foothill/isa/cross_lane.h"

namespace foothill::device {

inline constexpr std::array MERGED_LIST_NAMES = {"src1", "src2", "src3", "src4"};

using MergedCounts = std::array<uint32_t, isa::MERGED_LISTS>;

/// The lists' lengths, with 0 for those that take no part.
MergedCounts LengthsOf(const isa::MergeInstruction& merge);
/// The repeats count only for four adjoining lists of one length that are merged to the end.
uint32_t RepeatsOf(const isa::MergeInstruction& merge);
/// Merges one repeat, whose lists must lie in memory, and returns what it took from each. A null `dst` only counts.
MergedCounts MergeRepeat(const isa::MergeInstruction& merge, uint64_t skippedBytes, uint8_t* dst);

}  // namespace foothill::device
