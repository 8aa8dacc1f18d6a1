#pragma once

#include <cstdint>

#include "framework/bound_call.h"

namespace foothill::framework {

/// The table that has the call's kernel, if any does. Compiles it first if it is one of those that wait for their use.
const KernelTable* FindVariant(const BoundCall& call, uint64_t tilingKey);

}  // namespace foothill::framework
