#pragma once

#include <cstdint>

#include "ascendc/host_api/tiling/template_argument.h"

ASCENDC_TPL_ARGS_DECL(Describe, ASCENDC_TPL_UINT_DECL(SIZE, ASCENDC_TPL_4_BW, ASCENDC_TPL_UI_MIX, 1, 3, 5, 10, 20),
                      ASCENDC_TPL_DATATYPE_DECL(T, C_DT_FLOAT, C_DT_INT16, ASCENDC_TPL_OUTPUT(0)),
                      ASCENDC_TPL_BOOL_DECL(FLAG, 0, 1), );

ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_KERNEL_TYPE_SEL(ASCENDC_TPL_AIV_ONLY),
                                     ASCENDC_TPL_UINT_SEL(SIZE, ASCENDC_TPL_UI_RANGE, 1, 3, 4),
                                     ASCENDC_TPL_DATATYPE_SEL(T, C_DT_FLOAT, C_DT_INT16),
                                     ASCENDC_TPL_BOOL_SEL(FLAG, 0)),
                ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_KERNEL_TYPE_SEL(ASCENDC_TPL_AIV_ONLY),
                                     ASCENDC_TPL_BOOL_SEL(FLAG, 0, 1),
                                     ASCENDC_TPL_UINT_SEL(SIZE, ASCENDC_TPL_UI_LIST, 20),
                                     ASCENDC_TPL_DATATYPE_SEL(T, C_DT_INT16), ), );

constexpr uint32_t DESCRIBE_TABLE_LENGTH = 4096;

struct DescribeTilingData {
    int32_t table[DESCRIBE_TABLE_LENGTH];
    int32_t vectorCores;
};
