#pragma once

#include "ascendc/host_api/tiling/template_argument.h"

// Bool has the instances of uint8, since the chip neither copies nor casts it.
ASCENDC_TPL_ARGS_DECL(Log,
                      ASCENDC_TPL_DATATYPE_DECL(D_T_X, C_DT_FLOAT, C_DT_FLOAT16, C_DT_BF16, C_DT_INT8, C_DT_UINT8,
                                                C_DT_INT16, C_DT_INT32, C_DT_INT64),
                      ASCENDC_TPL_DATATYPE_DECL(D_T_Y, C_DT_FLOAT, C_DT_FLOAT16, C_DT_BF16, ASCENDC_TPL_OUTPUT(0)));

ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_DATATYPE_SEL(D_T_X, C_DT_FLOAT, C_DT_FLOAT16, C_DT_BF16, C_DT_INT8,
                                                              C_DT_UINT8, C_DT_INT16, C_DT_INT32, C_DT_INT64),
                                     ASCENDC_TPL_DATATYPE_SEL(D_T_Y, C_DT_FLOAT, C_DT_FLOAT16, C_DT_BF16)));
