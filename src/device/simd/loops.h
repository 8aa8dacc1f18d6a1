// The loops that execute instructions, compiled once for each instruction set. Their callers have checked the operands.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "foothill/isa/instruction.h"

namespace foothill::device::simd {

/// `count` adjacent elements. It may read up to one vector past them, and writes only them.
using FlatLoop = void (*)(uint8_t* dst, const uint8_t* src0, const uint8_t* src1, uint64_t scalar, size_t count);
/// Any repeat strides and a normal mask, for 32-bit types. Block strides are 1, or 0 for one source.
using RowLoop = void (*)(const isa::VectorInstruction& instruction);

struct OpLoops {
    FlatLoop flat = nullptr;
    RowLoop rows = nullptr;  ///< Optional.
};

template <typename Entry>
using ByType = std::array<Entry, isa::TYPE_COUNT>;

/// By operation and source type.
using ArithmeticLoops = std::array<ByType<OpLoops>, isa::OP_COUNT>;
/// By source type, destination type and rounding; the casts that saturate, and only the common ones.
using CastLoops = ByType<ByType<std::array<FlatLoop, isa::ROUNDING_COUNT>>>;

struct Bursts {
    uint8_t* dst;
    const uint8_t* src;
    uint64_t dstPitch;
    uint64_t srcPitch;
    uint64_t bytes;
    uint32_t count;
};

struct CopyLoops {
    void (*move)(const Bursts& bursts);
    /// Bypasses the host's caches. It pays for a destination of `streamFromBytes` or more, which they cannot hold.
    void (*stream)(const Bursts& bursts);
    uint64_t streamFromBytes;
};

struct Loops {
    const ArithmeticLoops* arithmetic;
    const CastLoops* cast;
    const CopyLoops* copy;
};

const ArithmeticLoops* BestArithmeticLoops();
const CastLoops* BestCastLoops();
const CopyLoops* BestCopyLoops();

/// For the best instruction set that this machine has.
inline Loops BestLoops() {
    return {.arithmetic = BestArithmeticLoops(), .cast = BestCastLoops(), .copy = BestCopyLoops()};
}

template <typename Enum>
constexpr size_t Index(Enum value) {
    return static_cast<size_t>(value);
}

}  // namespace foothill::device::simd
