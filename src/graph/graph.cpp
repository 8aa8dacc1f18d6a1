#include "graph/graph.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <set>

#include "ge/ge_ir_build.h"
#include "graph/errors.h"
#include "graph/outline.h"

namespace foothill::graph {

std::vector<Node*> Outline::Nodes() const {
    std::set<const Cluster*> clusters;
    std::vector<Node*> nodes;
    for (const ge::Operator& member : members) {
        if (const Cluster* cluster = member.GetNode()->cluster; clusters.insert(cluster).second) {
            for (const std::unique_ptr<Node>& node : cluster->nodes) {
                nodes.push_back(node.get());
            }
        }
    }
    std::sort(nodes.begin(), nodes.end(), [](const Node* a, const Node* b) { return a->serial < b->serial; });
    return nodes;
}

std::vector<End> Outline::Results() const {
    std::vector<Output> chosen = outputs;
    if (outputs.empty() && targets.empty()) {
        const std::vector<Node*> nodes = Nodes();
        std::set<const Node*> feeding;
        for (const Node* node : nodes) {
            const std::vector<Node*> predecessors = node->Predecessors();
            feeding.insert(predecessors.begin(), predecessors.end());
        }
        for (Node* node : nodes) {
            if (!feeding.contains(node)) {
                chosen.push_back({node, {}});
            }
        }
    }
    std::vector<End> results;
    for (const Output& output : chosen) {
        const std::vector<End> ends = output.end ? std::vector{*output.end} : output.node->Ends(Side::OUTPUT);
        results.insert(results.end(), ends.begin(), ends.end());
    }
    return results;
}

namespace {

/// Null, and a mistake, for an empty operator.
Node* Admit(Outline& outline, const char* function, const ge::Operator& op) {
    if (!op.IsEmpty()) {
        outline.members.push_back(op);
    } else if (outline.mistake.empty()) {
        outline.mistake = fmt::format("{} was given an empty Operator", function);
    }
    return op.GetNode();
}

std::string Spell(const End& output) {
    return output.node == nullptr ? "(not connected)" : output.node->name + '.' + NameOf(Side::OUTPUT, output);
}

void Write(std::ostream& out, Node& node) {
    const auto declared = [](const Slot& slot) { return slot.declared ? ": " + Describe(*slot.declared) : ""; };
    out << '\n' << node.Title() << '\n';
    for (const End& end : node.Ends(Side::INPUT)) {
        const Slot& slot = SlotAt(Side::INPUT, end);
        out << "  input " << NameOf(Side::INPUT, end) << declared(slot)
            << (node.IsData() ? "" : " <- " + Spell(slot.source)) << '\n';
    }
    for (const Node* control : node.controls) {
        out << "  after " << control->name << '\n';
    }
    for (const End& end : node.Ends(Side::OUTPUT)) {
        out << "  output " << NameOf(Side::OUTPUT, end) << declared(SlotAt(Side::OUTPUT, end)) << '\n';
    }
    for (const NamedValue& attribute : node.attributes) {
        out << "  attribute " << attribute.name << " = " << Describe(attribute.value) << '\n';
    }
}

}  // namespace
}  // namespace foothill::graph

namespace ge {

using namespace foothill::graph;

Graph::Graph(Text name) : outline_(std::make_shared<Outline>()) { outline_->name = name.Get(); }

const char* Graph::Name() const { return outline_->name.c_str(); }

graphStatus Graph::AddOp(const Operator& op) {
    return Admit(*outline_, __func__, op) == nullptr ? GRAPH_FAILED : GRAPH_SUCCESS;
}

Graph& Graph::Set(Role role, foothill::Span<const Operator> nodes) {
    if (role == Role::OUTPUT) {
        outline_->outputs.clear();
        for (const Operator& op : nodes) {
            AddOutput(op, {});
        }
        return *this;
    }
    std::vector<Node*>& list = role == Role::INPUT ? outline_->inputs : outline_->targets;
    list.clear();
    for (const Operator& op : nodes) {
        if (Node* node = Admit(*outline_, role == Role::INPUT ? "SetInputs" : "SetTargets", op)) {
            list.push_back(node);
        }
    }
    return *this;
}

void Graph::AddOutput(const Operator& op, PortName output) {
    Node* node = Admit(*outline_, "SetOutputs", op);
    if (node == nullptr) {
        return;
    }
    try {
        const bool all = *Text(output.name).Get() == '\0' && output.index == PortName::NONE;
        outline_->outputs.push_back({node, all ? std::nullopt : std::optional(node->Find(Side::OUTPUT, output))});
    } catch (const Failure& failure) {
        outline_->mistake = fmt::format("SetOutputs failed: {}", failure.what());
    }
}

size_t Graph::ListNodes(foothill::Span<Operator> nodes) const {
    const std::vector<Node*> all = outline_->Nodes();
    for (size_t i = 0; i < std::min(nodes.size, all.size()); ++i) {
        nodes[i] = Operator(*all[i]);
    }
    return all.size();
}

graphStatus aclgrphDumpGraph(const Graph& graph, const char* file, size_t length) {
    return StatusOf(__func__, [&] {
        const std::string stem = AscendString(file, length).GetString();
        if (stem.empty()) {
            throw Failure("the file must have a name");
        }
        const Outline& outline = graph.GetOutline();
        std::ofstream out(stem + ".txt");
        out << "graph '" << outline.name << "'\n"
            << "  inputs " << Join(outline.inputs, [](const Node* node) { return node->name; }) << '\n'
            << "  outputs " << Join(outline.Results(), Spell) << '\n';
        for (Node* node : outline.Nodes()) {
            Write(out, *node);
        }
        if (!out.flush()) {
            throw Failure("cannot write {}.txt: {}", stem, std::strerror(errno));
        }
    });
}

}  // namespace ge
