#pragma once

#include <cstddef>

#include "ge/ge_api_error_codes.h"
#include "graph/graph.h"

namespace ge {

/// Writes the graph as text to the first `length` characters of `file` plus ".txt". It need not be valid.
FOOTHILL_API graphStatus aclgrphDumpGraph(const Graph& graph, const char* file, size_t length);

}  // namespace ge
