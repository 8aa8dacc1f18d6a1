// The integers and ordinary floats of each width, as lists for FOOTHILL_REQUIRE_TYPE.
#pragma once

#include "foothill/kernel/element.h"

#define FOOTHILL_B8 int8_t, uint8_t
#define FOOTHILL_B16 int16_t, uint16_t, half, bfloat16_t
#define FOOTHILL_B32 int32_t, uint32_t, float
#define FOOTHILL_B64 int64_t, uint64_t
