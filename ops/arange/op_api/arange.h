#pragma once

#include "opdev/op_executor.h"

namespace l0op {

/// A new tensor of `length` elements, at least one; null on failure.
const aclTensor* Arange(const aclScalar* start, const aclScalar* step, int64_t length, op::DataType dtype,
                        aclOpExecutor* executor);

}  // namespace l0op
