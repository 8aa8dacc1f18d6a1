#pragma once

#include "opdev/op_executor.h"

namespace op {

/// A copy, in the workspace, of a tensor on the host.
FOOTHILL_API const aclTensor* CopyToNpu(const aclTensor* src, aclOpExecutor* executor);
/// The two have one type and as many elements.
FOOTHILL_API aclnnStatus CopyNpuToNpu(const aclTensor* src, const aclTensor* dst, aclOpExecutor* executor);

}  // namespace op
