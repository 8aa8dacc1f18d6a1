// Scalars, arrays and lists, and the C interface to them.
#include "foothill/host/values.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

#include "foothill/host/type_rules.h"
#include "framework/convert.h"
#include "framework/errors.h"

using namespace foothill::framework;

namespace {

template <typename Array>
Array* CreateArray(const char* function, const typename Array::Element* values, uint64_t size) {
    return ResultOrNull(function, [&] {
        if (size != 0) {
            NotNull("value", values);
        }
        if (size > UINT32_MAX) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "size must be below 2^32, but is {}", size);
        }
        auto elements = std::make_unique<typename Array::Element[]>(size);
        std::copy_n(values, size, elements.get());
        return new Array(elements.release(), size);
    });
}

template <typename Array>
aclnnStatus DestroyArray(const Array* array) {
    if (array != nullptr) {
        delete[] array->GetData();
        delete array;
    }
    return ACLNN_SUCCESS;
}

template <typename List, typename Element>
aclnnStatus DestroyList(const List* list, aclnnStatus (*destroy)(const Element*)) {
    if (list != nullptr) {
        std::for_each_n(list->GetData(), list->Size(), destroy);
    }
    return DestroyArray(list);
}

template <typename Array>
aclnnStatus GetSize(const char* function, const Array* array, uint64_t* size) {
    return StatusOf(function, [&] { *NotNull("size", size) = NotNull("array", array)->Size(); });
}

std::string NumberToString(const void* value, ge::DataType type) {
    const aclScalar number(value, type);
    if (type == ge::DT_UINT64) {
        return std::to_string(number.ToUint64());
    }
    return op::IsIntegralType(type, true) ? std::to_string(number.ToInt64()) : fmt::format("{:g}", number.ToDouble());
}

}  // namespace

aclScalar::aclScalar(const void* value, ge::DataType type) : type_(type) {
    if (!IsConvertible(type)) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "dataType must be that of a number, but is {} ({})",
                      foothill::host::NameOf(type), static_cast<int>(type));
    }
    std::memcpy(value_.data(), NotNull("value", value), op::TypeSize(type));
}

void aclScalar::ConvertTo(ge::DataType type, void* result) const { ConverterFor(type_, type)(GetData(), result, 1); }

ge::AscendString aclScalar::ToString() const {
    return fmt::format("{} {}", foothill::host::NameOf(type_), NumberToString(GetData(), type_)).c_str();
}

bool aclScalar::Overflows(ge::DataType type) const {
    std::array<std::byte, 16> converted{};
    ConvertTo(type, converted.data());
    const aclScalar result(converted.data(), type);
    const double value = ToDouble();
    if (!op::IsIntegralType(type)) {
        return std::isfinite(value) && !std::isfinite(result.ToDouble());
    }
    if (op::IsIntegralType(type_, true)) {
        return result.ToInt64() != ToInt64() || (result.ToDouble() < 0) != (value < 0);
    }
    const int bits = foothill::host::BitsOf(type);
    const bool isSigned = op::CheckType(type, {ge::DT_INT8, ge::DT_INT16, ge::DT_INT32, ge::DT_INT64});
    const double end = std::ldexp(1, isSigned ? bits - 1 : bits);
    return !(std::trunc(value) >= (isSigned ? -end : 0) && value < end);
}

ge::AscendString foothill::host::ValuesToString(const void* values, ge::DataType type, size_t count) {
    std::string text;
    for (size_t i = 0; i < count; ++i) {
        text +=
            (i == 0 ? "" : ", ") + NumberToString(static_cast<const std::byte*>(values) + i * op::TypeSize(type), type);
    }
    return ('[' + text + ']').c_str();
}

aclScalar* aclCreateScalar(void* value, aclDataType dataType) {
    return ResultOrNull(__func__, [&] { return new aclScalar(value, op::ToOpDataType(dataType)); });
}
aclIntArray* aclCreateIntArray(const int64_t* value, uint64_t size) {
    return CreateArray<aclIntArray>(__func__, value, size);
}
aclFloatArray* aclCreateFloatArray(const float* value, uint64_t size) {
    return CreateArray<aclFloatArray>(__func__, value, size);
}
aclBoolArray* aclCreateBoolArray(const bool* value, uint64_t size) {
    return CreateArray<aclBoolArray>(__func__, value, size);
}
aclTensorList* aclCreateTensorList(const aclTensor* const* value, uint64_t size) {
    return CreateArray<aclTensorList>(__func__, value, size);
}
aclScalarList* aclCreateScalarList(const aclScalar* const* value, uint64_t size) {
    return CreateArray<aclScalarList>(__func__, value, size);
}

aclnnStatus aclDestroyScalar(const aclScalar* scalar) {
    delete scalar;
    return ACLNN_SUCCESS;
}
aclnnStatus aclDestroyIntArray(const aclIntArray* array) { return DestroyArray(array); }
aclnnStatus aclDestroyFloatArray(const aclFloatArray* array) { return DestroyArray(array); }
aclnnStatus aclDestroyBoolArray(const aclBoolArray* array) { return DestroyArray(array); }
aclnnStatus aclDestroyTensorList(const aclTensorList* array) { return DestroyList(array, aclDestroyTensor); }
aclnnStatus aclDestroyScalarList(const aclScalarList* array) { return DestroyList(array, aclDestroyScalar); }

aclnnStatus aclGetIntArraySize(const aclIntArray* array, uint64_t* size) { return GetSize(__func__, array, size); }
aclnnStatus aclGetFloatArraySize(const aclFloatArray* array, uint64_t* size) { return GetSize(__func__, array, size); }
aclnnStatus aclGetBoolArraySize(const aclBoolArray* array, uint64_t* size) { return GetSize(__func__, array, size); }
aclnnStatus aclGetTensorListSize(const aclTensorList* tensorList, uint64_t* size) {
    return GetSize(__func__, tensorList, size);
}
aclnnStatus aclGetScalarListSize(const aclScalarList* scalarList, uint64_t* size) {
    return GetSize(__func__, scalarList, size);
}
