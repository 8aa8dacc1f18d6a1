#include "graph/operator.h"

#include <algorithm>

#include "graph/errors.h"
#include "graph/node.h"

using namespace foothill::graph;

namespace {

Node& Require(Node* node) {
    if (node == nullptr) {
        throw Failure("an empty Operator was given");
    }
    return *node;
}

/// Keeps a failure for AddGraph, since clients ignore the results of these calls, and some have none.
template <typename Change>
ge::graphStatus Edit(ge::Operator& op, const char* function, Change change) {
    Node* node = op.GetNode();
    try {
        change(Require(node));
        return ge::GRAPH_SUCCESS;
    } catch (const Failure& failure) {
        if (node == nullptr) {
            Report(function, failure.what());
        } else if (node->mistake.empty()) {
            node->mistake = fmt::format("{} failed on {}: {}", function, node->Title(), failure.what());
        }
        return ge::GRAPH_FAILED;
    }
}

template <typename Item>
Item& FindOrAdd(std::vector<Item>& items, const char* name) {
    for (Item& item : items) {
        if (item.name == name) {
            return item;
        }
    }
    items.emplace_back().name = name;
    return items.back();
}

}  // namespace

namespace ge {

Operator::Operator(Text name, Text type) : node_(Node::Create(name.Get(), type.Get())) {}

Operator::Operator(Node& node) : node_(node.cluster->shared_from_this(), &node) {}

const char* Operator::Name() const { return IsEmpty() ? "" : node_->name.c_str(); }

const char* Operator::Type() const { return IsEmpty() ? "" : node_->type.c_str(); }

Operator& Operator::SetInput(PortName input, const Operator& source, PortName output) {
    Edit(*this, __func__, [&](Node& node) {
        Slot& slot = SlotAt(Side::INPUT, node.Find(Side::INPUT, input));
        slot.source = Require(source.GetNode()).Find(Side::OUTPUT, output);
        Link(node, *slot.source.node);
    });
    return *this;
}

Operator& Operator::AddControlInput(const Operator& source) {
    Edit(*this, __func__, [&](Node& node) {
        Link(node, Require(source.GetNode()));
        node.controls.push_back(source.GetNode());
    });
    return *this;
}

graphStatus Operator::GetInputConstData(PortName input, Tensor& data) const {
    return StatusOf(__func__, [&] {
        const End end = Require(GetNode()).Find(Side::INPUT, input);
        Node* source = SlotAt(Side::INPUT, end).source.node;
        if (source == nullptr || !source->IsConst() || Operator(*source).GetAttr("value", data) != GRAPH_SUCCESS) {
            throw Failure("input {} of {} does not come from a Const", NameOf(Side::INPUT, end), node_->Title());
        }
    });
}

size_t Operator::Count(Side side, const char* list) const {
    size_t count = 0;
    if (!IsEmpty()) {
        for (const Port& port : node_->Ports(side)) {
            count += list == nullptr || (port.isList && port.name == list) ? port.slots.size() : 0;
        }
    }
    return count;
}

graphStatus Operator::GetDesc(Side side, PortName port, TensorDesc& desc) const {
    return StatusOf(side == Side::INPUT ? "GetInputDesc" : "GetOutputDesc", [&] {
        const Slot& slot = SlotAt(side, Require(GetNode()).Find(side, port));
        const bool inherits = !slot.declared && slot.source.node != nullptr;
        desc = (inherits ? SlotAt(Side::OUTPUT, slot.source) : slot).declared.value_or(TensorDesc());
    });
}

graphStatus Operator::SetDesc(Side side, PortName port, const TensorDesc& desc) {
    return Edit(*this, side == Side::INPUT ? "UpdateInputDesc" : "UpdateOutputDesc",
                [&](Node& node) { SlotAt(side, node.Find(side, port)).declared = desc; });
}

AttrValue Operator::GetValue(Text name) const {
    const NamedValue* attribute = IsEmpty() ? nullptr : node_->FindAttribute(name.Get());
    return attribute == nullptr ? AttrValue() : attribute->value;
}

Operator& Operator::SetValue(Text name, const AttrValue& value) {
    Edit(*this, "SetAttr", [&](Node& node) { FindOrAdd(node.attributes, name.Get()).value = value; });
    return *this;
}

void Operator::AddPort(Side side, Text name, bool optional) {
    Edit(*this, "Register", [&](Node& node) {
        Port& port = FindOrAdd(node.Ports(side), name.Get());
        port.optional = optional;
        port.slots.resize(1);
    });
}

void Operator::SetList(Side side, Text name, uint32_t count) {
    Edit(*this, side == Side::INPUT ? "DynamicInputRegister" : "DynamicOutputRegister", [&](Node& node) {
        constexpr uint32_t LONGEST = 1U << 16;
        Port& port = FindOrAdd(node.Ports(side), name.Get());
        // Edges may already lead to the tensors that a shorter list would lose.
        if (count < port.slots.size() || count > LONGEST) {
            throw Failure("{} must have from {} to {} tensors, but {} were asked for", port.name, port.slots.size(),
                          LONGEST, count);
        }
        port.isList = true;
        port.slots.resize(count);
    });
}

void Operator::AddAttribute(Text name, const AttrValue& fallback) {
    Edit(*this, "AttrRegister", [&](Node& node) {
        FindOrAdd(node.attributes, name.Get()) = {name.Get(), fallback, true};
    });
}

void Operator::SubgraphRegister(Text name, bool /*dynamic*/) {
    Edit(*this, __func__,
         [&](Node& /*node*/) { throw Failure("Foothill does not support subgraphs such as {}", name.Get()); });
}

}  // namespace ge
