#pragma once

#include "ascendc/host_api/tiling/template_argument.h"

#define LOG_SPACE_MODE_NORMAL 0
// At most one element, which the host has computed.
#define LOG_SPACE_MODE_SINGLE 1

ASCENDC_TPL_ARGS_DECL(LogSpace,
                      ASCENDC_TPL_DATATYPE_DECL(D_T_Y, C_DT_FLOAT, C_DT_FLOAT16, C_DT_BF16, C_DT_INT8, C_DT_UINT8,
                                                C_DT_INT16, C_DT_INT32, ASCENDC_TPL_OUTPUT(0)),
                      ASCENDC_TPL_UINT_DECL(MODE, 8, ASCENDC_TPL_UI_LIST, LOG_SPACE_MODE_NORMAL,
                                            LOG_SPACE_MODE_SINGLE));

ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(
    ASCENDC_TPL_DATATYPE_SEL(D_T_Y, C_DT_FLOAT, C_DT_FLOAT16, C_DT_BF16, C_DT_INT8, C_DT_UINT8, C_DT_INT16, C_DT_INT32),
    ASCENDC_TPL_UINT_SEL(MODE, ASCENDC_TPL_UI_LIST, LOG_SPACE_MODE_NORMAL, LOG_SPACE_MODE_SINGLE)));
