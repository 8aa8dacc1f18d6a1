#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// Whether any element along the dimensions is not zero. An empty list stands for all.
FOOTHILL_API const aclTensor* ReduceAny(const aclTensor* self, const aclIntArray* dims, bool keepDims,
                                        aclOpExecutor* executor);

}  // namespace l0op
