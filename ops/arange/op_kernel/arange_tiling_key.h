#pragma once

#include "ascendc/host_api/tiling/template_argument.h"

ASCENDC_TPL_ARGS_DECL(Arange, ASCENDC_TPL_DATATYPE_DECL(D_T_Y, C_DT_FLOAT, C_DT_FLOAT16, C_DT_BF16, C_DT_INT32,
                                                        C_DT_INT64, ASCENDC_TPL_OUTPUT(0)));

ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_DATATYPE_SEL(D_T_Y, C_DT_FLOAT, C_DT_FLOAT16, C_DT_BF16, C_DT_INT32,
                                                              C_DT_INT64)));
