// What happens to a kernel's outputs before and after it runs.
#pragma once

#include "framework/bound_call.h"
#include "framework/plan.h"

namespace foothill::framework {

/// Fills the outputs that have an InitValue.
void AddInitialValues(Plan& plan, const BoundCall& call);

/// The tensor in which the kernel is to report the shapes that it computes; null if it has none.
const aclTensor* NewShapeReport(Plan& plan, const BoundCall& call);

/// Gives the caller's tensors those shapes.
void AddShapeUpdates(Plan& plan, const BoundCall& call, const aclTensor& report);

}  // namespace foothill::framework
