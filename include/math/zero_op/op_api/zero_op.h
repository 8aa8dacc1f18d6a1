#pragma once

#include "foothill/host/executor.h"

namespace l0op {

FOOTHILL_API const aclTensor* ZerosLike(const aclTensor* self, aclOpExecutor* executor);

}  // namespace l0op
