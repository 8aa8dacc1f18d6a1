// A graph that has been checked and put in order. It shares nothing with the nodes that it was made from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graph/attributes.h"
#include "graph/custom_op.h"
#include "graph/outline.h"

namespace foothill::graph {

/// Every tensor of a run has a number.
using ValueId = size_t;

struct Operand {
    ValueId value;
    std::string name;
    std::optional<ge::TensorDesc> declared;
};

/// One input or output of an operator: no operand if it is left out, and any number if it is a list.
struct Parameter {
    bool isList = false;
    std::vector<Operand> operands;
    std::optional<size_t> updates{};  ///< For an output, the input of the same name, whose values it starts with.
};

/// A node that computes. Its parameters and attributes are in the order of its definition.
struct Step {
    std::string title;
    std::string type;
    std::vector<Parameter> inputs;
    std::vector<Parameter> outputs;
    Attributes attributes;
    CustomOpCreator custom = nullptr;  ///< Null for an operator with an OpDef.
    std::vector<ValueId> lastUses;     ///< What no later step or result needs.
};

struct Program {
    struct Constant {
        ValueId value;
        ge::Tensor tensor;
    };

    std::vector<Operand> feeds;  ///< The Data nodes, in the order of a run's inputs.
    std::vector<Constant> constants;
    std::vector<Step> steps;
    std::vector<ValueId> results;
    size_t valueCount = 0;
};

Program Compile(const Outline& outline);

/// The size of a tensor of that description. Throws if it has none, naming `subject`.
size_t BytesOf(const ge::TensorDesc& desc, const std::string& subject);
/// Throws unless the tensor holds as many bytes as its description says.
void CheckData(const ge::Tensor& tensor, const std::string& subject);

}  // namespace foothill::graph
