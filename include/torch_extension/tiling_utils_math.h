// A shape's dimensions, for tiling code that is written for any kind of shape.
#pragma once

#include <cstdint>
#include <vector>

#include "foothill/host/shape.h"

class TilingUtils {
public:
    static std::vector<int64_t> GetShape(const gert::Shape& shape) { return shape; }
    static int64_t GetDimNum(const gert::Shape& shape) { return static_cast<int64_t>(shape.GetDimNum()); }
    static int64_t GetDim(const gert::Shape& shape, int64_t index) { return shape.GetDim(index); }
};
