// Tensors as op_api code sees them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "aclnn/acl_meta.h"
#include "foothill/host/data_type.h"
#include "foothill/host/node.h"
#include "foothill/host/shape.h"
#include "foothill/kernel_descriptor.h"
#include "graph/ascend_string.h"

namespace foothill::framework {
struct Storage;
}

namespace op {

constexpr uint64_t MAX_DIM_NUM = foothill::host::MAX_RANK;

/// Unlike std::vector<bool>, it has data().
class BoolVector : public std::vector<uint8_t> {
public:
    using vector::vector;

    const bool* data() const { return reinterpret_cast<const bool*>(vector::data()); }
};

template <typename T, size_t EXPECTED_SIZE = 8>
using FVector = std::conditional_t<std::is_same_v<T, bool>, BoolVector, std::vector<T>>;
using ShapeVector = FVector<int64_t>;
using DataType = ge::DataType;
using Format = ge::Format;
using Shape = gert::Shape;
using StorageShape = gert::StorageShape;
using StorageFormat = gert::StorageFormat;
using TensorPlacement = gert::TensorPlacement;
using Strides = foothill::host::Dims;

FOOTHILL_API void ToContiguousStrides(const Shape& shape, Strides& strides);

}  // namespace op

/// A strided view of some storage: the caller's device memory, a part of the workspace, or values on the host.
struct aclTensor {
public:
    /// Row-major, from the start of the storage.
    aclTensor(foothill::framework::Storage* storage, const op::Shape& shape, op::DataType type, op::Format format)
        : storage_(storage),
          type_(type),
          viewFormat_(format),
          storageFormat_(format),
          originalFormat_(format),
          viewShape_(shape),
          storageShape_(shape),
          originalShape_(shape) {
        op::ToContiguousStrides(shape, strides_);
    }

    op::DataType GetDataType() const { return type_; }
    const op::Shape& GetViewShape() const { return viewShape_; }
    const op::Shape& GetStorageShape() const { return storageShape_; }
    const op::Shape& GetOriginalShape() const { return originalShape_; }
    const op::Strides& GetViewStrides() const { return strides_; }
    int64_t GetViewOffset() const { return offset_; }
    op::Format GetViewFormat() const { return viewFormat_; }
    op::Format GetStorageFormat() const { return storageFormat_; }
    op::Format GetOriginalFormat() const { return originalFormat_; }
    int64_t Size() const { return viewShape_.GetShapeSize(); }
    int64_t Numel() const { return Size(); }
    bool IsEmpty() const { return Size() == 0; }
    foothill::framework::Storage* GetStorage() const { return storage_; }
    /// Null for a tensor in the workspace, which has no address until the second phase.
    FOOTHILL_API void* GetStorageAddr() const;
    /// The address of the view's first element, or null as above.
    FOOTHILL_API void* GetData() const;
    /// The view's offset is the only one that a tensor has.
    int64_t GetStorageOffset() const { return 0; }
    FOOTHILL_API bool IsFromWorkspace() const;
    FOOTHILL_API gert::TensorPlacement GetPlacement() const;
    /// "DT_FLOAT [2, 3]".
    FOOTHILL_API ge::AscendString ToString() const;

    /// Also makes the strides row-major.
    void SetViewShape(const op::Shape& shape) {
        viewShape_ = shape;
        op::ToContiguousStrides(shape, strides_);
    }
    void SetViewStrides(const op::Strides& strides) { strides_ = strides; }
    void SetViewOffset(int64_t offset) const { offset_ = offset; }
    void SetStorageShape(const op::Shape& shape) const { storageShape_ = shape; }
    void SetOriginalShape(const op::Shape& shape) const { originalShape_ = shape; }
    void SetDataType(op::DataType type) { type_ = type; }
    void SetViewFormat(op::Format format) { viewFormat_ = format; }
    void SetStorageFormat(op::Format format) { storageFormat_ = format; }
    void SetOriginalFormat(op::Format format) { originalFormat_ = format; }

private:
    foothill::framework::Storage* storage_;
    op::DataType type_;
    op::Format viewFormat_;
    op::Format storageFormat_;
    op::Format originalFormat_;
    mutable int64_t offset_ = 0;
    op::Shape viewShape_;
    op::Strides strides_;
    mutable op::Shape storageShape_;
    mutable op::Shape originalShape_;
};

namespace op {

/// Row-major with no gaps, at any offset. Null and empty tensors count as contiguous.
FOOTHILL_API bool IsContiguous(const aclTensor* tensor);

/// False if the shapes do not broadcast.
FOOTHILL_API bool BroadcastInferShape(const Shape& self, const Shape& other, Shape& broadcast);
inline bool CheckBroadcastShape(const Shape& self, const Shape& other) {
    Shape broadcast;
    return BroadcastInferShape(self, other, broadcast);
}

inline ShapeVector ToShapeVector(const Shape& shape) { return {shape.begin(), shape.end()}; }
inline void ToShape(const int64_t* dims, uint64_t rank, Shape& shape) { shape = Shape(dims, rank); }
inline void ToShape(const ShapeVector& dims, Shape& shape) { shape = Shape(dims.data(), dims.size()); }

/// For a shape or strides: "[2, 3]".
FOOTHILL_API ge::AscendString ToString(const Strides& dims);

}  // namespace op
