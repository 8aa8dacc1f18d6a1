#pragma once

#include "ascendc/host_api/tiling/template_argument.h"

// One matrix in each vector lane.
#define SLOGDET_PATH_LANES 0
// One matrix at a time, whole in UB.
#define SLOGDET_PATH_RESIDENT 1
// Strips of a matrix in global memory, shared by a team of cores.
#define SLOGDET_PATH_BLOCKED 2

ASCENDC_TPL_ARGS_DECL(Slogdet, ASCENDC_TPL_UINT_DECL(PATH, 2, ASCENDC_TPL_UI_LIST, SLOGDET_PATH_LANES,
                                                     SLOGDET_PATH_RESIDENT, SLOGDET_PATH_BLOCKED));

ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_UINT_SEL(PATH, ASCENDC_TPL_UI_LIST, SLOGDET_PATH_LANES,
                                                          SLOGDET_PATH_RESIDENT, SLOGDET_PATH_BLOCKED)));
