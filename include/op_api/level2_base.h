// Checks that many elementwise operators share.
#pragma once

#include <initializer_list>

#include "op_api/aclnn_check.h"
#include "op_api/op_api_def.h"

namespace op {

inline bool CheckNotNull2Tensor(const aclTensor* self, const aclTensor* out) {
    OP_CHECK_NULL(self, return false);
    OP_CHECK_NULL(out, return false);
    return true;
}

inline bool CheckSameShape1In1Out(const aclTensor* self, const aclTensor* out) {
    OP_CHECK_SHAPE_NOT_EQUAL(self, out, return false);
    OP_CHECK_MAX_DIM(self, MAX_SUPPORT_DIMS_NUMS, return false);
    return true;
}

inline bool CheckDtypeValid1In1Out(const aclTensor* self, const aclTensor* out,
                                   const std::initializer_list<DataType>& selfTypes,
                                   const std::initializer_list<DataType>& outTypes) {
    OP_CHECK_DTYPE_NOT_SUPPORT(self, selfTypes, return false);
    OP_CHECK_DTYPE_NOT_SUPPORT(out, outTypes, return false);
    return true;
}

/// Foothill has no chip older than the 910B.
inline const std::initializer_list<DataType>& GetDtypeSupportListV2(const std::initializer_list<DataType>& from910B,
                                                                    const std::initializer_list<DataType>& /*older*/) {
    return from910B;
}

}  // namespace op
