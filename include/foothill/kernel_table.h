// What the framework and an operator's compiled kernels agree on.
#pragma once

#include <cstddef>
#include <cstdint>

#include "foothill/kernel_descriptor.h"
#include "foothill/span.h"

namespace foothill {

/// The start of an argument block. One 64-bit slot follows for each of the entry's parameters (inputs, outputs,
/// workspace, tiling), then the values of host tensors and the tiling data.
struct KernelArguments {
    static constexpr size_t MAX_SLOTS = 64;

    uint64_t tilingKey;
    uint64_t bytes;        ///< Of the whole block.
    uint64_t offsetSlots;  ///< Bit i says that slot i is an offset into the block, not an address.

    uint64_t* Slots() { return reinterpret_cast<uint64_t*>(this + 1); }

    uint8_t* Address(size_t slot) const {
        const uint64_t base = (offsetSlots >> slot & 1) != 0 ? reinterpret_cast<uintptr_t>(this) : 0;
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        return reinterpret_cast<uint8_t*>(base + reinterpret_cast<const uint64_t*>(this + 1)[slot]);
    }
};

constexpr uint64_t ANY_TILING_KEY = UINT64_MAX - 1;

/// The only symbol that a compiled kernel object exports.
struct KernelTable {
    uint32_t arch;
    /// The type codes of the inputs and outputs that it was compiled for; empty if it serves them all.
    Span<const int32_t> types;
    size_t parameterCount;
    /// Null if no kernel has that key.
    const FoothillKernel* (*find)(uint64_t tilingKey);
};

}  // namespace foothill
