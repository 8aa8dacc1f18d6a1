// Filling global memory, by way of the free part of the unified buffer.
#pragma once

#include "foothill/kernel/data_copy.h"
#include "foothill/kernel/fill.h"
#include "foothill/kernel/static_tensors.h"
#include "foothill/kernel/sync.h"

namespace AscendC {

/// The copies may still be reading that memory when it returns.
template <typename T>
FOOTHILL_INLINE void Fill(const GlobalTensor<T>& gmWorkspaceAddr, uint64_t size, T value) {
    using namespace foothill::kernel;
    FOOTHILL_REQUIRE_TYPE("Fill", T, half, bfloat16_t, float, int16_t, uint16_t, int32_t,
                          uint32_t FOOTHILL_AND_ON_3510(int8_t, uint8_t, int64_t, uint64_t));
    const LocalTensor<T> values = BorrowFreeUb().ReinterpretCast<T>();
    if (values.GetSize() == 0) {
        foothillTrap("Fill finds no free UB; call it before InitBuffer");
    }
    const auto piece = static_cast<uint32_t>(size < values.GetSize() ? size : values.GetSize());
    HandOver<HardEvent::MTE3_V>();
    PipeBarrier<PIPE_V>();
    Duplicate(values, value, static_cast<int32_t>(piece));
    HandOver<HardEvent::V_MTE3>();
    for (uint64_t done = 0; done < size; done += piece) {
        const auto bytes = static_cast<uint32_t>((size - done < piece ? size - done : piece) * sizeof(T));
        DataCopyPad(gmWorkspaceAddr[done], values, DataCopyExtParams{1, bytes, 0, 0, 0});
    }
}

/// The older spelling.
template <typename T>
FOOTHILL_INLINE void InitGlobalMemory(const GlobalTensor<T>& gmWorkspaceAddr, uint64_t size, T value) {
    Fill(gmWorkspaceAddr, size, value);
}

template <typename T>
FOOTHILL_INLINE void InitOutput(const GlobalTensor<T>& gmWorkspaceAddr, uint32_t size, T value = 0) {
    Fill(gmWorkspaceAddr, size, value);
}

}  // namespace AscendC
