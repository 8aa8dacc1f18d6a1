// A core's place in its launch, and its modes.
#pragma once

#include "foothill/kernel/language.h"

namespace AscendC {

constexpr uint32_t ONE_BLK_SIZE = foothill::isa::BLOCK_BYTES;
constexpr uint32_t ONE_REPEAT_BYTE_SIZE = foothill::isa::REPEAT_BYTES;
constexpr uint8_t DEFAULT_BLK_STRIDE = 1;
constexpr uint8_t DEFAULT_REPEAT_STRIDE = foothill::isa::REPEAT_BLOCKS;
constexpr uint8_t MAX_REPEAT_TIMES = 255;

constexpr uint32_t DivCeil(uint32_t value, uint32_t divisor) {
    return value / divisor + (value % divisor != 0 ? 1 : 0);
}
constexpr uint32_t AlignUp(uint32_t value, uint32_t unit) { return DivCeil(value, unit) * unit; }

template <bool condition, typename IfTrue, typename IfFalse>
using Conditional = std::conditional<condition, IfTrue, IfFalse>;

inline int64_t GetBlockIdx() { return foothillCore->blockIndex; }
inline int64_t GetBlockNum() { return foothillCore->blockCount; }

#if __NPU_ARCH__ == 3510
constexpr uint32_t GetUBSizeInBytes() { return 248 * 1024; }
inline uint32_t GetRuntimeUBSize() { return GetUBSizeInBytes(); }
#endif

FOOTHILL_INLINE int64_t GetSystemCycle() { foothillUnsupported("GetSystemCycle"); }

// These allow a kernel to overlap its neighbours in a stream. Here none does.
template <pipe_t AIV_PIPE = PIPE_MTE3, pipe_t AIC_PIPE = PIPE_FIX, bool FORCE = false>
inline void SetNextTaskStart() {}
template <bool FORCE = false>
inline void WaitPreTaskEnd() {}

/// Normal mask mode with every lane, and no atomic mode. On dav-3510 also the casts' scale and saturation.
inline void InitSocState() {
    foothillCore->mask = {};
    foothillCore->atomic = {};
#if __NPU_ARCH__ == 3510
    constexpr foothill::isa::CoreState FRESH;
    foothillCore->deqScale = FRESH.deqScale;
    foothillCore->saturateCasts = FRESH.saturateCasts;
#endif
}

/// A kernel's workspace argument already points past the part that the chip's libraries keep.
inline GM_ADDR GetUserWorkspace(GM_ADDR workspace) { return workspace; }

enum class SaturationMode : uint8_t { FLOAT, CAST };

template <SaturationMode mode>
inline void SetSaturationFlag(bool enableSat) {
    (mode == SaturationMode::FLOAT ? foothillCore->saturateFloats : foothillCore->saturateCasts) = enableSat;
}

template <SaturationMode mode>
inline bool GetSaturationFlag() {
    return mode == SaturationMode::FLOAT ? foothillCore->saturateFloats : foothillCore->saturateCasts;
}

/// Bit 48 of the control register switches the saturation of 16-bit floats off.
template <int8_t startBit, int8_t endBit>
inline void SetCtrlSpr(int64_t value) {
    if constexpr (startBit != 48 || endBit != 48) {
        foothillUnsupported("SetCtrlSpr on any bit but 48");
    }
    foothillCore->saturateFloats = (value & 1) == 0;
}

}  // namespace AscendC
