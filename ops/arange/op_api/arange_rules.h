#pragma once

#include "aclnn/aclnn_base.h"
#include "opdev/common_types.h"

namespace arange_rules {

/// Whether three real scalars describe a sequence that `out` has the shape for and can hold. Reports what is wrong.
aclnnStatus Check(const aclScalar& start, const aclScalar& end, const aclScalar& step, const aclTensor& out);

}  // namespace arange_rules
