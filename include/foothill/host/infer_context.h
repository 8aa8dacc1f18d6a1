// What an operator's shape and type inference is given.
#pragma once

#include <cstddef>

#include "foothill/host/node.h"

namespace gert {

class InferShapeContext : public foothill::host::NodeContext {
public:
    using NodeContext::NodeContext;

    const Shape* GetInputShape(size_t index) const { return ShapeOf(GetInputTensor(index)); }
    const Shape* GetOptionalInputShape(size_t index) const { return ShapeOf(GetOptionalInputTensor(index)); }
    const Shape* GetRequiredInputShape(size_t index) const { return GetOptionalInputShape(index); }
    const Shape* GetDynamicInputShape(size_t index, size_t element) const {
        return ShapeOf(GetDynamicInputTensor(index, element));
    }
    Shape* GetOutputShape(size_t index) {
        Tensor* tensor = Output(index);
        return tensor == nullptr ? nullptr : &tensor->MutableOriginShape();
    }

private:
    static const Shape* ShapeOf(const Tensor* tensor) {
        return tensor == nullptr ? nullptr : &tensor->GetOriginShape();
    }
};

class InferDataTypeContext : public foothill::host::NodeContext {
public:
    using NodeContext::NodeContext;

    ge::DataType GetInputDataType(size_t index) const { return TypeOf(GetInputTensor(index)); }
    ge::DataType GetOptionalInputDataType(size_t index) const { return TypeOf(GetOptionalInputTensor(index)); }
    ge::DataType GetRequiredInputDataType(size_t index) const { return GetOptionalInputDataType(index); }
    ge::DataType GetDynamicInputDataType(size_t index, size_t element) const {
        return TypeOf(GetDynamicInputTensor(index, element));
    }
    ge::DataType GetOutputDataType(size_t index) const { return TypeOf(Output(index)); }

    ge::graphStatus SetOutputDataType(size_t index, ge::DataType type) {
        Tensor* tensor = Output(index);
        if (tensor == nullptr) {
            return ge::GRAPH_FAILED;
        }
        tensor->SetDataType(type);
        return ge::GRAPH_SUCCESS;
    }

private:
    static ge::DataType TypeOf(const Tensor* tensor) {
        return tensor == nullptr ? ge::DT_UNDEFINED : tensor->GetDataType();
    }
};

template <typename T>
class Range {
public:
    Range() = default;
    explicit Range(T* both) : Range(both, both) {}
    Range(T* min, T* max) : min_(min), max_(max) {}

    T* GetMin() const { return min_; }
    T* GetMax() const { return max_; }
    void SetMin(T* min) { min_ = min; }
    void SetMax(T* max) { max_ = max; }

private:
    T* min_ = nullptr;
    T* max_ = nullptr;
};

using TensorRange = Range<Tensor>;

/// The least and greatest shapes of each tensor, for a graph whose shapes are not known.
class InferShapeRangeContext : public foothill::host::NodeContext {
public:
    using Ranges = foothill::Span<Range<Shape>>;

    InferShapeRangeContext(const foothill::host::Node& node, Ranges inputs, Ranges outputs)
        : NodeContext(node), inputs_(inputs), outputs_(outputs) {}

    const Range<Shape>* GetInputShapeRange(size_t index) const {
        return index < inputs_.size ? &inputs_[index] : nullptr;
    }
    Range<Shape>* GetOutputShapeRange(size_t index) { return index < outputs_.size ? &outputs_[index] : nullptr; }

private:
    Ranges inputs_;
    Ranges outputs_;
};

}  // namespace gert
