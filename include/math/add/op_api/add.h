#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// The two broadcast, and the result has their promoted type.
FOOTHILL_API const aclTensor* Add(const aclTensor* self, const aclTensor* other, aclOpExecutor* executor);

}  // namespace l0op
