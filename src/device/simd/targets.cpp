#include "device/simd/targets.h"

#include <hwy/targets.h>

namespace foothill::device::simd {

std::vector<int64_t> UsableTargets() { return hwy::SupportedAndGeneratedTargets(); }

}  // namespace foothill::device::simd
