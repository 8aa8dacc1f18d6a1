/* The times that sim mode models, and the model's settings. Functions that return int give 0 or an aclError. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "foothill/foothill.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One launch. All times are modelled, and in microseconds. */
typedef struct FoothillTiming {
    const char* kernel;
    const FoothillChip* chip;
    uint32_t blocks;
    int isL2Warm;
    double microseconds;
    /* How long each pipe of the slowest core is busy. */
    double scalarMicroseconds;
    double vectorMicroseconds;
    double mte2Microseconds;
    double mte3Microseconds;
    /* The shares of the chip's bandwidth that the launch uses, from 0 to 1. */
    double l2Load;
    double memoryLoad;
    /* scalar, vector, mte2, mte3, memory, l2, launch, other-cores or waits. */
    const char* bound;
    const char* const* advice;
    size_t adviceCount;
    /* The whole summary, with the costliest source lines. */
    const char* text;
} FoothillTiming;

/* The oldest launch that has not been taken, or null. It lasts until this thread's next call. Launches that are taken
 * are left out of the summary at exit. */
FOOTHILL_API const FoothillTiming* foothillTakeTiming(void);

typedef struct FoothillSimParameter {
    const char* name;
    double value;      /* For the current chip, after any override. */
    const char* basis; /* published, fitted, guess or overridden. */
    const char* meaning;
    const char* source;
} FoothillSimParameter;

/* The parameter with that index, or null after the last and for a chip that has no model. It lasts until this thread's
 * next call. */
FOOTHILL_API const FoothillSimParameter* foothillGetSimParameter(size_t index);
/* These two stand in for FOOTHILL_SIM_PARAMETERS ("name=value,...") and FOOTHILL_SIM_L2 ("cold" or "warm") in later
 * launches. Each call replaces the one before it. */
FOOTHILL_API int foothillSetSimParameters(const char* overrides);
FOOTHILL_API int foothillSetSimL2(const char* state);

#ifdef __cplusplus
}
#endif
