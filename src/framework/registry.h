#pragma once

#include <string>
#include <vector>

#include "foothill/host/kernel_variants.h"

namespace foothill::host {

/// Filled in while its library loads, and unchanged afterwards.
struct Operator {
    const void* library = nullptr;
    std::string key;
    std::vector<Definition> definitions;
    std::vector<const KernelTable*> kernels;
    Span<const KernelVariant> variants;
    OperatorFunctions functions;
    Operator* older = nullptr;
};

}  // namespace foothill::host
