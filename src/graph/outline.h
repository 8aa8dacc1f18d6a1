// What a ge::Graph refers to.
#pragma once

#include <string>
#include <vector>

#include "graph/node.h"

namespace foothill::graph {

struct Outline {
    struct Output {
        Node* node;
        std::optional<End> end;  ///< By default all the node's outputs.
    };

    /// In the order of their creation.
    std::vector<Node*> Nodes() const;
    /// The tensors that a run gives.
    std::vector<End> Results() const;

    std::string name;
    std::vector<ge::Operator> members;  ///< They keep the nodes below alive.
    std::vector<Node*> inputs;
    std::vector<Node*> targets;
    std::vector<Output> outputs;
    std::string mistake;  ///< The first call that went wrong and could not say so.
};

}  // namespace foothill::graph
