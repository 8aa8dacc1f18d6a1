#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// Adds dimensions of size 1, at these positions of the result.
FOOTHILL_API const aclTensor* UnsqueezeNd(const aclTensor* x, const aclIntArray* dims, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* UnsqueezeNd(const aclTensor* x, int64_t dim, aclOpExecutor* executor);

}  // namespace l0op
