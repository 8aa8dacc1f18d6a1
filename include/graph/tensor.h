// The tensors that a graph takes and gives, and their descriptions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "foothill/graph/names.h"
#include "foothill/host/shape.h"
#include "graph/ge_error_codes.h"
#include "graph/types.h"

namespace ge {

enum Placement { kPlacementHost, kPlacementDevice, kPlacementEnd };

class Shape {
public:
    Shape() = default;
    explicit Shape(const std::vector<int64_t>& dims) : dims_(dims), tooLong_(dims.size() > dims_.size()) {}

    /// 0 if the rank is unknown.
    size_t GetDimNum() const { return dims_.size() == 1 && dims_[0] == UNKNOWN_DIM_NUM ? 0 : dims_.size(); }
    int64_t GetDim(size_t index) const { return index < dims_.size() ? dims_[index] : 0; }
    std::vector<int64_t> GetDims() const { return dims_; }
    graphStatus SetDim(size_t index, int64_t value) {
        if (index >= dims_.size()) {
            return GRAPH_FAILED;
        }
        dims_[index] = value;
        return GRAPH_SUCCESS;
    }

    /// The product of the dimensions; -1 if one is unknown; 0 on overflow and, as with CANN, for a scalar.
    int64_t GetShapeSize() const {
        if (std::any_of(dims_.begin(), dims_.end(), [](int64_t dim) { return dim < 0; })) {
            return UNKNOWN_DIM;
        }
        return dims_.empty() ? 0 : std::max<int64_t>(gert::Shape(dims_.data(), dims_.size()).GetShapeSize(), 0);
    }

    /// It was given more dimensions than an operator can have, and graphs refuse it.
    bool IsTooLong() const { return tooLong_; }

private:
    foothill::host::Dims dims_;
    bool tooLong_ = false;
};

class TensorDesc {
public:
    using Range = std::vector<std::pair<int64_t, int64_t>>;

    TensorDesc() = default;
    explicit TensorDesc(const Shape& shape, Format format = FORMAT_ND, DataType type = DT_FLOAT) {
        Update(shape, format, type);
    }

    void Update(const Shape& shape, Format format = FORMAT_ND, DataType type = DT_FLOAT) {
        shape_ = shape;
        format_ = format;
        type_ = type;
    }

    Shape GetShape() const { return shape_; }
    Shape GetOriginShape() const { return originShape_; }
    Format GetFormat() const { return format_; }
    Format GetOriginFormat() const { return originFormat_; }
    DataType GetDataType() const { return type_; }
    Placement GetPlacement() const { return placement_; }
    int64_t GetSize() const { return size_; }
    int64_t GetRealDimCnt() const { return realRank_; }
    std::string GetName() const { return name_.GetString(); }
    graphStatus GetName(AscendString& name) const {
        name = name_;
        return GRAPH_SUCCESS;
    }
    graphStatus GetShapeRange(Range& range) const {
        range.clear();
        for (size_t i = 0; i < least_.size(); ++i) {
            range.emplace_back(least_[i], most_[i]);
        }
        return GRAPH_SUCCESS;
    }

    void SetShape(const Shape& shape) { shape_ = shape; }
    void SetOriginShape(const Shape& shape) { originShape_ = shape; }
    void SetFormat(Format format) { format_ = format; }
    void SetOriginFormat(Format format) { originFormat_ = format; }
    void SetDataType(DataType type) { type_ = type; }
    void SetPlacement(Placement placement) { placement_ = placement; }
    void SetSize(int64_t size) { size_ = size; }
    void SetRealDimCnt(int64_t rank) { realRank_ = rank; }
    void SetName(foothill::graph::Text name) { name_ = name.Get(); }
    graphStatus SetUnknownDimNumShape() {
        shape_ = Shape({UNKNOWN_DIM_NUM});
        return GRAPH_SUCCESS;
    }
    graphStatus SetShapeRange(const Range& range) {
        least_ = most_ = {};
        for (const auto& [least, most] : range) {
            least_.push_back(least);
            most_.push_back(most);
        }
        return GRAPH_SUCCESS;
    }

private:
    Shape shape_;
    Shape originShape_;
    foothill::host::Dims least_;
    foothill::host::Dims most_;
    Format format_ = FORMAT_ND;
    Format originFormat_ = FORMAT_ND;
    DataType type_ = DT_FLOAT;
    Placement placement_ = kPlacementHost;
    int64_t size_ = 0;
    int64_t realRank_ = 0;
    AscendString name_;
};

/// Copies of a Tensor are the same tensor; Clone makes another. Bytes are copied in, unless a deleter comes with them.
class Tensor {
public:
    using DeleteFunc = std::function<void(uint8_t*)>;

