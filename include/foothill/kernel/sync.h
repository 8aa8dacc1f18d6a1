// Ordering between a core's pipes, and between cores.
#pragma once

#include "foothill/kernel/tensor.h"

namespace AscendC {

using TEventID = int8_t;

/// Each is named after the pipe that sets it and the pipe that waits for it.
enum class HardEvent : uint8_t {
#define FOOTHILL_EVENT(from, to) from##_##to = PIPE_##from * foothill::isa::PIPE_COUNT + PIPE_##to
    FOOTHILL_EVENT(S, V),
    FOOTHILL_EVENT(S, MTE2),
    FOOTHILL_EVENT(S, MTE3),
    FOOTHILL_EVENT(V, S),
    FOOTHILL_EVENT(V, V),
    FOOTHILL_EVENT(V, M),
    FOOTHILL_EVENT(V, MTE1),
    FOOTHILL_EVENT(V, MTE2),
    FOOTHILL_EVENT(V, MTE3),
    FOOTHILL_EVENT(M, S),
    FOOTHILL_EVENT(M, V),
    FOOTHILL_EVENT(M, MTE1),
    FOOTHILL_EVENT(M, MTE2),
    FOOTHILL_EVENT(M, FIX),
    FOOTHILL_EVENT(MTE1, V),
    FOOTHILL_EVENT(MTE1, M),
    FOOTHILL_EVENT(MTE1, MTE2),
    FOOTHILL_EVENT(MTE1, MTE3),
    FOOTHILL_EVENT(MTE1, FIX),
    FOOTHILL_EVENT(MTE2, S),
    FOOTHILL_EVENT(MTE2, V),
    FOOTHILL_EVENT(MTE2, M),
    FOOTHILL_EVENT(MTE2, MTE1),
    FOOTHILL_EVENT(MTE2, MTE3),
    FOOTHILL_EVENT(MTE2, FIX),
    FOOTHILL_EVENT(MTE3, S),
    FOOTHILL_EVENT(MTE3, V),
    FOOTHILL_EVENT(MTE3, MTE1),
    FOOTHILL_EVENT(MTE3, MTE2),
    FOOTHILL_EVENT(FIX, S),
    FOOTHILL_EVENT(FIX, M),
    FOOTHILL_EVENT(FIX, MTE1),
    FOOTHILL_EVENT(FIX, MTE2),
    FOOTHILL_EVENT(FIX, MTE3),
    FOOTHILL_EVENT(FIX, FIX),
#undef FOOTHILL_EVENT
    MAX,
};

}  // namespace AscendC

namespace foothill::kernel {

template <AscendC::HardEvent EVENT>
constexpr isa::SyncInstruction FlagInstruction(isa::SyncOp op, int32_t id) {
    static_assert(EVENT < AscendC::HardEvent::MAX, "this HardEvent names no pair of pipes");
    const auto pair = static_cast<size_t>(EVENT);
    return {op, static_cast<isa::Pipe>(pair / isa::PIPE_COUNT), static_cast<isa::Pipe>(pair % isa::PIPE_COUNT), id};
}

FOOTHILL_INLINE void MeetCores(int32_t cores) {
    foothillSync({isa::SyncOp::SYNC_ALL, isa::Pipe::ALL, isa::Pipe::ALL,
                  cores != 0 ? cores : static_cast<int32_t>(foothillCore->blockCount)});
}

}  // namespace foothill::kernel

namespace AscendC {

template <HardEvent event>
FOOTHILL_INLINE void SetFlag(int32_t eventID) {
    foothillSync(foothill::kernel::FlagInstruction<event>(foothill::isa::SyncOp::SET_FLAG, eventID));
}

template <HardEvent event>
FOOTHILL_INLINE void WaitFlag(int32_t eventID) {
    foothillSync(foothill::kernel::FlagInstruction<event>(foothill::isa::SyncOp::WAIT_FLAG, eventID));
}

/// Instructions finish in order here, so a barrier on one pipe matters only to an observer.
template <pipe_t pipe>
FOOTHILL_INLINE void PipeBarrier() {
    static_assert(pipe != PIPE_S, "PipeBarrier cannot be used on PIPE_S, which the hardware orders");
    if (pipe == PIPE_ALL || __builtin_expect(foothillCore->observed, 0)) {
        constexpr auto PIPE = static_cast<foothill::isa::Pipe>(pipe);
        foothillSync({foothill::isa::SyncOp::PIPE_BARRIER, PIPE, PIPE, 0});
    }
}

template <bool isAIVOnly = true>
FOOTHILL_INLINE void SyncAll() {
    if constexpr (!isAIVOnly) {
        foothillUnsupported("SyncAll<false>, which waits for Cube cores");
    }
    foothill::kernel::MeetCores(0);
}

/// The software form. The chip would count arrivals in the two workspaces, 32 bytes for each core.
template <bool isAIVOnly = true>
FOOTHILL_INLINE void SyncAll(const GlobalTensor<int32_t>& gmWorkspace, const LocalTensor<int32_t>& ubWorkspace,
                             int32_t usedCores = 0) {
    if constexpr (!isAIVOnly) {
        foothillUnsupported("SyncAll<false>, which waits for Cube cores");
    }
    const uint32_t cores = usedCores != 0 ? static_cast<uint32_t>(usedCores) : foothillCore->blockCount;
    const uint64_t bytes = uint64_t{cores} * foothill::isa::BLOCK_BYTES;
    foothillRequireMemory(foothill::isa::Space::GM, gmWorkspace.Address(), bytes, "SyncAll", "gmWorkspace");
    foothillRequireMemory(foothill::isa::Space::UB, ubWorkspace.Address(), bytes, "SyncAll", "ubWorkspace");
    foothill::kernel::MeetCores(usedCores);
}

}  // namespace AscendC
