#pragma once

#include "opdev/op_executor.h"

namespace l0op {

/// Zeroes the elements of a view where they lie, and returns it; null on failure.
const aclTensor* InplaceZero(const aclTensor* self, aclOpExecutor* executor);

}  // namespace l0op
