// The arguments of an operator that live on the host: scalars, arrays and lists.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

#include "aclnn/acl_meta.h"
#include "foothill/host/data_type.h"
#include "foothill/kernel_descriptor.h"
#include "foothill/narrow_float.h"
#include "graph/ascend_string.h"

namespace op {

using fp16_t = half;
using bfloat16 = bfloat16_t;

}  // namespace op

namespace foothill::host {

template <typename T>
constexpr ge::DataType DataTypeOf() {
    constexpr bool IS_NARROW = std::is_same_v<T, half> || std::is_same_v<T, bfloat16_t>;
    static_assert(IS_NARROW || (std::is_arithmetic_v<T> && sizeof(T) <= 8), "no tensor has elements of this type");
    constexpr size_t WIDTH = __builtin_ctz(sizeof(T));
    if constexpr (IS_NARROW) {
        return std::is_same_v<T, half> ? ge::DT_FLOAT16 : ge::DT_BF16;
    } else if constexpr (std::is_same_v<T, bool>) {
        return ge::DT_BOOL;
    } else if constexpr (std::is_floating_point_v<T>) {
        return sizeof(T) == sizeof(float) ? ge::DT_FLOAT : ge::DT_DOUBLE;
    } else if constexpr (std::is_signed_v<T>) {
        return std::array{ge::DT_INT8, ge::DT_INT16, ge::DT_INT32, ge::DT_INT64}[WIDTH];
    } else {
        return std::array{ge::DT_UINT8, ge::DT_UINT16, ge::DT_UINT32, ge::DT_UINT64}[WIDTH];
    }
}

}  // namespace foothill::host

struct aclScalar {
public:
    /// The type must be one that l0op::Cast knows, and the conversions follow its rules.
    FOOTHILL_API aclScalar(const void* value, ge::DataType type);

    ge::DataType GetDataType() const { return type_; }
    const void* GetData() const { return value_.data(); }
    uint64_t Size() const { return 1; }

    float ToFloat() const { return To<float>(); }
    double ToDouble() const { return To<double>(); }
    op::fp16_t ToFp16() const { return To<op::fp16_t>(); }
    op::bfloat16 ToBf16() const { return To<op::bfloat16>(); }
    bool ToBool() const { return To<bool>(); }
    int8_t ToInt8() const { return To<int8_t>(); }
    int16_t ToInt16() const { return To<int16_t>(); }
    int32_t ToInt32() const { return To<int32_t>(); }
    int64_t ToInt64() const { return To<int64_t>(); }
    uint8_t ToUint8() const { return To<uint8_t>(); }
    uint16_t ToUint16() const { return To<uint16_t>(); }
    uint32_t ToUint32() const { return To<uint32_t>(); }
    uint64_t ToUint64() const { return To<uint64_t>(); }
    FOOTHILL_API ge::AscendString ToString() const;

    /// Whether the value lies outside T's range. Infinities and NaN fit a floating-point type.
    template <typename T>
    bool CheckOverflows() const {
        return Overflows(foothill::host::DataTypeOf<T>());
    }

private:
    FOOTHILL_API bool Overflows(ge::DataType type) const;
    template <typename T>
    T To() const {
        T result{};
        ConvertTo(foothill::host::DataTypeOf<T>(), &result);
        return result;
    }
    FOOTHILL_API void ConvertTo(ge::DataType type, void* result) const;

    ge::DataType type_;
    alignas(double) std::array<std::byte, 16> value_{};
};

namespace foothill::host {

/// "[1, 2]".
FOOTHILL_API ge::AscendString ValuesToString(const void* values, ge::DataType type, size_t count);

}  // namespace foothill::host

/// Whoever made the array also owns its elements.
template <typename T>
class aclArray {
public:
    using Element = T;

    aclArray(T* elements, uint64_t size) : elements_(elements), size_(size) {}

    uint64_t Size() const { return size_; }
    const T* GetData() const { return elements_; }
    const T& operator[](uint64_t index) const { return elements_[index]; }
    T& operator[](uint64_t index) { return elements_[index]; }

    ge::AscendString ToString() const {
        if constexpr (std::is_pointer_v<T>) {
            std::string text;
            for (uint64_t i = 0; i < size_; ++i) {
                text += i == 0 ? "" : ", ";
                text += elements_[i] == nullptr ? "null" : elements_[i]->ToString().GetString();
            }
            return ('[' + text + ']').c_str();
        } else {
            return foothill::host::ValuesToString(elements_, foothill::host::DataTypeOf<T>(), size_);
        }
    }

private:
    T* elements_;
    uint64_t size_;
};

struct aclIntArray : aclArray<int64_t> {
    using aclArray::aclArray;
};
struct aclFloatArray : aclArray<float> {
    using aclArray::aclArray;
};
struct aclBoolArray : aclArray<bool> {
    using aclArray::aclArray;
};
struct aclTensorList : aclArray<const aclTensor*> {
    using aclArray::aclArray;

    const aclTensor* operator[](uint64_t index) const { return GetData()[index]; }
    aclTensor*& operator[](uint64_t index) { return const_cast<aclTensor*&>(aclArray::operator[](index)); }
};
struct aclScalarList : aclArray<const aclScalar*> {
    using aclArray::aclArray;
};
