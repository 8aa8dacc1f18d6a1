#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// The two broadcast, and the result is bool.
FOOTHILL_API const aclTensor* LogicalAnd(const aclTensor* self, const aclTensor* other, aclOpExecutor* executor);

}  // namespace l0op
