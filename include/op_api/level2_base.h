// Checks that many elementwise operators share.
#pragma once

#include <initializer_list>

#include "op_api/aclnn_check.h"
#include "op_api/op_api_def.h"
#include "opdev/op_executor.h"

namespace op {

inline bool CheckNotNull2Tensor(const aclTensor* self, const aclTensor* out) {
    OP_CHECK_NULL(self, return false);
    OP_CHECK_NULL(out, return false);
    return true;
}

inline bool CheckNotNull3Tensor(const aclTensor* first, const aclTensor* second, const aclTensor* third) {
    return foothill::host::NoneIsNull("three tensors", {first, second, third});
}

inline bool CheckNotNull4Tensor(const aclTensor* first, const aclTensor* second, const aclTensor* third,
                                const aclTensor* fourth) {
    return foothill::host::NoneIsNull("four tensors", {first, second, third, fourth});
}

inline bool CheckSameShape1In1Out(const aclTensor* self, const aclTensor* out) {
    OP_CHECK_SHAPE_NOT_EQUAL(self, out, return false);
    OP_CHECK_MAX_DIM(self, MAX_SUPPORT_DIMS_NUMS, return false);
    return true;
}

inline bool CheckDtypeValid1In1Out(const aclTensor* self, const aclTensor* out,
                                   const std::initializer_list<DataType>& selfTypes,
                                   const std::initializer_list<DataType>& outTypes) {
    return CheckDtypeWithEachList(self, out, selfTypes, outTypes);
}

/// The first list is that of the 910B and the 910_93 alone.
inline const std::initializer_list<DataType>& GetDtypeSupportListV1(const std::initializer_list<DataType>& for910B,
                                                                    const std::initializer_list<DataType>& others) {
    return GetCurrentPlatformInfo().GetCurNpuArch() == NpuArch::DAV_2201 ? for910B : others;
}

// Foothill has no chip older than the 910B.
inline const std::initializer_list<DataType>& GetDtypeSupportListV2(const std::initializer_list<DataType>& from910B,
                                                                    const std::initializer_list<DataType>& /*older*/) {
    return from910B;
}
inline std::initializer_list<DataType> GetDtypeSupportListV3(const std::initializer_list<DataType>& from910B,
                                                             const std::initializer_list<DataType>& /*older*/) {
    return from910B;
}

}  // namespace op
