// Signals between vector cores. A channel is a flag's number, or an address in the global memory that the chip would
// poll.
#pragma once

#include "foothill/kernel/sync.h"

namespace foothill::kernel {

constexpr uint32_t CROSS_CORE_FLAGS = 16;

FOOTHILL_INLINE uint64_t FlagChannel(uint32_t mode, uint64_t flag) {
    if (mode != 0) {
        foothillUnsupported("cross-core flags in modes 1, 2 and 4, which are for kernels with Cube cores");
    }
    return flag % CROSS_CORE_FLAGS;
}

/// dav-2201 holds up all pipes, whichever is named.
FOOTHILL_INLINE void AwaitFlag(uint32_t mode, pipe_t pipe, uint64_t flag) {
    foothillAwait(FlagChannel(mode, flag), foothillCore->blockCount, static_cast<isa::Pipe>(IS_3510 ? pipe : PIPE_S),
                  "CrossCoreWaitFlag");
}

template <bool VECTOR_ONLY>
FOOTHILL_INLINE void FlipSignal(const AscendC::GlobalTensor<int32_t>& signals,
                                const AscendC::LocalTensor<int32_t>& copy, int32_t block, int32_t event, uint32_t from,
                                const char* call) {
    if constexpr (!VECTOR_ONLY) {
        foothillUnsupported("IBSet<false> and IBWait<false>, which are for kernels with Cube cores");
    }
    if (block < 0 || static_cast<uint32_t>(block) >= foothillCore->blockCount || event < 0) {
        foothillTrap("IBSet and IBWait take the index of a launched block, and an eventID of 0 or more");
    }
    foothillRequireMemory(isa::Space::UB, copy.Address(), isa::BLOCK_BYTES, call, "ubWorkspace");
    const uint64_t index = static_cast<uint64_t>(event) * foothillCore->blockCount + static_cast<uint64_t>(block);
    foothillFlip(Advance(signals.Address(), index * isa::BLOCK_BYTES), from, call);
}

/// The channel on which a block hears that its turn has come.
FOOTHILL_INLINE uint64_t TurnOf(uint32_t block, const AscendC::GlobalTensor<int32_t>& turns,
                                const AscendC::LocalTensor<int32_t>& copy, const char* call) {
    if (!foothillCore->takesTurns) {
        foothillTrap("WaitPreBlock and NotifyNextBlock need InitDetermineComputeWorkspace first");
    }
    const uint64_t bytes = uint64_t{foothillCore->blockCount} * isa::BLOCK_BYTES;
    foothillRequireMemory(isa::Space::GM, turns.Address(), bytes, call, "gmWorkspace");
    foothillRequireMemory(isa::Space::UB, copy.Address(), bytes + isa::BLOCK_BYTES, call, "ubWorkspace");
    return reinterpret_cast<uintptr_t>(turns.Address()) + uint64_t{block} * isa::BLOCK_BYTES;
}

}  // namespace foothill::kernel

namespace AscendC {

template <uint8_t modeId, pipe_t pipe>
FOOTHILL_INLINE void CrossCoreSetFlag(uint16_t flagId) {
    static_assert(pipe != PIPE_ALL && (pipe != PIPE_S || modeId == 4),
                  "CrossCoreSetFlag takes neither PIPE_ALL nor PIPE_S");
    foothillSignal(foothill::kernel::FlagChannel(modeId, flagId), static_cast<foothill::isa::Pipe>(pipe));
}

/// Until every block has set the flag.
template <uint8_t modeId = 0, pipe_t pipe = PIPE_S>
FOOTHILL_INLINE void CrossCoreWaitFlag(uint16_t flagId) {
    foothill::kernel::AwaitFlag(modeId, pipe, flagId);
}

template <bool isAIVOnly = true>
FOOTHILL_INLINE void IBSet(const GlobalTensor<int32_t>& gmWorkspace, const LocalTensor<int32_t>& ubWorkspace,
                           int32_t blockIdx, int32_t eventID) {
    foothill::kernel::FlipSignal<isAIVOnly>(gmWorkspace, ubWorkspace, blockIdx, eventID, 0, "IBSet");
}

template <bool isAIVOnly = true>
FOOTHILL_INLINE void IBWait(const GlobalTensor<int32_t>& gmWorkspace, const LocalTensor<int32_t>& ubWorkspace,
                            int32_t blockIdx, int32_t eventID) {
    foothill::kernel::FlipSignal<isAIVOnly>(gmWorkspace, ubWorkspace, blockIdx, eventID, 1, "IBWait");
}

FOOTHILL_INLINE void InitDetermineComputeWorkspace(const GlobalTensor<int32_t>& gmWorkspace,
                                                   const LocalTensor<int32_t>& ubWorkspace) {
    foothillCore->takesTurns = true;
    foothill::kernel::TurnOf(0, gmWorkspace, ubWorkspace, "InitDetermineComputeWorkspace");
}

FOOTHILL_INLINE void WaitPreBlock(const GlobalTensor<int32_t>& gmWorkspace, const LocalTensor<int32_t>& ubWorkspace) {
    const uint32_t block = foothillCore->blockIndex;
    const uint64_t turn = foothill::kernel::TurnOf(block, gmWorkspace, ubWorkspace, "WaitPreBlock");
    PipeBarrier<PIPE_ALL>();
    foothillAwait(turn, block == 0 ? 0 : 1, foothill::isa::Pipe::ALL, "WaitPreBlock");
}

FOOTHILL_INLINE void NotifyNextBlock(const GlobalTensor<int32_t>& gmWorkspace,
                                     const LocalTensor<int32_t>& ubWorkspace) {
    PipeBarrier<PIPE_ALL>();
    foothillSignal(foothill::kernel::TurnOf(foothillCore->blockIndex + 1, gmWorkspace, ubWorkspace, "NotifyNextBlock"),
                   foothill::isa::Pipe::ALL);
}

enum class PipeMode : uint8_t { SCALAR_MODE, MTE3_MODE, MAX };

/// One group of cores waits for all of another.
template <PipeMode pipeMode>
class GroupBarrier {
    static_assert(pipeMode == PipeMode::MTE3_MODE, "GroupBarrier takes only PipeMode::MTE3_MODE");

public:
    FOOTHILL_INLINE GroupBarrier(GM_ADDR groupWorkspace, uint32_t arriveSize, uint32_t waitSize)
        : channel_(reinterpret_cast<uintptr_t>(groupWorkspace)), arriving_(arriveSize), waiting_(waitSize) {
        foothillRequireMemory(foothill::isa::Space::GM, groupWorkspace, GetWorkspaceLen(), "GroupBarrier",
                              "groupWorkspace");
    }

    FOOTHILL_INLINE void Arrive(uint32_t arriveIndex) const {
        if (arriveIndex >= arriving_) {
            foothillTrap("GroupBarrier::Arrive is given an index outside the group that arrives");
        }
        foothillSignal(channel_, foothill::isa::Pipe::ALL);
    }

    FOOTHILL_INLINE void Wait(uint32_t waitIndex) const {
        if (waitIndex >= waiting_) {
            foothillTrap("GroupBarrier::Wait is given an index outside the group that waits");
        }
        foothillAwait(channel_, arriving_, foothill::isa::Pipe::ALL, "GroupBarrier::Wait");
    }

    uint64_t GetWorkspaceLen() const { return uint64_t{512} * (arriving_ > waiting_ ? arriving_ : waiting_); }

private:
    uint64_t channel_;
    uint32_t arriving_;
    uint32_t waiting_;
};

}  // namespace AscendC
