// Element-wise activation functions.
#pragma once

#include "foothill/high_level/describe.h"

namespace AscendC {

FOOTHILL_COUNTED_OR_WHOLE(Sigmoid, src, SIGMOID, (FOOTHILL_REUSE), FOOTHILL_FLOATS, FOOTHILL_ONE_SOURCE(0))
FOOTHILL_ELEMENTWISE(Silu, SWISH, (FOOTHILL_REUSE), FOOTHILL_FLOATS, (const LocalTensor<T>& src),
                     ({ArgumentOf<T>(src)}, 1), (uint32_t dataSize), dataSize, (), CallOf("Silu"))
FOOTHILL_ELEMENTWISE(Swish, SWISH, (FOOTHILL_REUSE), FOOTHILL_FLOATS, (const LocalTensor<T>& src),
                     ({ArgumentOf<T>(src)}, static_cast<float>(scalarValue)), (uint32_t dataSize, const T scalarValue),
                     dataSize, (), CallOf("Swish"))

#define FOOTHILL_GELU(Name, FUNCTION)                                                                        \
    FOOTHILL_COUNTED(Name, FUNCTION, (typename T, bool highPrecision = false, bool highPerformance = false), \
                     FOOTHILL_FLOATS, FOOTHILL_ONE_SOURCE(0))
FOOTHILL_GELU(Gelu, GELU)
FOOTHILL_GELU(FasterGelu, FASTER_GELU)
FOOTHILL_GELU(FasterGeluV2, FASTER_GELU_V2)
#undef FOOTHILL_GELU

// src0 times the activation of src1.
FOOTHILL_COUNTED_OR_WHOLE(GeGLU, src0, GEGLU, (FOOTHILL_REUSE), FOOTHILL_FLOATS, FOOTHILL_TWO_SOURCES)
FOOTHILL_COUNTED(ReGlu, REGLU, (FOOTHILL_REUSE), (half, bfloat16_t, float), FOOTHILL_TWO_SOURCES)
FOOTHILL_COUNTED_OR_WHOLE(SwiGLU, src0, SWIGLU, (FOOTHILL_REUSE), FOOTHILL_FLOATS,
                          (const LocalTensor<T>& src0, const LocalTensor<T>& src1, float scalarValue),
                          ({ArgumentOf<T>(src0), ArgumentOf<T>(src1)}, scalarValue))

}  // namespace AscendC
