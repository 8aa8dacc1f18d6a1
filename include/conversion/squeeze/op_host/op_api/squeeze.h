#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// Drops those of the dimensions that have size 1. An empty list stands for all.
FOOTHILL_API const aclTensor* SqueezeNd(const aclTensor* x, const aclIntArray* dims, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* SqueezeNd(const aclTensor* x, int64_t dim, aclOpExecutor* executor);

}  // namespace l0op
