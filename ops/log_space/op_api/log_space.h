#pragma once

#include "opdev/op_executor.h"

namespace l0op {

/// A new tensor of `steps` elements; null on failure.
const aclTensor* LogSpace(float start, float end, int64_t steps, double base, op::DataType dtype,
                          aclOpExecutor* executor);

}  // namespace l0op
