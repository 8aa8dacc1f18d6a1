// The shape that a kernel may attach to a tensor.
#pragma once

#include "foothill/data_format.h"
#include "foothill/kernel/language.h"

#ifndef K_MAX_SHAPE_DIM
#define K_MAX_SHAPE_DIM 8
#endif

#ifndef K_MAX_DIM
namespace AscendC {
constexpr int32_t K_MAX_DIM = 8;
}  // namespace AscendC
using AscendC::K_MAX_DIM;
#endif

namespace AscendC {

struct ShapeInfo {
    ShapeInfo() = default;
    FOOTHILL_INLINE ShapeInfo(uint8_t rank, const uint32_t* lengths, uint8_t originalRank,
                              const uint32_t* originalLengths, DataFormat format)
        : shapeDim(rank), originalShapeDim(originalRank), dataFormat(format) {
        if (rank > K_MAX_DIM || originalRank > K_MAX_DIM) {
            foothillTrap("ShapeInfo is given more than K_MAX_DIM dimensions");
        }
        for (uint32_t axis = 0; axis < K_MAX_DIM; ++axis) {
            shape[axis] = axis < rank ? lengths[axis] : 0;
            originalShape[axis] = axis < originalRank ? originalLengths[axis] : 0;
        }
    }
    FOOTHILL_INLINE ShapeInfo(uint8_t rank, const uint32_t* lengths, DataFormat format = DataFormat::ND)
        : ShapeInfo(rank, lengths, rank, lengths, format) {}

    uint8_t shapeDim = 0;
    uint8_t originalShapeDim = 0;
    DataFormat dataFormat = DataFormat::ND;
    uint8_t unused = 0;  ///< Shapes are compared byte by byte.
    uint32_t shape[K_MAX_DIM] = {};
    uint32_t originalShape[K_MAX_DIM] = {};
};

inline int GetShapeSize(const ShapeInfo& shapeInfo) {
    uint32_t size = 1;
    for (uint32_t axis = 0; axis < shapeInfo.shapeDim && axis < K_MAX_DIM; ++axis) {
        size *= shapeInfo.shape[axis];
    }
    return static_cast<int>(size);
}

}  // namespace AscendC

namespace foothill::kernel {

FOOTHILL_INLINE AscendC::ShapeInfo RecallShape(uint16_t note) {
    AscendC::ShapeInfo shape;
    foothillRecallNote(note, &shape, sizeof(shape));
    return shape;
}

}  // namespace foothill::kernel
