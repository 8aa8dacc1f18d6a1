#pragma once

#include <initializer_list>

#include "aclnn_kernels/common/op_error_check.h"
#include "opdev/platform.h"

namespace op {

/// Whether the vector unit is programmed through registers.
inline bool IsRegBase(NpuArch arch) { return arch == NpuArch::DAV_3510; }
inline bool IsRegBase() { return IsRegBase(GetCurrentPlatformInfo().GetCurNpuArch()); }

inline bool CheckDtypeWithEachList(const aclTensor* self, const aclTensor* out,
                                   const std::initializer_list<DataType>& selfTypes,
                                   const std::initializer_list<DataType>& outTypes) {
    OP_CHECK_DTYPE_NOT_SUPPORT(self, selfTypes, return false);
    OP_CHECK_DTYPE_NOT_SUPPORT(out, outTypes, return false);
    return true;
}

inline bool CheckDtypeWithSameList(const aclTensor* self, const aclTensor* out,
                                   const std::initializer_list<DataType>& types) {
    return CheckDtypeWithEachList(self, out, types, types);
}

inline bool CheckShapeAndScalarSame(const aclTensor* result, const aclTensor* out) {
    return CheckReduceOutShape(result, out);
}

}  // namespace op

namespace foothill::host {

inline bool NoneIsNull(const char* names, std::initializer_list<const void*> pointers) {
    for (const void* const& pointer : pointers) {
        FOOTHILL_REQUIRE(pointer != nullptr, return false, "number %td of (%s) must not be null",
                         &pointer - pointers.begin() + 1, names);
    }
    return true;
}

inline bool HaveOneShape(const char* names, std::initializer_list<const aclTensor*> tensors) {
    const op::Shape& first = (*tensors.begin())->GetViewShape();
    for (const aclTensor* tensor : tensors) {
        FOOTHILL_REQUIRE(tensor->GetViewShape() == first, return false, "(%s) must have one shape, but have %s and %s",
                         names, FOOTHILL_TEXT(first), FOOTHILL_TEXT(tensor->GetViewShape()));
    }
    return true;
}

}  // namespace foothill::host

#define CHECK_NOT_NULL(...) \
    CHECK_RET(::foothill::host::NoneIsNull(#__VA_ARGS__, {__VA_ARGS__}), ACLNN_ERR_PARAM_NULLPTR)
#define CHECK_SHAPE_ALL_EQUAL(...) \
    CHECK_RET(::foothill::host::HaveOneShape(#__VA_ARGS__, {__VA_ARGS__}), ACLNN_ERR_PARAM_INVALID)
