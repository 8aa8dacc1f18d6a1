// Printing a tensor's elements.
#pragma once

#include "foothill/kernel/debug.h"
#include "foothill/kernel/system.h"
#include "foothill/kernel/tensor.h"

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

/// Prints only with -DASCENDC_TIME_STAMP_ON. A block's clock starts at 0.
FOOTHILL_INLINE void PrintTimeStamp([[maybe_unused]] uint32_t descId) {
#ifdef ASCENDC_TIME_STAMP_ON
    printf("descId is %u, rsv is 0, timeStamp is %ld, pcPtr is %ld, entry is 0.\n", descId, GetSystemCycle(),
           GetProgramCounter());
#endif
}

template <typename Tensor>
FOOTHILL_INLINE void DumpAccChkPoint(const Tensor& tensor, uint32_t index, uint32_t countOff, uint32_t dumpSize) {
    DumpTensor(tensor[countOff], index, dumpSize);
}

}  // namespace AscendC
