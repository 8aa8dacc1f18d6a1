// What a ge::Operator refers to.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "graph/operator.h"

namespace foothill::graph {

struct Node;

/// One tensor of a node: a port, and a position in it that is 0 unless the port is a list.
struct End {
    Node* node = nullptr;
    size_t port = 0;
    size_t position = 0;

    bool operator<(const End& other) const {
        return std::tie(node, port, position) < std::tie(other.node, other.port, other.position);
    }
};

struct Slot {
    std::optional<ge::TensorDesc> declared;
    End source;  ///< For an input that is connected.
};

struct Port {
    std::string name;
    bool optional = false;
    bool isList = false;
    std::vector<Slot> slots;
};

struct NamedValue {
    std::string name;
    ge::AttrValue value;
    bool declared = false;  ///< By the prototype, whose attributes come first.
};

/// Owns nodes that have been connected, so that edges can be plain pointers and even a cycle is freed.
struct Cluster : std::enable_shared_from_this<Cluster> {
    std::vector<std::unique_ptr<Node>> nodes;
    std::shared_ptr<Cluster> mergedInto;
};

struct Node {
    static std::shared_ptr<Node> Create(const std::string& name, const std::string& type);

    std::vector<Port>& Ports(Side side) { return side == Side::INPUT ? inputs : outputs; }
    const std::vector<Port>& Ports(Side side) const { return side == Side::INPUT ? inputs : outputs; }
    /// Every tensor on that side, in order.
    std::vector<End> Ends(Side side);
    /// Throws if there is no such tensor.
    End Find(Side side, PortName name);
    /// The nodes that must run before this one.
    std::vector<Node*> Predecessors() const;
    const NamedValue* FindAttribute(std::string_view name) const;

    bool IsData() const { return type == "Data"; }
    bool IsConst() const { return type == "Const" || type == "Constant"; }
    /// "node 'log1' (Log)"
    std::string Title() const;

    std::string name;
    std::string type;
    uint64_t serial = 0;  ///< Counts up as nodes are created.
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::vector<NamedValue> attributes;
    std::vector<Node*> controls;
    std::string mistake;  ///< The first call that went wrong and could not say so.
    Cluster* cluster = nullptr;
};

void Link(Node& one, Node& other);

inline Slot& SlotAt(Side side, const End& end) { return end.node->Ports(side).at(end.port).slots.at(end.position); }
/// "x", or "x1" in a list.
std::string NameOf(Side side, const End& end);

/// Zero or empty if the value is of another kind.
template <typename T>
T Get(const ge::AttrValue& value) {
    T result{};
    value.GetAttrValue(result);
    return result;
}

/// As it would be written in a program.
std::string Describe(const ge::AttrValue& value);
/// "DT_FLOAT [2, 3]"
std::string Describe(const ge::TensorDesc& desc);

}  // namespace foothill::graph
