#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// Dimension i of the result is dimension perm[i] of x.
FOOTHILL_API const aclTensor* Transpose(const aclTensor* x, const aclIntArray* perm, aclOpExecutor* executor);
/// Into y. `perm` is on the host.
FOOTHILL_API const aclTensor* Transpose(const aclTensor* x, const aclTensor* y, const aclTensor* perm,
                                        aclOpExecutor* executor);

}  // namespace l0op
