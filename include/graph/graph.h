#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "foothill/span.h"
#include "graph/operator.h"

namespace foothill::graph {
struct Outline;
}

namespace ge {

/// Its nodes are those that were added or named here, and all that are connected to them. Copies are the same graph.
class FOOTHILL_API Graph {
    using Text = foothill::graph::Text;

public:
    Graph() : Graph("") {}
    explicit Graph(Text name);
    // With no move, a Graph always has its outline.
    Graph(const Graph&) = default;
    Graph& operator=(const Graph&) = default;

    graphStatus AddOp(const Operator& op);

    /// The Data nodes, in the order of RunGraph's inputs unless each has an index of its own. Others are just added.
    Graph& SetInputs(const std::vector<Operator>& inputs) { return Set(Role::INPUT, {inputs.data(), inputs.size()}); }
    /// Nodes to run although no output needs them.
    Graph& SetTargets(const std::vector<Operator>& nodes) { return Set(Role::TARGET, {nodes.data(), nodes.size()}); }
    /// Every output of each node. By default, those of the nodes that feed no other.
    Graph& SetOutputs(const std::vector<Operator>& nodes) { return Set(Role::OUTPUT, {nodes.data(), nodes.size()}); }
    /// Outputs by position; none stands for all.
    Graph& SetOutputs(const std::vector<std::pair<Operator, std::vector<size_t>>>& outputs) {
        Set(Role::OUTPUT, {});
        for (const auto& [node, positions] : outputs) {
            if (positions.empty()) {
                AddOutput(node, {});
            }
            for (const size_t position : positions) {
                AddOutput(node, position);
            }
        }
        return *this;
    }
    template <typename Name = AscendString>
    Graph& SetOutputs(const std::vector<std::pair<Operator, Name>>& outputs) {
        Set(Role::OUTPUT, {});
        for (const auto& [node, name] : outputs) {
            AddOutput(node, name);
        }
        return *this;
    }

    bool IsValid() const { return !Nodes().empty(); }
    std::string GetName() const { return Name(); }
    graphStatus GetName(AscendString& name) const {
        name = Name();
        return GRAPH_SUCCESS;
    }

    graphStatus FindOpByName(Text name, Operator& op) const {
        for (const Operator& node : Nodes()) {
            if (node.GetName() == name.Get()) {
                op = node;
                return GRAPH_SUCCESS;
            }
        }
        return GRAPH_FAILED;
    }
    graphStatus FindOpByType(Text type, std::vector<Operator>& ops) const {
        for (const Operator& node : Nodes()) {
            if (node.GetOpType() == type.Get()) {
                ops.push_back(node);
            }
        }
        return GRAPH_SUCCESS;
    }
    template <typename Name>
    graphStatus GetAllOpName(std::vector<Name>& names) const {
        for (const Operator& node : Nodes()) {
            names.emplace_back(node.GetName().c_str());
        }
        return GRAPH_SUCCESS;
    }

    /// For the library.
    const foothill::graph::Outline& GetOutline() const { return *outline_; }

private:
    enum class Role : uint8_t { INPUT, OUTPUT, TARGET };

    std::vector<Operator> Nodes() const {
        std::vector<Operator> nodes(ListNodes({}));
        ListNodes({nodes.data(), nodes.size()});
        return nodes;
    }

    /// Fills as much of `nodes` as it can, and returns how many there are.
    size_t ListNodes(foothill::Span<Operator> nodes) const;
    const char* Name() const;
    Graph& Set(Role role, foothill::Span<const Operator> nodes);
    void AddOutput(const Operator& node, foothill::graph::PortName output);

    std::shared_ptr<foothill::graph::Outline> outline_;
};

}  // namespace ge
