// The chip's figures, for kernels.
#pragma once

#include "kernel_operator.h"

namespace Ops::Base {

constexpr uint32_t GetUbBlockSize() { return foothill::isa::BLOCK_BYTES; }
constexpr uint32_t GetVRegSize() { return foothill::isa::REPEAT_BYTES; }

}  // namespace Ops::Base
