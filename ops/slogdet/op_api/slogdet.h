#pragma once

#include "opdev/op_executor.h"

namespace l0op {

/// Both are null on failure.
struct SlogdetResults {
    const aclTensor* sign;
    const aclTensor* log;
};

/// `self` is contiguous, and `batch` is its shape without the last two axes.
SlogdetResults Slogdet(const aclTensor* self, const op::Shape& batch, aclOpExecutor* executor);

}  // namespace l0op
