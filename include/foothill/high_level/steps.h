// What the high-level calls share. Each is a sequence of basic instructions that orders its own steps.
#pragma once

#include "foothill/kernel/static_tensors.h"
#include "foothill/kernel/sync.h"

namespace foothill::kernel {

template <typename T>
constexpr uint32_t BLOCK_ELEMENTS = isa::BLOCK_BYTES / sizeof(T);
template <typename T>
constexpr uint32_t REPEAT_ELEMENTS = isa::REPEAT_BYTES / sizeof(T);

constexpr uint32_t Lesser(uint32_t a, uint32_t b) { return a < b ? a : b; }

FOOTHILL_INLINE void VectorBarrier() { AscendC::PipeBarrier<PIPE_V>(); }

}  // namespace foothill::kernel
