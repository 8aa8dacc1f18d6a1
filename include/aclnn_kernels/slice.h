#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// A size of -1 reaches to the end of its dimension.
FOOTHILL_API const aclTensor* Slice(const aclTensor* x, const aclIntArray* offsets, const aclIntArray* size,
                                    aclOpExecutor* executor);
/// Into y. `offsets` and `size` are on the host.
FOOTHILL_API const aclTensor* Slice(const aclTensor* x, const aclTensor* y, const aclTensor* offsets,
                                    const aclTensor* size, aclOpExecutor* executor);

}  // namespace l0op
