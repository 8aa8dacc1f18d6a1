// Reading the integers of an input whose values the operator depends on.
#pragma once

#include <cstdint>

#include "log/log.h"

namespace Ops::Base {

using namespace ge;  // Operators count on it.

template <typename Stored, typename T>
bool GetValueToInteger(const gert::Tensor* tensor, T& value) {
    if (tensor == nullptr || tensor->GetAddr() == nullptr || tensor->GetShapeSize() < 1) {
        return false;
    }
    value = static_cast<T>(*tensor->GetData<Stored>());
    return true;
}

template <typename Stored>
bool GetValueToShape(const gert::Tensor* tensor, gert::Shape& shape) {
    const auto count = tensor == nullptr ? SIZE_MAX : static_cast<size_t>(tensor->GetShapeSize());
    if (count > gert::Shape::kMaxDimNum || (count != 0 && tensor->GetAddr() == nullptr)) {
        return false;
    }
    shape.SetDimNum(count);
    std::copy_n(tensor->GetData<Stored>(), count, shape.begin());
    return true;
}

/// For an input of 32-bit or 64-bit integers.
inline bool GetConstIntToShape(const foothill::host::NodeContext* context, int64_t index, gert::Shape& shape) {
    const gert::Tensor* tensor = context->GetInputTensor(index);
    const ge::DataType type = tensor == nullptr ? ge::DT_UNDEFINED : tensor->GetDataType();
    const bool wasRead = (type == ge::DT_INT32 && GetValueToShape<int32_t>(tensor, shape)) ||
                         (type == ge::DT_UINT32 && GetValueToShape<uint32_t>(tensor, shape)) ||
                         ((type == ge::DT_INT64 || type == ge::DT_UINT64) && GetValueToShape<int64_t>(tensor, shape));
    OP_CHECK(wasRead,
             OP_LOGE(context, "input %ld must be at most %zu integers of 32 or 64 bits whose values are at hand", index,
                     gert::Shape::kMaxDimNum),
             return false);
    return true;
}

template <typename T>
bool GetConstInt(const foothill::host::NodeContext* context, int64_t index, T& value) {
    gert::Shape values;
    if (!GetConstIntToShape(context, index, values) || values.empty()) {
        return false;
    }
    value = static_cast<T>(values[0]);
    return true;
}

}  // namespace Ops::Base
