/* The figures that tell one chip from another. */
#pragma once

#include <stdint.h>

typedef struct FoothillChip {
    const char* name;   /* As aclrtGetSocName gives it: "Ascend910B3". */
    const char* family; /* As an operator definition names it: "ascend910b". */
    uint32_t arch;      /* 2201 for dav-2201. */
    uint32_t cubeCores;
    uint32_t vectorCores;
    uint32_t megahertz;
    uint32_t ubBytes;         /* The whole unified buffer of a vector core. */
    uint32_t reportedUbBytes; /* What the platform tells tiling code. On dav-2201 it includes the API's scratch area. */
    uint32_t l1Bytes;
    uint32_t l0aBytes;
    uint32_t l0bBytes;
    uint32_t l0cBytes;
    uint64_t l2Bytes;
    uint64_t memoryBytes;
} FoothillChip;
