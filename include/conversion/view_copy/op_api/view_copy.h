#pragma once

#include "foothill/host/tensor_services.h"

namespace l0op {

/// Copies a view of x to a view of y. The offsets count elements from those of the tensors.
FOOTHILL_API const aclTensor* ViewCopy(const aclTensor* y, const op::Shape& toShape, const op::Strides& toStrides,
                                       int64_t toOffset, const aclTensor* x, const op::Shape& fromShape,
                                       const op::Strides& fromStrides, int64_t fromOffset, aclOpExecutor* executor);
/// The same, with the figures in tensors on the host.
FOOTHILL_API const aclTensor* ViewCopy(const aclTensor* y, const aclTensor* toShape, const aclTensor* toStrides,
                                       const aclTensor* toOffset, const aclTensor* x, const aclTensor* fromShape,
                                       const aclTensor* fromStrides, const aclTensor* fromOffset,
                                       aclOpExecutor* executor);

}  // namespace l0op
