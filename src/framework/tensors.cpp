// The C interface to tensors.
#include <algorithm>
#include <memory>

#include "aclnn/acl_meta.h"
#include "foothill/host/type_rules.h"
#include "framework/errors.h"
#include "framework/storage.h"

using namespace foothill::framework;

namespace {

op::Shape ReadShape(const char* name, const int64_t* dims, uint64_t rank) {
    if (rank > op::MAX_DIM_NUM) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "{} must have at most {} dimensions, but has {}", name, op::MAX_DIM_NUM,
                      rank);
    }
    const op::Shape shape(rank == 0 ? nullptr : NotNull(name, dims), rank);
    if (std::ranges::any_of(shape, [](int64_t dim) { return dim < 0; }) || shape.GetShapeSize() < 0) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "{} must not be negative or overflow when multiplied, but is {}", name,
                      op::ToString(shape).GetString());
    }
    return shape;
}

/// The number of elements that a storage needs for this view.
int64_t ElementsReached(const aclTensor& view) {
    const int64_t extent = Extent(view.GetViewShape(), view.GetViewStrides());
    const int64_t offset = view.GetViewOffset();
    const int64_t most = INT64_MAX / std::max(foothill::host::BitsOf(view.GetDataType()), 1);
    if (offset < 0 || offset > most || extent > most - offset) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID,
                      "offset must not be negative and the view must end within {} elements, but it reaches over {} "
                      "from offset {}",
                      most, extent, offset);
    }
    return extent == 0 ? 0 : offset + extent;
}

void CopyOut(const op::Strides& dims, int64_t** values, uint64_t* count) {
    NotNull("the array to return", values);
    *NotNull("the count to return", count) = dims.size();
    *values = new int64_t[dims.size()];
    std::ranges::copy(dims, *values);
}

}  // namespace

void* aclTensor::GetStorageAddr() const { return IsFromWorkspace() ? nullptr : storage_->address; }

void* aclTensor::GetData() const {
    return GetStorageAddr() == nullptr ? nullptr : storage_->address + ge::GetSizeInBytes(offset_, type_);
}

bool aclTensor::IsFromWorkspace() const { return storage_->place == Place::WORKSPACE; }

gert::TensorPlacement aclTensor::GetPlacement() const {
    return storage_->place == Place::HOST ? gert::kOnHost : gert::kOnDeviceHbm;
}

ge::AscendString aclTensor::ToString() const {
    return fmt::format("{} {}", foothill::host::NameOf(type_), op::ToString(viewShape_).GetString()).c_str();
}

aclTensor* aclCreateTensor(const int64_t* viewDims, uint64_t viewDimsNum, aclDataType dataType, const int64_t* stride,
                           int64_t offset, aclFormat format, const int64_t* storageDims, uint64_t storageDimsNum,
                           void* tensorData) {
    return ResultOrNull(__func__, [&] {
        auto storage = std::make_unique<Storage>(Place::DEVICE, tensorData);
        auto tensor = std::make_unique<aclTensor>(storage.get(), ReadShape("viewDims", viewDims, viewDimsNum),
                                                  op::ToOpDataType(dataType), op::ToOpFormat(format));
        if (stride != nullptr) {
            tensor->SetViewStrides(op::Strides(stride, viewDimsNum));
        }
        tensor->SetViewOffset(offset);
        const int64_t needed = ElementsReached(*tensor);
        if (storageDimsNum != 0) {
            tensor->SetStorageShape(ReadShape("storageDims", storageDims, storageDimsNum));
        } else if (needed != tensor->Size()) {
            tensor->SetStorageShape({needed});
        }
        const op::Shape& held = tensor->GetStorageShape();
        if (needed > held.GetShapeSize()) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID,
                          "the view must lie within the storage, but shape {} with strides {} and offset {} needs {} "
                          "elements, and storageDims {} holds {}",
                          op::ToString(tensor->GetViewShape()).GetString(),
                          op::ToString(tensor->GetViewStrides()).GetString(), offset, needed,
                          op::ToString(held).GetString(), held.GetShapeSize());
        }
        storage->tensor = tensor.get();
        static_cast<void>(storage.release());  // NOLINT(bugprone-unused-return-value): the tensor holds it now.
        return tensor.release();
    });
}

aclnnStatus aclInitTensor(aclTensor* tensor, const int64_t* viewDims, uint64_t viewDimsNum, aclDataType dataType,
                          const int64_t* stride, int64_t offset, aclFormat format, const int64_t* storageDims,
                          uint64_t storageDimsNum, void* tensorData) {
    if (const aclnnStatus status = StatusOf(__func__, [&] { NotNull("tensor", tensor); }); status != ACLNN_SUCCESS) {
        return status;
    }
    aclTensor* fresh = aclCreateTensor(viewDims, viewDimsNum, dataType, stride, offset, format, storageDims,
                                       storageDimsNum, tensorData);
    if (fresh == nullptr) {
        return ACLNN_ERR_PARAM_INVALID;
    }
    std::swap(*tensor, *fresh);
    tensor->GetStorage()->tensor = tensor;
    return aclDestroyTensor(fresh);
}

aclnnStatus aclDestroyTensor(const aclTensor* tensor) {
    if (tensor != nullptr) {
        tensor->GetStorage()->tensor = nullptr;
        tensor->GetStorage()->Release();
        delete tensor;
    }
    return ACLNN_SUCCESS;
}

aclnnStatus aclGetViewShape(const aclTensor* tensor, int64_t** viewDims, uint64_t* viewDimsNum) {
    return StatusOf(__func__, [&] { CopyOut(NotNull("tensor", tensor)->GetViewShape(), viewDims, viewDimsNum); });
}

aclnnStatus aclGetStorageShape(const aclTensor* tensor, int64_t** storageDims, uint64_t* storageDimsNum) {
    return StatusOf(__func__,
                    [&] { CopyOut(NotNull("tensor", tensor)->GetStorageShape(), storageDims, storageDimsNum); });
}

aclnnStatus aclGetViewStrides(const aclTensor* tensor, int64_t** stridesValue, uint64_t* stridesNum) {
    return StatusOf(__func__, [&] { CopyOut(NotNull("tensor", tensor)->GetViewStrides(), stridesValue, stridesNum); });
}

aclnnStatus aclGetViewOffset(const aclTensor* tensor, int64_t* offset) {
    return StatusOf(__func__, [&] { *NotNull("offset", offset) = NotNull("tensor", tensor)->GetViewOffset(); });
}

aclnnStatus aclGetFormat(const aclTensor* tensor, aclFormat* format) {
    return StatusOf(__func__,
                    [&] { *NotNull("format", format) = op::ToAclFormat(NotNull("tensor", tensor)->GetViewFormat()); });
}

aclnnStatus aclGetDataType(const aclTensor* tensor, aclDataType* dataType) {
    return StatusOf(__func__, [&] {
        *NotNull("dataType", dataType) = op::ToAclDataType(NotNull("tensor", tensor)->GetDataType());
    });
}

aclnnStatus aclGetRawTensorAddr(const aclTensor* tensor, void** addr) {
    return StatusOf(__func__, [&] { *NotNull("addr", addr) = NotNull("tensor", tensor)->GetStorage()->address; });
}

aclnnStatus aclSetRawTensorAddr(aclTensor* tensor, void* addr) {
    return StatusOf(__func__,
                    [&] { NotNull("tensor", tensor)->GetStorage()->address = static_cast<std::byte*>(addr); });
}
