#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// As BroadcastTo, and -1 keeps a dimension as it is.
FOOTHILL_API const aclTensor* Expand(const aclTensor* self, const aclIntArray* shape, aclOpExecutor* executor);

}  // namespace l0op
