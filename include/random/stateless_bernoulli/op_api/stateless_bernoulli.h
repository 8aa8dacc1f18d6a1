#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// Always refused: Foothill does not have the chip's random numbers.
FOOTHILL_API const aclTensor* StatelessBernoulli(const aclTensor* input, const aclTensor* probability, int64_t seed,
                                                 int64_t offset, aclOpExecutor* executor);

}  // namespace l0op
