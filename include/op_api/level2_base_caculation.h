#pragma once

#include "aclnn_kernels/contiguous.h"
#include "op_api/level2_base.h"
