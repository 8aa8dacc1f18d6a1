// The tensors, scalars and arrays that an executor makes for op_api code.
#include <algorithm>

#include "foothill/host/executor.h"
#include "foothill/host/type_rules.h"
#include "framework/copies.h"
#include "framework/errors.h"
#include "framework/plan.h"

using namespace foothill::framework;

namespace {

template <typename Array>
Array* AllocArray(const char* function, aclOpExecutor* executor, const typename Array::Element* values, uint64_t size) {
    return ResultOrNull(function, [&] {
        Plan& plan = PlanOf(executor);
        const auto elements = plan.NewArray<typename Array::Element>(size);
        std::copy_n(size == 0 ? values : NotNull("values", values), size, elements.data());
        return plan.New<Array>(elements.data(), size);
    });
}

}  // namespace

aclTensor* aclOpExecutor::AllocTensor(const op::Shape& shape, op::DataType type, op::Format format) {
    return ResultOrNull(__func__, [&] {
        Plan& plan = PlanOf(this);
        return plan.New<aclTensor>(plan.New<Intermediate>(), shape, type, format);
    });
}

aclTensor* aclOpExecutor::AllocTensor(const op::Shape& storageShape, const op::Shape& originShape, op::DataType type,
                                      op::Format storageFormat, op::Format originFormat) {
    aclTensor* tensor = AllocTensor(originShape, type, originFormat);
    if (tensor != nullptr) {
        tensor->SetStorageShape(storageShape);
        tensor->SetStorageFormat(storageFormat);
    }
    return tensor;
}

aclTensor* aclOpExecutor::AllocTensor(op::DataType type, op::Format storageFormat, op::Format originFormat) {
    return AllocTensor({}, {}, type, storageFormat, originFormat);
}

aclTensor* aclOpExecutor::CreateView(const aclTensor* tensor, const op::Shape& shape, int64_t offset) {
    return ResultOrNull(__func__, [&] {
        NotNull("tensor", tensor);
        auto* view =
            PlanOf(this).New<aclTensor>(tensor->GetStorage(), shape, tensor->GetDataType(), tensor->GetViewFormat());
        view->SetViewOffset(offset);
        return view;
    });
}

aclTensor* aclOpExecutor::CreateView(const aclTensor* tensor, const op::Shape& shape, const op::Shape& storageShape,
                                     const op::Strides& strides, int64_t offset) {
    aclTensor* view = CreateView(tensor, shape, offset);
    if (view != nullptr) {
        view->SetStorageShape(storageShape);
        view->SetViewStrides(strides);
    }
    return view;
}

aclIntArray* aclOpExecutor::AllocIntArray(const int64_t* values, uint64_t size) {
    return AllocArray<aclIntArray>(__func__, this, values, size);
}

aclFloatArray* aclOpExecutor::AllocFloatArray(const float* values, uint64_t size) {
    return AllocArray<aclFloatArray>(__func__, this, values, size);
}

aclBoolArray* aclOpExecutor::AllocBoolArray(const bool* values, uint64_t size) {
    return AllocArray<aclBoolArray>(__func__, this, values, size);
}

aclTensorList* aclOpExecutor::AllocTensorList(const aclTensor* const* tensors, uint64_t size) {
    return AllocArray<aclTensorList>(__func__, this, tensors, size);
}

aclScalarList* aclOpExecutor::AllocScalarList(const aclScalar* const* scalars, uint64_t size) {
    return AllocArray<aclScalarList>(__func__, this, scalars, size);
}

aclTensor* aclOpExecutor::AllocHostTensor(const op::Shape& shape, op::DataType type, op::Format format) {
    return ResultOrNull(__func__, [&] {
        Plan& plan = PlanOf(this);
        auto* storage = plan.New<Storage>(Place::HOST, nullptr, INT64_MAX);
        auto* tensor = plan.New<aclTensor>(storage, shape, type, format);
        storage->bytes = OperandOf(*tensor, false).bytes;
        storage->address = plan.NewBytes(storage->bytes);
        std::fill_n(storage->address, storage->bytes, std::byte{});
        return tensor;
    });
}

aclScalar* aclOpExecutor::AllocScalar(const void* value, op::DataType type) {
    return ResultOrNull(__func__, [&] { return PlanOf(this).New<aclScalar>(value, type); });
}

const aclTensor* aclOpExecutor::ConvertToTensor(const aclScalar* scalar, op::DataType type) {
    return scalar == nullptr ? nullptr : HostTensor(scalar->GetData(), scalar->GetDataType(), 1, type);
}

const aclTensor* aclOpExecutor::HostTensor(const void* values, op::DataType from, uint64_t size, op::DataType to) {
    return ResultOrNull("ConvertToTensor", [&] { return NewHostTensor(PlanOf(this), values, from, size, to); });
}

uint64_t aclOpExecutor::GetWorkspaceSize() const {
    uint64_t bytes = 0;
    StatusOf(__func__, [&] { bytes = PlanOf(const_cast<aclOpExecutor*>(this)).WorkspaceBytes(); });
    return bytes;
}
