// A core's place in its launch.
#pragma once

#include "foothill/kernel/constants.h"
#include "foothill/kernel/control_register.h"
#include "foothill/kernel/scalar.h"

/// Only Cube calls use the system's part of the workspace, so here it is empty.
inline GM_ADDR GetSysWorkSpacePtr() { return foothillCore->systemWorkspace; }
inline void SetSysWorkSpacePtr(GM_ADDR workspace) { foothillCore->systemWorkspace = workspace; }

namespace AscendC {

inline int64_t GetBlockIdx() { return foothillCore->blockIndex; }
inline int64_t GetBlockNum() { return foothillCore->blockCount; }
// Without Cube cores, each block is one vector core.
inline int64_t GetSubBlockIdx() { return 0; }
inline int64_t GetSubBlockNum() { return 1; }
inline int64_t GetTaskRatio() { return 1; }
inline int64_t GetTaskRation() { return GetTaskRatio(); }

/// To be read in hexadecimal.
inline void GetArchVersion(uint32_t& coreVersion) { coreVersion = foothill::kernel::IS_3510 ? 0x310 : 0x220; }

#if __NPU_ARCH__ == 3510
constexpr uint32_t GetUBSizeInBytes() { return TOTAL_UB_SIZE; }
inline uint32_t GetRuntimeUBSize() { return GetUBSizeInBytes(); }
#endif

/// Ticks of 50 MHz: in sim mode the modelled time. Otherwise each reading in a block is one microsecond after the last.
FOOTHILL_INLINE int64_t GetSystemCycle() {
    foothillCore->clock += 50;
    if (foothillCore->observed) {
        foothillTimingStep({foothill::isa::TimingOp::READ_CLOCK, false, false, nullptr});
    }
    return foothillCore->clock;
}

/// The host's address of the call.
__attribute__((noinline)) inline int64_t GetProgramCounter() {
    return reinterpret_cast<intptr_t>(__builtin_return_address(0));
}

// These allow a kernel to overlap its neighbours in a stream. Here none does.
template <pipe_t AIV_PIPE = PIPE_MTE3, pipe_t AIC_PIPE = PIPE_FIX, bool FORCE = false>
inline void SetNextTaskStart() {}
template <bool FORCE = false>
inline void WaitPreTaskEnd() {}

// Marks for the vendor's profiler, which change no result.
inline void MetricsProfStart() {}
inline void MetricsProfStop() {}

/// Calls the function on cores of one kind only.
template <EngineType engine, auto function, typename... Arguments>
FOOTHILL_INLINE void Async(Arguments... arguments) {
    if constexpr (engine == EngineType::AIC) {
        foothillUnsupported("Async on Cube cores");
    } else {
        function(arguments...);
    }
}

/// Normal mask mode with every lane, and no atomic mode. On dav-3510 also the casts' scale and saturation, and no loops
/// around copies.
inline void InitSocState() {
    foothillCore->mask = {};
    foothillCore->atomic = {};
#if __NPU_ARCH__ == 3510
    constexpr foothill::isa::CoreState FRESH;
    foothillCore->deqScale = FRESH.deqScale;
    foothillCore->saturateCasts = FRESH.saturateCasts;
    foothillCore->copyNests[0] = foothillCore->copyNests[1] = {};
#endif
}

using ::GetSysWorkSpacePtr;
inline void SetSysWorkspace(GM_ADDR workspace) { SetSysWorkSpacePtr(workspace); }
inline void SetSysWorkspaceForce(GM_ADDR workspace) { SetSysWorkSpacePtr(workspace); }
inline GM_ADDR GetUserWorkspace(GM_ADDR workspace) { return workspace; }

}  // namespace AscendC

namespace foothill::in_assertions {
using AscendC::GetBlockIdx;
using AscendC::GetBlockNum;
}  // namespace foothill::in_assertions
