// Conversions between dav-3510's registers: the active lanes are gathered, converted side by side, and spread again.
#include <algorithm>
#include <cmath>

#include "device/core.h"
#include "device/execute/register_loops.h"
#include "device/execute/scalar_cast.h"
#include "foothill/isa/small_floats.h"

namespace foothill::device {
namespace {

using isa::Rounding;
using isa::Type;

/// Adjacent elements.
struct Conversion {
    Type from;
    Type to;
    Rounding rounding;
    bool saturate;
    size_t count;
    uint8_t* dst;
    const uint8_t* src;
};

bool IsOrdinaryFloat(Type type) { return type == Type::F16 || type == Type::BF16 || type == Type::F32; }

void CastOneByOne(const Conversion& cast) {
    isa::VectorInstruction types{};
    types.srcType = cast.from;
    types.dstType = cast.to;
    types.rounding = cast.rounding;
    types.scalar = half{1}.Bits();
    CastEach(types, cast.saturate, cast.dst, cast.src, cast.count);
}

void CastBetweenFloats(const simd::Loops& loops, const Conversion& cast) {
    FloatLanes wide;
    WidenLanes(loops, wide, cast.from, cast.src, cast.count);
    if (cast.from == cast.to) {
        // The loop is dav-2201's, which drops the sign of a zero.
        FloatLanes whole;
        RunOnLanes(CastLoop(loops, Type::F32, Type::F32, cast.rounding), whole.data(), wide.data(), nullptr,
                   cast.count);
        for (size_t index = 0; index < cast.count; ++index) {
            wide[index] = std::copysign(whole[index], wide[index]);
        }
    }
    if (cast.to == Type::F32) {
        std::memcpy(cast.dst, wide.data(), cast.count * sizeof(float));
        return;
    }
    const float largest = cast.to == Type::F16 ? 0x1.ffcp15F : 0x1.fep127F;
    for (size_t index = 0; cast.saturate && index < cast.count; ++index) {
        wide[index] = std::isnan(wide[index]) ? 0 : std::clamp(wide[index], -largest, largest);
    }
    RunOnLanes(CastLoop(loops, Type::F32, cast.to, cast.rounding), cast.dst, wide.data(), nullptr, cast.count);
}

/// The loops saturate.
void CastSaturating(const simd::Loops& loops, Conversion cast) {
    // These integers convert exactly, and have a loop for one mode only.
    const bool exact = !IsOrdinaryFloat(cast.from) && isa::BitsOf(cast.from) < isa::BitsOf(cast.to);
    cast.saturate = true;
    if (const auto loop = CastLoop(loops, cast.from, cast.to, exact ? Rounding::NEAREST_EVEN : cast.rounding)) {
        RunOnLanes(loop, cast.dst, cast.src, nullptr, cast.count);
    } else {
        CastOneByOne(cast);
    }
}

/// Keeps the low bits of each whole number. Infinities still saturate.
void CastWrapping(const simd::Loops& loops, const Conversion& cast) {
    CastSaturating(loops, cast);
    FloatLanes wide;
    WidenLanes(loops, wide, cast.from, cast.src, cast.count);
    const uint32_t bits = isa::BitsOf(cast.to);
    const float highest = isa::PowerOfTwo(static_cast<int>(bits) - 1) - 2;
    const float lowest = cast.to == Type::U8 ? 0 : -highest;
    for (size_t index = 0; index < cast.count; ++index) {
        if (!std::isfinite(wide[index]) || (wide[index] >= lowest && wide[index] < highest)) {
            continue;
        }
        std::array<uint8_t, sizeof(int64_t)> whole{};
        CastOneByOne({Type::F32, Type::S64, cast.rounding, false, 1, whole.data(),
                      reinterpret_cast<const uint8_t*>(&wide[index])});
        uint8_t& first = cast.dst[index * bits / 8];
        if (bits == 4) {
            const size_t shift = index % 2 * 4;
            first = static_cast<uint8_t>((first & 0xF0 >> shift) | (whole[0] & 0xF) << shift);
        } else {
            std::memcpy(&first, whole.data(), bits / 8);
        }
    }
}

void CastAdjacent(const Core& core, const Conversion& cast) {
    if (isa::IsSmallFloat(cast.from) || isa::IsSmallFloat(cast.to)) {
        CastOneByOne(cast);
    } else if (IsOrdinaryFloat(cast.from) && IsOrdinaryFloat(cast.to)) {
        CastBetweenFloats(core.Loops(), cast);
    } else if (cast.saturate || IsOrdinaryFloat(cast.to)) {
        CastSaturating(core.Loops(), cast);
    } else if (IsOrdinaryFloat(cast.from)) {
        CastWrapping(core.Loops(), cast);
    } else {
        CastOneByOne(cast);
    }
}

/// The control register outranks a cast's own choice, once the program has moved it from where it starts.
bool Saturates(const Core& core, const isa::RegisterCast& cast) {
    const bool toFloat = IsOrdinaryFloat(cast.to) || isa::IsSmallFloat(cast.to);
    if (cast.overflow == isa::Overflow::FIXED) {
        return !toFloat;
    }
    if (core.globalSaturation && (toFloat ? core.saturateFloats : !core.saturateCasts)) {
        return toFloat;
    }
    return cast.overflow == isa::Overflow::SATURATE;
}

/// Moves `count` units, which are `stride` bytes apart on one side and adjacent on the other.
template <size_t UNIT>
void MoveUnits(uint8_t* dst, size_t dstStride, const uint8_t* src, size_t srcStride, size_t count) {
    for (size_t index = 0; index < count; ++index) {
        std::memcpy(dst + index * dstStride, src + index * srcStride, UNIT);
    }
}

/// Only the narrower type has gaps, so a unit with a stride has at most four bytes.
void MoveUnits(size_t unit, uint8_t* dst, size_t dstStride, const uint8_t* src, size_t srcStride, size_t count) {
    if (dstStride == srcStride) {
        std::memcpy(dst, src, unit * count);
    } else if (unit == 1) {
        MoveUnits<1>(dst, dstStride, src, srcStride, count);
    } else if (unit == 2) {
        MoveUnits<2>(dst, dstStride, src, srcStride, count);
    } else {
        MoveUnits<4>(dst, dstStride, src, srcStride, count);
    }
}

/// Clears the units whose bits, which are `step` apart from `first` on, are not set.
void ClearInactive(uint8_t* units, size_t unit, const uint64_t* mask, size_t first, size_t step) {
    const uint64_t wanted = ~uint64_t{0} / ((uint64_t{1} << step) - 1) << first;
    for (size_t word = 0; word < isa::REGISTER_BYTES / 64; ++word) {
        for (uint64_t clear = wanted & ~mask[word]; clear != 0; clear &= clear - 1) {
            std::memset(units + (word * 64 + __builtin_ctzll(clear)) / step * unit, 0, unit);
        }
    }
}

}  // namespace
}  // namespace foothill::device

