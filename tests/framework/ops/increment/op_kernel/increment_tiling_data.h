#pragma once

#include <cstdint>

// The tiling keys.
#define INCREMENT_FORWARD 1
#define INCREMENT_REVERSED 2
#define INCREMENT_THROUGH_WORKSPACE 3

struct IncrementTilingData {
    int64_t length;
    int32_t step;
};
