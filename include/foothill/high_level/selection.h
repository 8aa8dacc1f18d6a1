// Selection by a matrix of truth values.
#pragma once

#include "foothill/high_level/describe.h"

namespace AscendC {

struct DropOutShapeInfo {
    uint32_t firstAxis = 0;
    uint32_t srcLastAxis = 0;
    uint32_t maskLastAxis = 0;
};
struct SelectWithBytesMaskShapeInfo {
    uint32_t firstAxis = 0;
    uint32_t srcLastAxis = 0;
    uint32_t maskLastAxis = 0;
};

// clang-format off
/// Modes 1 and 2 have a byte for each element, and 3 and 4 a bit. In 2 and 3 the mask's rows have no padding.
FOOTHILL_CALL(DropOut, (typename T, bool isInitBitMode = false, uint32_t dropOutMode = 0),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src, FOOTHILL_OF(uint8_t) mask), (float keepProb, const DropOutShapeInfo& info),
    FOOTHILL_REQUIRE_TYPE("DropOut", T, half, float FOOTHILL_AND_ON_3510(bfloat16_t));
    static_assert(dropOutMode <= 4, "DropOut takes a dropOutMode from 0 to 4");
    const bool ofBits = dropOutMode == 0 ? info.maskLastAxis < info.srcLastAxis : dropOutMode >= 3;
    const bool isOneRow = dropOutMode == 2 || dropOutMode == 3;
    const uint32_t length = isOneRow ? info.firstAxis * info.srcLastAxis : info.srcLastAxis;
    foothillSelection(call, {ArrayOf(dst), ArrayOf(src), ArrayOf(mask), {isOneRow ? 1 : info.firstAxis, length, length},
                             isOneRow ? length : info.maskLastAxis, ofBits, true, 0, 1 / keepProb}))

/// src0 where the mask is 0, and src1 elsewhere.
#define FOOTHILL_SELECT_BY_BYTES(Name, SOURCES, KEEPS_WHERE_SET)                                                      \
    FOOTHILL_FORM(Name, (typename T, typename U, bool isReuseMask = true), SOURCES,                                   \
        (FOOTHILL_OF(U) mask, FOOTHILL_OF(uint8_t) sharedTmpBuffer, const SelectWithBytesMaskShapeInfo& info),        \
        (FOOTHILL_REQUIRE_TYPE(#Name " with a mask of bytes", T, half, float);                                        \
         FOOTHILL_REQUIRE_TYPE("A mask of bytes", U, bool, int8_t, uint8_t, int16_t, uint16_t, int32_t, uint32_t);    \
         foothillSelection(call, {ArrayOf(dst), ArrayOf(src), ArrayOf(mask),                                          \
                                  {info.firstAxis, info.srcLastAxis, info.srcLastAxis}, info.maskLastAxis, false,     \
                                  KEEPS_WHERE_SET, scalar})), (), CallOf(#Name, sharedTmpBuffer))
#define FOOTHILL_EITHER_SCALAR(Name)                                                          \
    FOOTHILL_SELECT_BY_BYTES(Name, (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src, T scalar), false) \
    FOOTHILL_SELECT_BY_BYTES(Name, (FOOTHILL_OF(T) dst, T scalar, FOOTHILL_OF(T) src), true)
// clang-format on
FOOTHILL_EITHER_SCALAR(Select)
FOOTHILL_EITHER_SCALAR(SelectWithBytesMask)
#undef FOOTHILL_EITHER_SCALAR
#undef FOOTHILL_SELECT_BY_BYTES

}  // namespace AscendC
