#include "graph/node.h"

#include <algorithm>
#include <atomic>

#include "graph/errors.h"

namespace foothill::graph {
namespace {

const char* WordFor(Side side) { return side == Side::INPUT ? "input" : "output"; }

}  // namespace

std::shared_ptr<Node> Node::Create(const std::string& name, const std::string& type) {
    static std::atomic<uint64_t> created = 0;
    const auto cluster = std::make_shared<Cluster>();
    Node& node = *cluster->nodes.emplace_back(std::make_unique<Node>());
    node.serial = created++;
    node.name = name.empty() ? fmt::format("{}_{}", type, node.serial) : name;
    node.type = type;
    node.cluster = cluster.get();
    return {cluster, &node};
}

std::vector<End> Node::Ends(Side side) {
    std::vector<End> ends;
    for (size_t port = 0; port < Ports(side).size(); ++port) {
        for (size_t position = 0; position < Ports(side)[port].slots.size(); ++position) {
            ends.push_back({this, port, position});
        }
    }
    return ends;
}

End Node::Find(Side side, PortName name) {
    const std::vector<End> ends = Ends(side);
    const bool indexed = name.index != PortName::NONE;
    const auto spell = [&](const End& end) { return NameOf(side, end); };
    if (name.name == nullptr && !indexed) {
        if (ends.size() != 1) {
            throw Failure("{} has the {}s [{}], so one must be named", Title(), WordFor(side), Join(ends, spell));
        }
        return ends[0];
    }
    for (int64_t index = 0; const End& end : ends) {
        const bool inList = indexed && name.name != nullptr && Ports(side)[end.port].name == name.name &&
                            static_cast<int64_t>(end.position) == name.index;
        if (inList || (name.name == nullptr ? index == name.index : !indexed && spell(end) == name.name)) {
            return end;
        }
        ++index;
    }
    throw Failure("{} has no {} {}{}; it has [{}]", Title(), WordFor(side), Text(name.name).Get(),
                  indexed ? std::to_string(name.index) : "", Join(ends, spell));
}

std::vector<Node*> Node::Predecessors() const {
    std::vector<Node*> nodes = controls;
    for (const Port& port : inputs) {
        for (const Slot& slot : port.slots) {
            if (slot.source.node != nullptr) {
                nodes.push_back(slot.source.node);
            }
        }
    }
    return nodes;
}

const NamedValue* Node::FindAttribute(std::string_view name) const {
    const auto found = std::find_if(attributes.begin(), attributes.end(),
                                    [&](const NamedValue& attribute) { return attribute.name == name; });
    return found == attributes.end() ? nullptr : &*found;
}

std::string Node::Title() const { return fmt::format("node '{}' ({})", name, type); }

void Link(Node& one, Node& other) {
    Cluster* small = one.cluster;
    Cluster* large = other.cluster;
    if (small == large) {
        return;
    }
    if (small->nodes.size() > large->nodes.size()) {
        std::swap(small, large);
    }
    for (std::unique_ptr<Node>& node : small->nodes) {
        node->cluster = large;
        large->nodes.push_back(std::move(node));
    }
    small->nodes.clear();
    small->mergedInto = large->shared_from_this();
}

std::string NameOf(Side side, const End& end) {
    const Port& port = end.node->Ports(side)[end.port];
    return port.isList ? port.name + std::to_string(end.position) : port.name;
}

std::string Describe(const ge::AttrValue& value) {
    using Kind = ge::AttrValue::Kind;
    switch (value.GetKind()) {
        case Kind::INT: return std::to_string(Get<int64_t>(value));
        case Kind::FLOAT: return fmt::format("{}", Get<float>(value));
        case Kind::BOOL: return Get<bool>(value) ? "true" : "false";
        case Kind::TYPE: return host::NameOf(Get<ge::DataType>(value));
        case Kind::STRING: return fmt::format("\"{}\"", Get<std::string>(value));
        case Kind::TENSOR: return Describe(Get<ge::Tensor>(value).GetTensorDesc());
        case Kind::LIST:
            return fmt::format("[{}]", Join(value.Items(), [](const auto& item) { return Describe(item); }));
        case Kind::NONE: break;
    }
    return "(not set)";
}

std::string Describe(const ge::TensorDesc& desc) {
    return fmt::format("{} [{}]", host::NameOf(desc.GetDataType()),
                       Join(desc.GetShape().GetDims(), [](int64_t dim) { return std::to_string(dim); }));
}

}  // namespace foothill::graph
