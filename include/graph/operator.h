// A node of a graph. The classes in ge::op, which REG_OP makes, derive from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "foothill/graph/names.h"
#include "foothill/kernel_descriptor.h"
#include "graph/attr_value.h"
#include "graph/tensor.h"

namespace foothill::graph {
struct Node;
}

namespace ge {

/// Copies of an Operator are the same node. A call that cannot return its failure leaves it for AddGraph to report.
class FOOTHILL_API Operator {
    using Text = foothill::graph::Text;
    using PortName = foothill::graph::PortName;
    using Side = foothill::graph::Side;

public:
    using OpInt = int64_t;
    using OpFloat = float;
    using OpBool = bool;
    using OpString = std::string;
    using OpAscendString = AscendString;
    using OpType = DataType;
    using OpTensor = Tensor;
    using OpBytes = std::vector<uint8_t>;
    using OpListInt = std::vector<OpInt>;
    using OpListFloat = std::vector<OpFloat>;
    using OpListBool = std::vector<OpBool>;
    using OpListString = std::vector<OpString>;
    using OpListAscendString = std::vector<OpAscendString>;
    using OpListType = std::vector<OpType>;
    using OpListTensor = std::vector<OpTensor>;
    using OpListListInt = std::vector<OpListInt>;

    Operator() = default;
    explicit Operator(Text type) : Operator({}, type) {}
    Operator(Text name, Text type);

    bool IsEmpty() const { return node_ == nullptr; }
    std::string GetName() const { return Name(); }
    std::string GetOpType() const { return Type(); }
    graphStatus GetName(AscendString& name) const { return Give(Name(), name); }
    graphStatus GetOpType(AscendString& type) const { return Give(Type(), type); }

    Operator& SetInput(PortName input, const Operator& source, PortName output = {});
    /// Runs `source` first, though no tensor passes.
    Operator& AddControlInput(const Operator& source);
    /// Fails unless the input comes from a Const.
    graphStatus GetInputConstData(PortName input, Tensor& data) const;

    size_t GetInputsSize() const { return Count(Side::INPUT, nullptr); }
    size_t GetOutputsSize() const { return Count(Side::OUTPUT, nullptr); }
    int32_t GetDynamicInputNum(Text list) const { return static_cast<int32_t>(Count(Side::INPUT, list.Get())); }
    int32_t GetDynamicOutputNum(Text list) const { return static_cast<int32_t>(Count(Side::OUTPUT, list.Get())); }

    graphStatus TryGetInputDesc(PortName input, TensorDesc& desc) const { return GetDesc(Side::INPUT, input, desc); }
    TensorDesc GetInputDesc(PortName input) const { return DescOrDefault(Side::INPUT, input); }
    TensorDesc GetOutputDesc(PortName output) const { return DescOrDefault(Side::OUTPUT, output); }
    TensorDesc GetInputDescByName(const char* name) const { return GetInputDesc(name); }
    TensorDesc GetOutputDescByName(const char* name) const { return GetOutputDesc(name); }
    TensorDesc GetDynamicInputDesc(Text list, uint32_t index) const { return GetInputDesc({list, index}); }
    TensorDesc GetDynamicOutputDesc(Text list, uint32_t index) const { return GetOutputDesc({list, index}); }

    graphStatus UpdateInputDesc(PortName input, const TensorDesc& desc) { return SetDesc(Side::INPUT, input, desc); }
    graphStatus UpdateOutputDesc(PortName output, const TensorDesc& desc) {
        return SetDesc(Side::OUTPUT, output, desc);
    }
    graphStatus UpdateDynamicInputDesc(Text list, uint32_t index, const TensorDesc& desc) {
        return UpdateInputDesc({list, index}, desc);
    }
    graphStatus UpdateDynamicOutputDesc(Text list, uint32_t index, const TensorDesc& desc) {
        return UpdateOutputDesc({list, index}, desc);
    }

    template <typename T>
    Operator& SetAttr(Text name, const T& value) {
        return SetValue(name, AttrValue::CreateFrom(value));
    }
    Operator& SetAttr(Text name, std::initializer_list<int64_t> values) { return SetAttr(name, OpListInt(values)); }
    template <typename T>
    graphStatus GetAttr(Text name, T& value) const {
        return GetValue(name).GetAttrValue(value);
    }

    // These declare a node's ports and attributes, in order, as REG_OP does.
    void InputRegister(Text name) { AddPort(Side::INPUT, name, false); }
    void OptionalInputRegister(Text name) { AddPort(Side::INPUT, name, true); }
    void OutputRegister(Text name) { AddPort(Side::OUTPUT, name, false); }
    /// Naming a list again gives it a new length. It keeps its place among the ports.
    void DynamicInputRegister(Text name, uint32_t count, bool /*atEnd*/ = true) { SetList(Side::INPUT, name, count); }
    void DynamicOutputRegister(Text name, uint32_t count, bool /*atEnd*/ = true) { SetList(Side::OUTPUT, name, count); }
    void RequiredAttrRegister(Text name) { AddAttribute(name, {}); }
    template <typename T>
    void AttrRegister(Text name, const T& fallback) {
        AddAttribute(name, AttrValue::CreateFrom(fallback));
    }
    void SubgraphRegister(Text name, bool dynamic);

    /// For the library. Null if the operator is empty.
    foothill::graph::Node* GetNode() const { return node_.get(); }
    explicit Operator(foothill::graph::Node& node);

private:
    graphStatus Give(const char* text, AscendString& result) const {
        result = text;
        return IsEmpty() ? GRAPH_FAILED : GRAPH_SUCCESS;
    }
    TensorDesc DescOrDefault(Side side, PortName port) const {
        TensorDesc desc;
        GetDesc(side, port, desc);
        return desc;
    }

    const char* Name() const;
    const char* Type() const;
    size_t Count(Side side, const char* list) const;
    graphStatus GetDesc(Side side, PortName port, TensorDesc& desc) const;
    graphStatus SetDesc(Side side, PortName port, const TensorDesc& desc);
    AttrValue GetValue(Text name) const;
    Operator& SetValue(Text name, const AttrValue& value);
    void AddPort(Side side, Text name, bool optional);
    void SetList(Side side, Text name, uint32_t count);
    void AddAttribute(Text name, const AttrValue& fallback);

    std::shared_ptr<foothill::graph::Node> node_;
};

}  // namespace ge
