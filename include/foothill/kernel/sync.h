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

/// Makes the event's second pipe wait for its first, with an id that kernels may not use.
template <AscendC::HardEvent EVENT>
FOOTHILL_INLINE void HandOver() {
    foothillSync(FlagInstruction<EVENT>(isa::SyncOp::SET_FLAG, EVENT_ID7));
    foothillSync(FlagInstruction<EVENT>(isa::SyncOp::WAIT_FLAG, EVENT_ID7));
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

template <pipe_t src, pipe_t dst>
class TQueSync {
    static_assert(src != dst && src != PIPE_ALL && dst != PIPE_ALL, "TQueSync takes two different pipes");
    static constexpr auto EVENT = static_cast<HardEvent>(src * foothill::isa::PIPE_COUNT + dst);

public:
    FOOTHILL_INLINE void SetFlag(TEventID id) { AscendC::SetFlag<EVENT>(id); }
    FOOTHILL_INLINE void WaitFlag(TEventID id) { AscendC::WaitFlag<EVENT>(id); }
};

#if __NPU_ARCH__ == 3510
using MutexID = uint8_t;
/// The chip keeps the ids above it for itself.
constexpr MutexID MAX_MUTEXID = 27;

/// A pipe that locks waits until the pipe that last held the mutex has reached its Unlock.
class Mutex {
public:
    template <pipe_t pipe>
    FOOTHILL_INLINE static void Lock(MutexID id) {
        static_assert(pipe != PIPE_ALL, "a mutex is held by one pipe");
        foothillMutex(true, static_cast<foothill::isa::Pipe>(pipe), id);
    }
    template <pipe_t pipe>
    FOOTHILL_INLINE static void Unlock(MutexID id) {
        foothillMutex(false, static_cast<foothill::isa::Pipe>(pipe), id);
    }
};

FOOTHILL_INLINE MutexID AllocMutexID() {
    const auto id = static_cast<MutexID>(__builtin_ctz(~foothillCore->takenMutexes));
    if (id > MAX_MUTEXID) {
        foothillTrap("all 28 mutex ids are taken; ReleaseMutexID gives one back");
    }
    foothillCore->takenMutexes |= 1U << id;
    return id;
}

FOOTHILL_INLINE void ReleaseMutexID(MutexID id) {
    if (id > MAX_MUTEXID || (foothillCore->takenMutexes >> id & 1) == 0) {
        foothillTrap("ReleaseMutexID is given an id that AllocMutexID has not handed out");
    }
    foothillCore->takenMutexes &= ~(1U << id);
}
#endif

/// Narrows dav-3510's SyncAll to two pipes. Here all pipes meet.
struct SyncAllConfig {
    pipe_t triggerPipe = PIPE_ALL;
    pipe_t waitPipe = PIPE_ALL;
};
inline constexpr SyncAllConfig DEFAULT_SYNC_ALL_CONFIG;

template <bool isAIVOnly = true, const SyncAllConfig& config = DEFAULT_SYNC_ALL_CONFIG>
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
