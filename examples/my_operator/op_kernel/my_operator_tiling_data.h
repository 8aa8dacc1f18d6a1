#pragma once

#include <cstdint>

struct MyOperatorTilingData {
    int64_t length;
    int64_t tileLength;
    float scale;
};