    Tensor() = default;
    explicit Tensor(const TensorDesc& desc) { SetTensorDesc(desc); }
    Tensor(const TensorDesc& desc, const uint8_t* data, size_t size) : Tensor(desc) { SetData(data, size); }
    Tensor(const TensorDesc& desc, const std::vector<uint8_t>& data) : Tensor(desc, data.data(), data.size()) {}
    // With no move, a Tensor always has its state.
    Tensor(const Tensor&) = default;
    Tensor& operator=(const Tensor&) = default;

    Tensor Clone() const { return {state_->desc, GetData(), GetSize()}; }

    TensorDesc GetTensorDesc() const { return state_->desc; }
    DataType GetDataType() const { return state_->desc.GetDataType(); }
    Format GetFormat() const { return state_->desc.GetFormat(); }
    Format GetOriginFormat() const { return state_->desc.GetOriginFormat(); }
    Placement GetPlacement() const { return state_->desc.GetPlacement(); }
    size_t GetShapeDimNum() const { return state_->desc.GetShape().GetDimNum(); }
    int64_t GetShapeDim(size_t index) const { return state_->desc.GetShape().GetDim(index); }

    graphStatus SetTensorDesc(const TensorDesc& desc) {
        state_->desc = desc;
        return GRAPH_SUCCESS;
    }
    graphStatus SetDataType(DataType type) { return Change(&TensorDesc::SetDataType, type); }
    graphStatus SetFormat(Format format) { return Change(&TensorDesc::SetFormat, format); }
    graphStatus SetOriginFormat(Format format) { return Change(&TensorDesc::SetOriginFormat, format); }
    graphStatus SetPlacement(Placement placement) { return Change(&TensorDesc::SetPlacement, placement); }

    const uint8_t* GetData() const { return state_->data.get(); }
    uint8_t* GetData() { return state_->data.get(); }
    size_t GetSize() const { return state_->size; }

    graphStatus SetData(const std::vector<uint8_t>& data) { return SetData(data.data(), data.size()); }
    graphStatus SetData(const uint8_t* data, size_t size) {
        if (data == nullptr && size != 0) {
            return GRAPH_FAILED;
        }
        auto* copy = new uint8_t[size];
        std::copy_n(data, size, copy);
        return SetData(copy, size, [](const uint8_t* bytes) { delete[] bytes; });
    }
    graphStatus SetData(uint8_t* data, size_t size, const DeleteFunc& deleter) {
        if (data == nullptr || !deleter) {
            return GRAPH_FAILED;
        }
        state_->data = {data, deleter};
        state_->size = size;
        return GRAPH_SUCCESS;
    }
    graphStatus ResetData(uint8_t* data, size_t size, const DeleteFunc& deleter) {
        return SetData(data, size, deleter);
    }
    /// Hands the bytes over.
    std::unique_ptr<uint8_t[], DeleteFunc> ResetData() {
        state_->size = 0;
        return std::move(state_->data);
    }

    /// Succeeds if there are enough bytes for the shape and type.
    graphStatus IsValid() const {
        const std::vector<int64_t> dims = state_->desc.GetShape().GetDims();
        const int64_t bytes = GetSizeInBytes(dims.empty() ? 1 : state_->desc.GetShape().GetShapeSize(), GetDataType());
        return bytes >= 0 && static_cast<size_t>(bytes) <= GetSize() ? GRAPH_SUCCESS : GRAPH_FAILED;
    }

private:
    struct State {
        TensorDesc desc;
        std::unique_ptr<uint8_t[], DeleteFunc> data;
        size_t size = 0;
    };

    template <typename T>
    graphStatus Change(void (TensorDesc::*set)(T), T value) {
        (state_->desc.*set)(value);
        return GRAPH_SUCCESS;
    }

    std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace ge
