#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// The two broadcast, and the result has their promoted type, or float in place of an integer.
FOOTHILL_API const aclTensor* RealDiv(const aclTensor* self, const aclTensor* other, aclOpExecutor* executor);

}  // namespace l0op
