#pragma once

#include <cstdint>
#include <vector>

namespace foothill::device::simd {

/// Highway's numbers for the instruction sets that the loops are compiled for and this machine has.
std::vector<int64_t> UsableTargets();

}  // namespace foothill::device::simd
