#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// `paddings` is on the host, and holds the number of zeros before and after each dimension.
FOOTHILL_API const aclTensor* Pad(const aclTensor* self, const aclTensor* paddings, aclOpExecutor* executor);

}  // namespace l0op
