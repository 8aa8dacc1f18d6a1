// What the chip's compiler has built in: qualifiers, types and enumerators at global scope.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "foothill/isa/core.h"
#include "foothill/kernel/qualifiers.h"
#include "foothill/narrow_float.h"

#ifndef __NPU_ARCH__
#define __NPU_ARCH__ 2201
#endif
#if __NPU_ARCH__ == 2201
#define __CCE_AICORE__ 220
#define __DAV_C220_VEC__ 1
#else
#define __CCE_AICORE__ 310
#define __DAV_C310__ 1
#define __DAV_C310_VEC__ 1
#endif
#define __DAV_VEC__ 1

// Written as `if ASCEND_IS_AIV {`. Every core is a vector core.
#define ASCEND_IS_AIV constexpr(true)
#define ASCEND_IS_AIC constexpr(false)
#define ASCEND_IS_NOT_AIV constexpr(false)
#define ASCEND_IS_NOT_AIC constexpr(true)

// Variables rather than macros, so that a program may use the names for its own.
FOOTHILL_API extern __thread const int64_t block_idx __asm__("foothillBlockIndex")
    __attribute__((tls_model("initial-exec")));
FOOTHILL_API extern __thread const int64_t block_num __asm__("foothillBlockCount")
    __attribute__((tls_model("initial-exec")));

using float16_t = half;
using float32_t = float;

enum pipe_t : uint8_t { PIPE_S, PIPE_V, PIPE_M, PIPE_MTE1, PIPE_MTE2, PIPE_MTE3, PIPE_ALL, PIPE_FIX };
enum event_t : int32_t { EVENT_ID0, EVENT_ID1, EVENT_ID2, EVENT_ID3, EVENT_ID4, EVENT_ID5, EVENT_ID6, EVENT_ID7 };

enum KernelMetaType : uint8_t {
    KERNEL_TYPE_AIV_ONLY,
    KERNEL_TYPE_AIC_ONLY,
    KERNEL_TYPE_MIX_AIV_1_0,
    KERNEL_TYPE_MIX_AIC_1_0,
    KERNEL_TYPE_MIX_AIC_1_1,
    KERNEL_TYPE_MIX_AIC_1_2,
    // For the 310 families, but a kernel for several chips may name them.
    KERNEL_TYPE_AICORE,
    KERNEL_TYPE_VECTORCORE,
    KERNEL_TYPE_MIX_AICORE,
    KERNEL_TYPE_MIX_VECTOR_CORE,
};

namespace foothill::kernel {

FOOTHILL_INLINE void RequireVectorKernel(KernelMetaType type) {
    if (type >= KERNEL_TYPE_AICORE) {
        foothillUnsupported("the kernel types of the 310 families, such as KERNEL_TYPE_AICORE");
    }
    if (type != KERNEL_TYPE_AIV_ONLY && type != KERNEL_TYPE_MIX_AIV_1_0) {
        foothillUnsupported("kernels that use Cube cores (KERNEL_TYPE_AIC_ONLY and KERNEL_TYPE_MIX_AIC_*)");
    }
}

}  // namespace foothill::kernel

#define KERNEL_TASK_TYPE_DEFAULT(type) ::foothill::kernel::RequireVectorKernel(type)
