#pragma once

#include "opdev/op_executor.h"

namespace l0op {

/// Both tensors are contiguous, and y may be x. Gives y, or null on failure.
const aclTensor* LogInto(const aclTensor* x, const aclTensor* y, float base, aclOpExecutor* executor);

}  // namespace l0op
