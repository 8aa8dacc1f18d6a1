/* The calls that foothill-cc adds to a program. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "foothill/kernel_descriptor.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Chooses the chip and the mode where FOOTHILL_SOC and FOOTHILL_MODE do not. The first call wins. */
FOOTHILL_API void foothillSetProgramDefaults(uint32_t arch, const char* mode);

typedef struct FoothillPendingLaunch {
    int64_t blocks;
    int64_t dynamicUbBytes;
    void* stream;
    /* The rest is the runtime's. */
    struct FoothillPendingLaunch* outer;
    int exceptions;
    int taken;
} FoothillPendingLaunch;

/* These bracket the call of a kernel's function. Launches nest, as an argument may itself launch a kernel. */
FOOTHILL_API void foothillBeginLaunch(FoothillPendingLaunch* launch);
FOOTHILL_API void foothillEndLaunch(FoothillPendingLaunch* launch);
/* Launches the kernel as the thread's innermost pending launch says. `<<<>>>` has no status, so a refusal or a fault
 * is printed, and also returned by the stream's next wait. */
FOOTHILL_API void foothillEnterKernel(const FoothillKernel* kernel, const void* arguments, size_t argumentBytes);

#ifdef __cplusplus
}
#endif
