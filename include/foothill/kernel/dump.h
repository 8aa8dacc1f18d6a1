// Printing a tensor's elements.
#pragma once

#include "foothill/data_format.h"
#include "foothill/kernel/debug.h"

#ifndef K_MAX_DIM
#define K_MAX_DIM 8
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
    uint32_t shape[K_MAX_DIM] = {};
    uint32_t originalShape[K_MAX_DIM] = {};
    DataFormat dataFormat = DataFormat::ND;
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

template <typename T>
FOOTHILL_INLINE void Dump(isa::Space space, const uint8_t* address, uint32_t label, uint32_t count,
                          const AscendC::ShapeInfo& info) {
    FOOTHILL_REQUIRE_TYPE("DumpTensor", T, bool, int8_t, uint8_t, int16_t, uint16_t, int32_t, uint32_t, int64_t,
                          uint64_t, half, bfloat16_t, float);
    if (info.shapeDim > K_MAX_DIM) {
        foothillTrap("DumpTensor is given more than K_MAX_DIM dimensions");
    }
    if constexpr (DUMPS) {
        foothillDumpTensor(
            {space, TypeOf<T>(), std::is_same_v<T, bool>, label, address, count, info.shapeDim, info.shape});
    }
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T>
FOOTHILL_INLINE void DumpTensor(const LocalTensor<T>& tensor, uint32_t desc, uint32_t dumpSize,
                                const ShapeInfo& shapeInfo = {}) {
    foothill::kernel::Dump<T>(foothill::isa::Space::UB, tensor.Address(), desc, dumpSize, shapeInfo);
}

template <typename T>
FOOTHILL_INLINE void DumpTensor(const GlobalTensor<T>& tensor, uint32_t desc, uint32_t dumpSize,
                                const ShapeInfo& shapeInfo = {}) {
    foothill::kernel::Dump<T>(foothill::isa::Space::GM, tensor.Address(), desc, dumpSize, shapeInfo);
}

template <typename Tensor>
FOOTHILL_INLINE void DumpAccChkPoint(const Tensor& tensor, uint32_t index, uint32_t countOff, uint32_t dumpSize) {
    DumpTensor(tensor[countOff], index, dumpSize);
}

}  // namespace AscendC
