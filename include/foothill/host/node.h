// One use of an operator, as its inference and tiling functions see it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "foothill/host/attributes.h"
#include "foothill/host/data_type.h"
#include "foothill/host/shape.h"
#include "foothill/span.h"

namespace gert {

class CompileTimeTensorDesc {
public:
    CompileTimeTensorDesc(ge::DataType type, ge::Format originFormat, ge::Format storageFormat)
        : type_(type), originFormat_(originFormat), storageFormat_(storageFormat) {}

    ge::DataType GetDataType() const { return type_; }
    ge::Format GetOriginFormat() const { return originFormat_; }
    ge::Format GetStorageFormat() const { return storageFormat_; }
    void SetDataType(ge::DataType type) { type_ = type; }

private:
    ge::DataType type_;
    ge::Format originFormat_;
    ge::Format storageFormat_;
};

class Tensor : public CompileTimeTensorDesc {
public:
    Tensor(const CompileTimeTensorDesc& desc, const Shape& origin, const Shape& storage, const Stride* stride = nullptr,
           const void* hostData = nullptr)
        : CompileTimeTensorDesc(desc), shape_(origin, storage), stride_(stride), hostData_(hostData) {}

    const StorageShape& GetShape() const { return shape_; }
    const Shape& GetOriginShape() const { return shape_.GetOriginShape(); }
    const Shape& GetStorageShape() const { return shape_.GetStorageShape(); }
    Shape& MutableOriginShape() { return shape_.MutableOriginShape(); }
    int64_t GetShapeSize() const { return GetStorageShape().GetShapeSize(); }
    size_t GetSize() const { return static_cast<size_t>(ge::GetSizeInBytes(GetShapeSize(), GetDataType())); }
    /// The strides that go with the origin shape; null for a contiguous tensor.
    const Stride* GetViewStride() const { return stride_; }

    /// Null unless the values are on the host.
    const void* GetAddr() const { return hostData_; }
    template <typename T>
    const T* GetData() const {
        return static_cast<const T*>(hostData_);
    }

private:
    StorageShape shape_;
    const Stride* stride_;
    const void* hostData_;
};

}  // namespace gert

namespace foothill::host {

/// In the order of the operator's definition, with null for an optional tensor that was left out.
using NodeTensors = Span<gert::Tensor* const>;

struct Node {
    const char* type = "";
    NodeTensors inputs;
    NodeTensors outputs;
    gert::RuntimeAttrs attributes;
};

/// What all contexts share. An index past the end gives null.
class NodeContext {
public:
    explicit NodeContext(const Node& node) : node_(node) {}

    const char* GetNodeName() const { return node_.type; }
    const char* GetNodeType() const { return node_.type; }
    const gert::RuntimeAttrs* GetAttrs() const { return &node_.attributes; }
    size_t GetComputeNodeInputNum() const { return CountPresent(node_.inputs); }
    size_t GetComputeNodeOutputNum() const { return CountPresent(node_.outputs); }

    // GetInput and GetOutput count the tensors that are present; GetOptional and GetRequired count the declared ones.
    const gert::Tensor* GetInputTensor(size_t index) const { return Present(node_.inputs, index); }
    const gert::Tensor* GetOptionalInputTensor(size_t index) const {
        return index < node_.inputs.size ? node_.inputs[index] : nullptr;
    }
    const gert::Tensor* GetRequiredInputTensor(size_t index) const { return GetOptionalInputTensor(index); }
    const gert::CompileTimeTensorDesc* GetInputDesc(size_t index) const { return GetInputTensor(index); }
    const gert::CompileTimeTensorDesc* GetOptionalInputDesc(size_t index) const {
        return GetOptionalInputTensor(index);
    }
    const gert::CompileTimeTensorDesc* GetRequiredInputDesc(size_t index) const {
        return GetOptionalInputTensor(index);
    }
    const gert::CompileTimeTensorDesc* GetOutputDesc(size_t index) const { return Output(index); }

protected:
    gert::Tensor* Output(size_t index) const { return Present(node_.outputs, index); }

private:
    static size_t CountPresent(NodeTensors tensors) {
        size_t count = 0;
        for (const gert::Tensor* tensor : tensors) {
            count += tensor == nullptr ? 0 : 1;
        }
        return count;
    }

    static gert::Tensor* Present(NodeTensors tensors, size_t index) {
        for (gert::Tensor* tensor : tensors) {
            if (tensor != nullptr && index-- == 0) {
                return tensor;
            }
        }
        return nullptr;
    }

    Node node_;
};

}  // namespace foothill::host
