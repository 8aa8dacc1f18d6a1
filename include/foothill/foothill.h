/* Foothill's own C interface, beside AscendCL. Functions that return int give 0 or an aclError, whose cause
 * aclGetRecentErrMsg then describes. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "foothill/chip.h"
#include "foothill/kernel_descriptor.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The chip that the device stands in for; null if FOOTHILL_SOC names none that is known. */
FOOTHILL_API const FoothillChip* foothillGetChip(void);
/* The chip of that name, in any letter case; null if there is none. */
FOOTHILL_API const FoothillChip* foothillFindChip(const char* name);
/* These two override FOOTHILL_SOC and FOOTHILL_THREADS for later launches. */
FOOTHILL_API int foothillSetChip(const char* name);
FOOTHILL_API int foothillSetThreads(uint32_t threads);
FOOTHILL_API uint32_t foothillGetThreads(void);

typedef enum FoothillMode { FOOTHILL_MODE_RUN = 1, FOOTHILL_MODE_CHECK, FOOTHILL_MODE_SIM } FoothillMode;
/* Overrides FOOTHILL_MODE for later calls. */
FOOTHILL_API int foothillSetMode(FoothillMode mode);
/* Run mode if FOOTHILL_MODE names none that is known. */
FOOTHILL_API FoothillMode foothillGetMode(void);

/* Lets kernels use the caller's memory as global memory, with no copy. */
FOOTHILL_API int foothillRegisterHostMemory(void* address, size_t bytes);
FOOTHILL_API int foothillUnregisterHostMemory(void* address);
/* Non-zero if the whole range lies in one allocation or registered range. */
FOOTHILL_API int foothillIsDeviceMemory(const void* address, size_t bytes);

/* Runs `blocks` instances of a kernel on a stream (null for the default one). The argument block counts as global
 * memory while the kernel runs. A fault in the kernel is returned by the stream's next wait, not here. */
FOOTHILL_API int foothillLaunch(const FoothillKernel* kernel, uint32_t blocks, const void* arguments,
                                size_t argumentBytes, void* stream);
/* Runs host code in its turn on a stream: not at all if the stream has a fault that no wait has returned yet. */
FOOTHILL_API int foothillLaunchHostTask(void (*task)(void* data), void* data, void* stream);

/* A tensor or a workspace. */
typedef struct FoothillOperand {
    const char* name;
    const void* address;
    size_t bytes;
    int isWritten;
    int isDense;     /* Every byte in the range belongs to it. */
    int isWorkspace; /* What is left in it does not matter. */
} FoothillOperand;
/* Tells the checker what this thread's next launch or host task is meant to touch, where that is less than whole
 * allocations. The array must last until that call returns. */
FOOTHILL_API void foothillDescribeOperands(const FoothillOperand* operands, size_t count);

/* Adds a line to what aclGetRecentErrMsg next returns on this thread. */
FOOTHILL_API void foothillReportError(const char* message);

#ifdef __cplusplus
}
#endif
