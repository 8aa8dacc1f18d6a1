/* The checker's findings and rules. foothillSetMode, in foothill.h, switches it on. */
#pragma once

#include "foothill/foothill.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A line of the program that has a part in a finding. */
typedef struct FoothillParty {
    const char* file; /* Empty for code without line tables. */
    int line;
    int32_t core;     /* -1 for the host, or if it does not matter. */
    const char* pipe; /* "MTE2", or empty. */
    const char* text;
} FoothillParty;

typedef struct FoothillFinding {
    const char* rule;
    int isError; /* Otherwise it is a warning. */
    uint64_t count;
    const char* kernel; /* Empty for a host call. */
    const char* fix;
    const FoothillParty* parties; /* The first one's text says what is wrong. */
    size_t partyCount;
    const char* text; /* As it was printed. */
    const char* json; /* As in findings.json. */
} FoothillFinding;

/* The oldest finding that has not been taken, or null. It is valid until the thread's next call. Errors that have all
 * been taken fail neither a wait nor the process. */
FOOTHILL_API const FoothillFinding* foothillTakeFinding(void);

/* Switches a rule on or off by its name, whatever FOOTHILL_DISABLE says. */
FOOTHILL_API int foothillEnableRule(const char* rule, int enabled);

#ifdef __cplusplus
}
#endif
