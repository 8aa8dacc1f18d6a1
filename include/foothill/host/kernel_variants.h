// The kernels of a library that `foothill op` built: linked in, or compiled when they are first used.
#pragma once

#include <cstddef>
#include <cstdint>

#include "foothill/host/operator_registry.h"

namespace foothill::host {

struct KernelVariant {
    /// What it serves: a family of chips, a row of the definition's combinations, and a tiling key or ANY_TILING_KEY.
    const char* family;
    size_t combination;
    uint64_t tilingKey;
    /// Null if `compiler kernel <source> <key> <shared object>` must make it first.
    const KernelTable* table;
    const char* compiler = nullptr;
    const char* source = nullptr;
    bool compiledForEachKey = false;
};

FOOTHILL_API void RegisterKernelVariants(const void* library, const char* name, Span<const KernelVariant> variants);
/// One for each family of chips that the OpDef names.
FOOTHILL_API Span<const Definition> DefinitionsOf(const Operator& op);

}  // namespace foothill::host
