// The two kinds of step. Each sets its outputs' values from those of its inputs.
#pragma once

#include "graph/program.h"
#include "graph/value.h"

namespace foothill::graph {

// These give the outputs descriptions, but no memory. They return false if only a run can tell.
bool InferDefinedStep(const Step& step, Values& values);
bool InferCustomStep(const Step& step, Values& values);

// These wait for the stream.
void RunDefinedStep(const Step& step, Values& values, aclrtStream stream);
void RunCustomStep(const Step& step, Values& values, aclrtStream stream);

}  // namespace foothill::graph
