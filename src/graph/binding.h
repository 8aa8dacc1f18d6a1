// Matches a node with the operator that is registered for its type.
#pragma once

#include <map>

#include "graph/program.h"

namespace foothill::graph {

/// `values` has the number of each output of this node and of those before it.
Step Bind(Node& node, const std::map<End, ValueId>& values);

}  // namespace foothill::graph
