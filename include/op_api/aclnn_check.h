#pragma once

#include "aclnn_kernels/common/op_error_check.h"
#include "opdev/platform.h"

namespace op {

/// Whether the vector unit is programmed through registers.
inline bool IsRegBase(NpuArch arch) { return arch == NpuArch::DAV_3510; }
inline bool IsRegBase() { return IsRegBase(GetCurrentPlatformInfo().GetCurNpuArch()); }

}  // namespace op
