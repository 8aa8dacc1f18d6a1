#include "graph/binding.h"

#include <algorithm>
#include <mutex>

#include "foothill/graph/source_ops.h"
#include "graph/errors.h"
#include "graph/operator_factory.h"

namespace foothill::graph {
namespace {

using Parameters = Span<const host::ParameterDefinition>;
using Numbers = std::map<End, ValueId>;

/// Registers the creator, unless it is null or the type has one. Returns the type's.
CustomOpCreator CustomOp(const std::string& type, CustomOpCreator create = nullptr) {
    static std::mutex mutex;
    static std::map<std::string, CustomOpCreator> creators;
    const std::lock_guard lock(mutex);
    if (create != nullptr) {
        creators.emplace(type, create);
    }
    const auto found = creators.find(type);
    return found == creators.end() ? nullptr : found->second;
}

/// Null if no library defines the type. Throws if one does, but not for this chip.
const host::Definition* FindDefinition(const char* type) {
    const host::OperatorName name(nullptr, type);
    if (name.Find() == nullptr) {
        return nullptr;
    }
    const host::Definition* definition = host::DefinitionOf(name);
    Check(definition == nullptr);
    return definition;
}

Parameters ParametersOf(const host::Definition& definition, Side side) {
    const auto [all, count] = definition.parameters;
    const size_t inputs = definition.inputCount;
    return side == Side::INPUT ? Parameters{all, inputs} : Parameters{all + inputs, count - inputs};
}

Parameter BindPort(Node& node, Side side, size_t index, const Numbers& values) {
    const Port& port = node.Ports(side)[index];
    Parameter parameter{port.isList, {}};
    for (size_t position = 0; position < port.slots.size(); ++position) {
        const End end{&node, index, position};
        const Slot& slot = port.slots[position];
        if (side == Side::OUTPUT || slot.source.node != nullptr) {
            parameter.operands.push_back(
                {values.at(side == Side::OUTPUT ? end : slot.source), NameOf(side, end), slot.declared});
        } else if (!port.optional) {
            throw Failure("input {} of {} is not connected", NameOf(side, end), node.Title());
        }
    }
    return parameter;
}

std::vector<Parameter> BindPorts(Node& node, Side side, const Numbers& values) {
    std::vector<Parameter> bound;
    bound.reserve(node.Ports(side).size());
    for (size_t port = 0; port < node.Ports(side).size(); ++port) {
        bound.push_back(BindPort(node, side, port, values));
    }
    return bound;
}

/// From the order of the node's ports to that of the definition: by name if all are there, and otherwise as they come.
void Arrange(std::vector<Parameter>& bound, const Node& node, Side side, Parameters wanted) {
    const std::vector<Port>& ports = node.Ports(side);
    const auto placeOf = [&](const Port& port) -> size_t {
        return std::find_if(wanted.begin(), wanted.end(), [&](const auto& one) { return port.name == one.name; }) -
               wanted.begin();
    };
    const bool byName =
        std::all_of(ports.begin(), ports.end(), [&](const Port& port) { return placeOf(port) < wanted.size; });
    const char* word = side == Side::INPUT ? "input" : "output";
    std::vector<Parameter> arranged(wanted.size);
    for (size_t i = 0; i < ports.size(); ++i) {
        if (const size_t place = byName ? placeOf(ports[i]) : i; place < wanted.size) {
            arranged[place] = std::move(bound[i]);
        } else if (!bound[i].operands.empty()) {
            throw Failure("{} has the {}s [{}], but its OpDef has [{}]", node.Title(), word,
                          Join(ports, [](const Port& port) { return port.name; }),
                          Join(wanted, [](const auto& one) { return one.name; }));
        }
    }
    for (size_t i = 0; i < wanted.size; ++i) {
        const size_t count = arranged[i].operands.size();
        arranged[i].isList = wanted[i].presence == host::Presence::DYNAMIC;
        if (count == 0 && wanted[i].presence == host::Presence::REQUIRED) {
            throw Failure("{} {} of {} is not connected", word, wanted[i].name, node.Title());
        }
        if (count > 1 && !arranged[i].isList) {
            throw Failure("{} {} of {} is one tensor in its OpDef, but has {}", word, wanted[i].name, node.Title(),
                          count);
        }
    }
    bound = std::move(arranged);
}

void FindUpdates(Step& step, const host::Definition& definition) {
    for (size_t output = 0; output < step.outputs.size(); ++output) {
        const std::string_view name = ParametersOf(definition, Side::OUTPUT)[output].name;
        for (size_t input = 0; input < step.inputs.size(); ++input) {
            if (name == definition.parameters[input].name &&
                step.inputs[input].operands.size() == step.outputs[output].operands.size()) {
                step.outputs[output].updates = input;
            }
        }
    }
}

void Declare(ge::Operator& op, const host::Definition& definition) {
    for (const host::ParameterDefinition& input : ParametersOf(definition, Side::INPUT)) {
        switch (input.presence) {
            case host::Presence::REQUIRED: op.InputRegister(input.name); break;
            case host::Presence::OPTIONAL: op.OptionalInputRegister(input.name); break;
            case host::Presence::DYNAMIC: op.DynamicInputRegister(input.name, 0); break;
        }
    }
    for (const host::ParameterDefinition& output : ParametersOf(definition, Side::OUTPUT)) {
        if (output.presence == host::Presence::DYNAMIC) {
            op.DynamicOutputRegister(output.name, 0);
        } else {
            op.OutputRegister(output.name);
        }
    }
}

}  // namespace

bool RegisterCustomOp(const char* type, CustomOpCreator create) { return CustomOp(type, create) != nullptr; }

Step Bind(Node& node, const Numbers& values) {
    Step step;
    step.title = node.Title();
    step.type = node.type;
    step.inputs = BindPorts(node, Side::INPUT, values);
    step.outputs = BindPorts(node, Side::OUTPUT, values);
    step.custom = CustomOp(node.type);
    if (step.custom != nullptr) {
        step.attributes = Attributes(node, {});
        return step;
    }
    const host::Definition* definition = FindDefinition(node.type.c_str());
    if (definition == nullptr) {
        throw Failure(
            "{} is of an unknown type: Foothill has no such operator, and neither has a package that GEInitialize "
            "found "
            "in ASCEND_CUSTOM_OPP_PATH or ASCEND_OPP_PATH",
            node.Title());
    }
    Arrange(step.inputs, node, Side::INPUT, ParametersOf(*definition, Side::INPUT));
    Arrange(step.outputs, node, Side::OUTPUT, ParametersOf(*definition, Side::OUTPUT));
    FindUpdates(step, *definition);
    step.attributes = Attributes(node, definition->attributes);
    return step;
}

}  // namespace foothill::graph

namespace ge {

using namespace foothill::graph;

Operator OperatorFactory::CreateOperator(Text name, Text type) {
    Operator created;
    StatusOf(__func__, [&] {
        const std::string_view wanted = type.Get();
        if (wanted == "Data") {
            created = op::Data(name);
        } else if (wanted == "Const" || wanted == "Constant") {
            created = op::Const(name);
        } else if (const foothill::host::Definition* definition = FindDefinition(type.Get())) {
            created = Operator(name, type);
            Declare(created, *definition);
        } else {
            throw Failure("no operator of type {} is loaded; GEInitialize loads them", wanted);
        }
    });
    return created;
}

bool OperatorFactory::IsExistOp(Text type) {
    const std::shared_ptr<Node> node = Node::Create("probe", type.Get());
    return node->IsData() || node->IsConst() || CustomOp(node->type) != nullptr ||
           foothill::host::FindOperator(nullptr, type.Get()) != nullptr;
}

}  // namespace ge
