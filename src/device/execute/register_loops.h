// The memory API's loops, run on the lanes of a register.
#pragma once

#include <array>
#include <cstring>

#include "device/simd/loops.h"
#include "foothill/isa/registers.h"

namespace foothill::device {

inline void RunOnLanes(simd::FlatLoop loop, void* dst, const void* a, const void* b, size_t count) {
    loop(static_cast<uint8_t*>(dst), static_cast<const uint8_t*>(a), static_cast<const uint8_t*>(b), 0, count);
}

inline simd::FlatLoop CastLoop(const simd::Loops& loops, isa::Type from, isa::Type to,
                               isa::Rounding rounding = isa::Rounding::NEAREST_EVEN) {
    return (*loops.cast)[simd::Index(from)][simd::Index(to)][simd::Index(rounding)];
}

/// As many floats as a register has 16-bit lanes.
using FloatLanes = std::array<float, isa::REGISTER_BYTES / 2>;

inline void WidenLanes(const simd::Loops& loops, FloatLanes& dst, isa::Type type, const void* src, size_t count) {
    if (type == isa::Type::F32) {
        std::memcpy(dst.data(), src, count * sizeof(float));
    } else {
        RunOnLanes(CastLoop(loops, type, isa::Type::F32), dst.data(), src, nullptr, count);
    }
}

}  // namespace foothill::device
