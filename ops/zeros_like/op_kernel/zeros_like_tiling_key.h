#pragma once

#include "ascendc/host_api/tiling/template_argument.h"

// Zero is all zero bits in every type, so only the width of an element matters.
ASCENDC_TPL_ARGS_DECL(ZerosLike,
                      ASCENDC_TPL_UINT_DECL(ELEMENT_BYTES, ASCENDC_TPL_4_BW, ASCENDC_TPL_UI_LIST, 1, 2, 4, 8, 16));

ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_UINT_SEL(ELEMENT_BYTES, ASCENDC_TPL_UI_LIST, 1, 2, 4, 8, 16)));
