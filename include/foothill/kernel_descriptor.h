/* What the device needs to know about a compiled kernel. */
#pragma once

#include <stdint.h>

#define FOOTHILL_API __attribute__((visibility("default")))

typedef struct FoothillKernel {
    const char* name;
    /* Runs once on each core, with the launch's argument block. */
    void (*entry)(const void* arguments);
    /* The architecture that it was compiled for: 2201 for dav-2201. */
    uint32_t arch;
    /* Non-zero if the chip's compiler would insert its automatic synchronisation. */
    uint32_t autoSync;
} FoothillKernel;
