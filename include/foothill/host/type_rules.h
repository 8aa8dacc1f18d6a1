// Questions that op_api code asks about element types and formats.
#pragma once

#include <cstddef>
#include <initializer_list>

#include "acl/acl_base.h"
#include "foothill/host/tensor.h"

namespace op {

inline bool CheckType(DataType type, const std::initializer_list<DataType>& allowed) {
    for (const DataType candidate : allowed) {
        if (candidate == type) {
            return true;
        }
    }
    return false;
}

inline bool IsComplexType(DataType type) {
    return CheckType(type, {ge::DT_COMPLEX32, ge::DT_COMPLEX64, ge::DT_COMPLEX128});
}
inline bool IsFloatingType(DataType type) {
    return CheckType(type, {ge::DT_FLOAT16, ge::DT_BF16, ge::DT_FLOAT, ge::DT_DOUBLE});
}
inline bool IsIntegralType(DataType type, bool includeBool = false) {
    return (includeBool && type == ge::DT_BOOL) ||
           CheckType(type, {ge::DT_INT8, ge::DT_INT16, ge::DT_INT32, ge::DT_INT64, ge::DT_UINT8, ge::DT_UINT16,
                            ge::DT_UINT32, ge::DT_UINT64});
}

inline bool IsRealNumberType(DataType type) { return IsFloatingType(type) || IsIntegralType(type); }
inline bool IsNumberType(DataType type) { return IsRealNumberType(type) || IsComplexType(type); }
inline bool IsBasicType(DataType type) { return IsNumberType(type) || type == ge::DT_BOOL; }

// These two follow PyTorch's can_cast and promote_types. Types with no common one give DT_UNDEFINED.
FOOTHILL_API bool CanCast(DataType from, DataType to);
FOOTHILL_API DataType PromoteType(DataType a, DataType b);

/// As ge::GetSizeByDataType, but 0 for a type of no fixed size.
constexpr size_t TypeSize(DataType type) {
    const int32_t size = ge::GetSizeByDataType(type);
    return size < 0 ? 0 : static_cast<size_t>(size);
}

constexpr DataType ToOpDataType(aclDataType type) {
    return type == ACL_DT_UNDEFINED ? ge::DT_UNDEFINED : static_cast<DataType>(type);
}
constexpr aclDataType ToAclDataType(DataType type) {
    return type == ge::DT_UNDEFINED ? ACL_DT_UNDEFINED : static_cast<aclDataType>(type);
}
constexpr Format ToOpFormat(aclFormat format) {
    return format == ACL_FORMAT_UNDEFINED ? ge::FORMAT_MAX : static_cast<Format>(format);
}
constexpr aclFormat ToAclFormat(Format format) {
    return format == ge::FORMAT_MAX ? ACL_FORMAT_UNDEFINED : static_cast<aclFormat>(format);
}

using ge::GetPrimaryFormat;
using ge::GetSubFormat;

/// A tiled layout, in which the storage's shape is not the view's.
inline bool IsPrivateFormat(Format format) {
    return format == ge::FORMAT_NC1HWC0 || format == ge::FORMAT_FRACTAL_Z || format == ge::FORMAT_NC1HWC0_C04 ||
           format == ge::FORMAT_FRACTAL_NZ || format == ge::FORMAT_NDC1HWC0 || format == ge::FORMAT_FRACTAL_Z_3D ||
           (format >= ge::FORMAT_FRACTAL_NZ_C0_16 && format <= ge::FORMAT_FRACTAL_NZ_C0_8);
}

inline ge::AscendString ToString(DataType type) { return foothill::host::NameOf(type); }
inline ge::AscendString ToString(Format format) { return foothill::host::NameOf(format); }
FOOTHILL_API ge::AscendString ToString(const std::initializer_list<DataType>& types);

}  // namespace op
