#pragma once

#include "register/op_impl_registry.h"

// Tiling that the chip could run on its own CPUs runs on the host here.
#define DEVICE_IMPL_OP_OPTILING(Op) IMPL_OP_OPTILING(Op)
