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

/* The same for one chip of that architecture. */
FOOTHILL_API void foothillSetProgramChip(const char* name);

/* Ends the program, whose host code has reached something that Foothill lacks. */
__attribute__((noreturn)) FOOTHILL_API void foothillRefuseOnHost(const char* feature, const char* file, int line);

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
 * is printed, and also returned by the stream's next wait. The result is the refusal's code, or 0. */
FOOTHILL_API int foothillEnterKernel(const FoothillKernel* kernel, const void* arguments, size_t argumentBytes);

/* Reports that a launch has a null address for an argument that the kernel takes by value, and returns the code. */
FOOTHILL_API int foothillRefuseNullArgument(const char* kernel);
/* On a core: keeps the system's part at the start of a workspace, and returns the kernel's own. */
FOOTHILL_API void* foothillSplitWorkspace(const void* workspace);

#ifdef __cplusplus
}
#endif
