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

}  // namespace gert
