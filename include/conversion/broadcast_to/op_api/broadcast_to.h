#pragma once

#include "foothill/host/executor.h"

namespace l0op {

FOOTHILL_API const aclTensor* BroadcastTo(const aclTensor* x, const aclIntArray* shape, aclOpExecutor* executor);
/// Into y, whose shape is the one that counts.
FOOTHILL_API const aclTensor* BroadcastTo(const aclTensor* x, const aclTensor* y, const aclTensor* shape,
                                          aclOpExecutor* executor);

}  // namespace l0op
