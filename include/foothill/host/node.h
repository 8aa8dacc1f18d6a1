// One use of an operator, as its inference and tiling functions see it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "foothill/host/attributes.h"
#include "foothill/host/data_type.h"
#include "foothill/host/shape.h"
#include "foothill/span.h"

namespace gert {

class StorageFormat {
public:
    StorageFormat(ge::Format origin, ge::Format storage) : origin_(origin), storage_(storage) {}

    ge::Format GetOriginFormat() const { return origin_; }
    ge::Format GetStorageFormat() const { return storage_; }

private:
    ge::Format origin_;
    ge::Format storage_;
};

/// The tensors that were given for one parameter: where they start among all that are present, and how many there are.
class AnchorInstanceInfo {
public:
    AnchorInstanceInfo() = default;
    AnchorInstanceInfo(size_t start, size_t count) : start_(start), count_(count) {}

    size_t GetInstanceStart() const { return start_; }
    size_t GetInstanceNum() const { return count_; }

private:
    size_t start_ = 0;
    size_t count_ = 0;
};

enum TensorPlacement { kOnDeviceHbm, kOnHost, kFollowing, kOnDeviceP2p };

class CompileTimeTensorDesc {
public:
    CompileTimeTensorDesc(ge::DataType type, ge::Format originFormat, ge::Format storageFormat)
        : type_(type), format_(originFormat, storageFormat) {}

    ge::DataType GetDataType() const { return type_; }
    const StorageFormat& GetFormat() const { return format_; }
    ge::Format GetOriginFormat() const { return format_.GetOriginFormat(); }
    ge::Format GetStorageFormat() const { return format_.GetStorageFormat(); }
    void SetDataType(ge::DataType type) { type_ = type; }

private:
    ge::DataType type_;
    StorageFormat format_;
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

    /// Null unless the values are on the host, or the operator declares that it depends on them.
    const void* GetAddr() const { return hostData_; }
    void* GetAddr() { return const_cast<void*>(hostData_); }
    TensorPlacement GetPlacement() const { return hostData_ == nullptr ? kOnDeviceHbm : kOnHost; }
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
    /// One for each parameter, where the tensors above are only those that are present. Lists need them.
    Span<const gert::AnchorInstanceInfo> inputInstances = {};
    Span<const gert::AnchorInstanceInfo> outputInstances = {};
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
    const gert::Tensor* GetOptionalInputTensor(size_t index) const { return GetDynamicInputTensor(index, 0); }
    const gert::Tensor* GetDynamicInputTensor(size_t index, size_t element) const {
        if (const gert::AnchorInstanceInfo* list = GetIrInputInstanceInfo(index)) {
            return element < list->GetInstanceNum() ? node_.inputs[list->GetInstanceStart() + element] : nullptr;
        }
        const bool hasInstances = node_.inputInstances.size != 0;
        return !hasInstances && element == 0 && index < node_.inputs.size ? node_.inputs[index] : nullptr;
    }
    const gert::Tensor* GetRequiredInputTensor(size_t index) const { return GetOptionalInputTensor(index); }
    const gert::CompileTimeTensorDesc* GetInputDesc(size_t index) const { return GetInputTensor(index); }
    const gert::CompileTimeTensorDesc* GetOptionalInputDesc(size_t index) const {
        return GetOptionalInputTensor(index);
    }
    const gert::CompileTimeTensorDesc* GetRequiredInputDesc(size_t index) const {
        return GetOptionalInputTensor(index);
    }
    const gert::CompileTimeTensorDesc* GetDynamicInputDesc(size_t index, size_t element) const {
        return GetDynamicInputTensor(index, element);
    }
    const gert::CompileTimeTensorDesc* GetOutputDesc(size_t index) const { return Output(index); }

    const gert::AnchorInstanceInfo* GetIrInputInstanceInfo(size_t index) const {
        return index < node_.inputInstances.size ? &node_.inputInstances[index] : nullptr;
    }
    const gert::AnchorInstanceInfo* GetIrOutputInstanceInfo(size_t index) const {
        return index < node_.outputInstances.size ? &node_.outputInstances[index] : nullptr;
    }

    // The same facts, under the names that they have in a ComputeNodeInfo.
    const NodeContext* GetComputeNodeInfo() const { return this; }
    size_t GetInputsNum() const { return GetComputeNodeInputNum(); }
    size_t GetOutputsNum() const { return GetComputeNodeOutputNum(); }
    size_t GetIrInputsNum() const { return node_.inputInstances.size; }
    size_t GetIrOutputsNum() const { return node_.outputInstances.size; }
    const gert::AnchorInstanceInfo* GetInputInstanceInfo(size_t index) const { return GetIrInputInstanceInfo(index); }
    const gert::AnchorInstanceInfo* GetOutputInstanceInfo(size_t index) const { return GetIrOutputInstanceInfo(index); }
    const gert::CompileTimeTensorDesc* GetInputTdInfo(size_t index) const { return GetInputDesc(index); }
    const gert::CompileTimeTensorDesc* GetOutputTdInfo(size_t index) const { return GetOutputDesc(index); }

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

namespace gert {

using ComputeNodeInfo = foothill::host::NodeContext;
using ExtendedKernelContext = foothill::host::NodeContext;

}  // namespace gert
