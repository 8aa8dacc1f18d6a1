// One core signals another through a block of global memory, which starts as 0.
#pragma once

#include "foothill/high_level/steps.h"
#include "foothill/kernel/data_copy.h"

namespace foothill::kernel {

/// Finishes all earlier work, waits until the signal is `from`, and turns it over.
template <bool VECTOR_ONLY>
FOOTHILL_INLINE void FlipSignal(const AscendC::GlobalTensor<int32_t>& signals,
                                const AscendC::LocalTensor<int32_t>& copy, int32_t block, int32_t event, int32_t from) {
    if constexpr (!VECTOR_ONLY) {
        foothillUnsupported("IBSet<false> and IBWait<false>, which are for kernels with Cube cores");
    }
    if (block < 0 || static_cast<uint32_t>(block) >= foothillCore->blockCount || event < 0) {
        foothillTrap("IBSet and IBWait take the index of a launched block, and an eventID of 0 or more");
    }
    constexpr uint32_t LENGTH = BLOCK_ELEMENTS<int32_t>;
    const auto signal =
        signals[(static_cast<uint64_t>(event) * foothillCore->blockCount + static_cast<uint64_t>(block)) * LENGTH];
    do {
        AscendC::PipeBarrier<PIPE_ALL>();
        AscendC::DataCopy(copy, signal, LENGTH);
        HandOver<AscendC::HardEvent::MTE2_S>();
    } while (copy.GetValue(0) != from);
    copy.SetValue(0, 1 - from);
    HandOver<AscendC::HardEvent::S_MTE3>();
    AscendC::DataCopy(signal, copy, LENGTH);
    AscendC::PipeBarrier<PIPE_ALL>();
}

}  // namespace foothill::kernel

namespace AscendC {

template <bool isAIVOnly = true>
FOOTHILL_INLINE void IBSet(const GlobalTensor<int32_t>& gmWorkspace, const LocalTensor<int32_t>& ubWorkspace,
                           int32_t blockIdx, int32_t eventID) {
    foothill::kernel::FlipSignal<isAIVOnly>(gmWorkspace, ubWorkspace, blockIdx, eventID, 0);
}

template <bool isAIVOnly = true>
FOOTHILL_INLINE void IBWait(const GlobalTensor<int32_t>& gmWorkspace, const LocalTensor<int32_t>& ubWorkspace,
                            int32_t blockIdx, int32_t eventID) {
    foothill::kernel::FlipSignal<isAIVOnly>(gmWorkspace, ubWorkspace, blockIdx, eventID, 1);
}

}  // namespace AscendC
