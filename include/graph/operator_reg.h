// Operator prototypes:
//     REG_OP(Log).INPUT(x, TensorType({DT_FLOAT})).OUTPUT(y, "T").ATTR(base, Float, -1).OP_END_FACTORY_REG(Log)
// makes the class ge::op::Log. Types are not evaluated, since the OpDef decides which of them have a kernel.
#pragma once

#include "graph/operator.h"
#include "graph/operator_factory.h"
#include "graph/tensor.h"
#include "graph/types.h"

namespace ge {
// Prototypes and clients written for CANN count on these.
using std::function;  // NOLINT(misc-unused-using-decls)
using std::string;    // NOLINT(misc-unused-using-decls)
using std::vector;    // NOLINT(misc-unused-using-decls)
}  // namespace ge

namespace foothill::graph {

/// Each link of the chain follows a dot. So each macro ends by starting an empty member, whose initialiser is a call
/// on a Declarer that the next macro completes. Members are initialised in order, and so the ports are declared.
template <typename Tag>
struct Declared {};

class Declarer {
public:
    explicit Declarer(ge::Operator& op) : op_(op) {}

    template <typename Declare>
    const Declarer& Do(Declare declare) const {
        declare(op_);
        return *this;
    }
    const Declarer& Done() const { return *this; }

    template <typename Tag>
    operator Declared<Tag>() const {
        return {};
    }

private:
    ge::Operator& op_;
};

}  // namespace foothill::graph

// clang-format off
#define FOOTHILL_DECLARE(...) Do([](::ge::Operator& node) { node.__VA_ARGS__; }); public:
#define FOOTHILL_NEXT_LINK(name) \
    private: [[no_unique_address]] ::foothill::graph::Declared<struct After##name> after##name##_ = \
        ::foothill::graph::Declarer(*this)

#define REG_OP(Op)                                                                    \
    namespace op {                                                                    \
    class Op : public ::ge::Operator {                                                \
        using Self = Op;                                                              \
    public:                                                                           \
        Op() : Op("") {}                                                              \
        explicit Op(::foothill::graph::Text name) : ::ge::Operator(name, #Op) {}      \
    FOOTHILL_NEXT_LINK(Start)

#define OP_END_FACTORY_REG(Op) Done(); }; }

#define FOOTHILL_INPUT_MEMBERS(x)                                                                               \
    static const char* name_in_##x() { return #x; }                                                             \
    Self& set_input_##x(const ::ge::Operator& source, ::foothill::graph::PortName output = {}) {                \
        return static_cast<Self&>(SetInput(#x, source, output));                                                \
    }                                                                                                           \
    Self& set_input_##x##_by_name(const ::ge::Operator& source, const char* output) {                           \
        return set_input_##x(source, output);                                                                   \
    }                                                                                                           \
    ::ge::TensorDesc get_input_desc_##x() const { return GetInputDesc(#x); }                                    \
    ::ge::graphStatus update_input_desc_##x(const ::ge::TensorDesc& desc) { return UpdateInputDesc(#x, desc); } \
    FOOTHILL_NEXT_LINK(Input##x)

#define INPUT(x, ...) FOOTHILL_DECLARE(InputRegister(#x)) FOOTHILL_INPUT_MEMBERS(x)
#define OPTIONAL_INPUT(x, ...) FOOTHILL_DECLARE(OptionalInputRegister(#x)) FOOTHILL_INPUT_MEMBERS(x)

#define OUTPUT(y, ...)                                                                                            \
    FOOTHILL_DECLARE(OutputRegister(#y))                                                                          \
    static const char* name_out_##y() { return #y; }                                                              \
    ::ge::TensorDesc get_output_desc_##y() const { return GetOutputDesc(#y); }                                    \
    ::ge::graphStatus update_output_desc_##y(const ::ge::TensorDesc& desc) { return UpdateOutputDesc(#y, desc); } \
    FOOTHILL_NEXT_LINK(Output##y)

#define FOOTHILL_LIST_MEMBERS(Side, side, x)                                                                          \
    FOOTHILL_DECLARE(Dynamic##Side##Register(#x, 0))                                                                  \
    Self& create_dynamic_##side##_##x(uint32_t count, bool atEnd = true) {                                            \
        Dynamic##Side##Register(#x, count, atEnd);                                                                    \
        return *this;                                                                                                 \
    }                                                                                                                 \
    ::ge::TensorDesc get_dynamic_##side##_desc_##x(uint32_t index) const { return GetDynamic##Side##Desc(#x, index); } \
    ::ge::graphStatus update_dynamic_##side##_desc_##x(uint32_t index, const ::ge::TensorDesc& desc) {                \
        return UpdateDynamic##Side##Desc(#x, index, desc);                                                            \
    }

#define DYNAMIC_INPUT(x, ...)                                                                                  \
    FOOTHILL_LIST_MEMBERS(Input, input, x)                                                                     \
    Self& create_dynamic_input_byindex_##x(uint32_t count, size_t /*place*/) {                                 \
        return create_dynamic_input_##x(count);                                                                \
    }                                                                                                          \
    Self& set_dynamic_input_##x(uint32_t index, const ::ge::Operator& source,                                  \
                                ::foothill::graph::PortName output = {}) {                                     \
        return static_cast<Self&>(SetInput({#x, index}, source, output));                                      \
    }                                                                                                          \
    FOOTHILL_NEXT_LINK(Input##x)
#define DYNAMIC_OUTPUT(y, ...) FOOTHILL_LIST_MEMBERS(Output, output, y) FOOTHILL_NEXT_LINK(Output##y)

#define FOOTHILL_ATTRIBUTE_MEMBERS(x, Value)                                                   \
    static const char* name_attr_##x() { return #x; }                                          \
    Self& set_attr_##x(const Value& value) { return static_cast<Self&>(SetAttr(#x, value)); }  \
    template <typename Result>                                                                 \
    ::ge::graphStatus get_attr_##x(Result& result) const { return GetAttr(#x, result); }       \
    Value get_attr_##x() const {                                                               \
        Value value{};                                                                         \
        GetAttr(#x, value);                                                                    \
        return value;                                                                          \
    }                                                                                          \
    FOOTHILL_NEXT_LINK(Attribute##x)

#define ATTR(x, Type, ...) \
    FOOTHILL_DECLARE(AttrRegister(#x, Op##Type(__VA_ARGS__))) FOOTHILL_ATTRIBUTE_MEMBERS(x, Op##Type)
#define REQUIRED_ATTR(x, Type) FOOTHILL_DECLARE(RequiredAttrRegister(#x)) FOOTHILL_ATTRIBUTE_MEMBERS(x, Op##Type)

#define DATATYPE(symbol, ...) Done()
#define GRAPH(name) FOOTHILL_DECLARE(SubgraphRegister(#name, false)) FOOTHILL_NEXT_LINK(Graph##name)
#define DYNAMIC_GRAPH(name) FOOTHILL_DECLARE(SubgraphRegister(#name, true)) FOOTHILL_NEXT_LINK(Graph##name)
// clang-format on