void foothillRegisterCast(const foothill::isa::RegisterCast& cast) {
    using namespace foothill;
    using namespace foothill::device;
    const Core& core = Core::Calling(__builtin_return_address(0));
    const size_t perUnit = isa::BitsOf(cast.from) == 4 || isa::BitsOf(cast.to) == 4 ? 2 : 1;
    const size_t srcUnit = isa::BitsOf(cast.from) * perUnit / 8;
    const size_t dstUnit = isa::BitsOf(cast.to) * perUnit / 8;
    const size_t units = std::min(cast.srcBytes / srcUnit, cast.dstBytes / dstUnit);
    const size_t srcStride = cast.srcBytes / units;
    const size_t dstStride = cast.dstBytes / units;
    const size_t srcStart = srcStride == srcUnit ? 0 : cast.part * srcUnit;
    const size_t dstStart = dstStride == dstUnit ? 0 : cast.part * dstUnit;

    alignas(64) std::array<uint8_t, 2 * isa::REGISTER_BYTES> in;
    alignas(64) std::array<uint8_t, 2 * isa::REGISTER_BYTES> out;
    MoveUnits(srcUnit, in.data(), srcUnit, static_cast<const uint8_t*>(cast.src) + srcStart, srcStride, units);
    CastAdjacent(core,
                 {cast.from, cast.to, cast.rounding, Saturates(core, cast), units * perUnit, out.data(), in.data()});
    ClearInactive(out.data(), dstUnit, cast.mask, srcStart, isa::REGISTER_BYTES / units);
    if (dstStride != dstUnit) {
        std::memset(cast.dst, 0, cast.dstBytes);
    }
    MoveUnits(dstUnit, static_cast<uint8_t*>(cast.dst) + dstStart, dstStride, out.data(), dstUnit, units);
}
