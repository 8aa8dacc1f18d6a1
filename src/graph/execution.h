#pragma once

#include <vector>

#include "graph/program.h"

namespace foothill::graph {

/// Runs the steps one after another, each inferred from what the earlier ones gave.
std::vector<ge::Tensor> Execute(const Program& program, Span<const ge::Tensor> inputs);

/// Infers as much as needs no step to have run. With no inputs it goes by the Data nodes' descriptions.
void Rehearse(const Program& program, Span<const ge::Tensor> inputs);

}  // namespace foothill::graph
