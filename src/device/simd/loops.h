// The loops that execute instructions, compiled once for each instruction set. Their callers have checked the operands.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "foothill/isa/cross_lane.h"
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
    bool dstIsFar;  ///< The destination, not the source, is likely to lie outside the host's caches.
};

struct CopyLoops {
    void (*move)(const Bursts& bursts);
    /// Bypasses the host's caches. It pays for a destination of `streamFromBytes` or more, which they cannot hold.
    void (*stream)(const Bursts& bursts);
    uint64_t streamFromBytes;
};

/// Whole repeats whose block strides are 1. `dst` and `bits` are resolved: they may be the compare register.
struct ChoiceLoops {
    using Compare = void (*)(const isa::CompareInstruction& instruction, uint8_t* dst);
    using Select = void (*)(const isa::SelectInstruction& instruction, const uint8_t* bits, uint32_t repeats);

    ByType<std::array<Compare, isa::RELATION_COUNT>> compare;
    ByType<Select> select;
};

struct Extreme {
    float value;
    uint32_t index;
};

struct ReduceLoops {
    /// dst[i] combines src[2i] and src[2i + 1]; it may be `src`. Both must have room for whole repeats.
    using Pairs = void (*)(float* dst, const float* src, size_t results);
    /// The first greatest or least element; a NaN beats all. It may read up to one vector past them.
    using Find = Extreme (*)(const float* src, size_t count);

    std::array<Pairs, isa::REDUCTION_COUNT> pairs;
    Pairs halfSums;  ///< Rounds each sum to a half.
    std::array<Find, isa::REDUCTION_COUNT> find;
};

struct RearrangeLoops {
    void (*broadcast)(const isa::BroadcastInstruction& instruction);
    /// For 32-bit elements; null where there is no SIMD.
    void (*transposeWords)(const isa::TransposeInstruction& instruction);
};

struct Loops {
    const ArithmeticLoops* arithmetic;
    const CastLoops* cast;
    const CopyLoops* copy;
    const ChoiceLoops* choice;
    const ReduceLoops* reduce;
    const RearrangeLoops* rearrange;
};

const ArithmeticLoops* BestArithmeticLoops();
const CastLoops* BestCastLoops();
const CopyLoops* BestCopyLoops();
const ChoiceLoops* BestChoiceLoops();
const ReduceLoops* BestReduceLoops();
const RearrangeLoops* BestRearrangeLoops();

/// For the best instruction set that this machine has.
inline Loops BestLoops() {
    return {.arithmetic = BestArithmeticLoops(),
            .cast = BestCastLoops(),
            .copy = BestCopyLoops(),
            .choice = BestChoiceLoops(),
            .reduce = BestReduceLoops(),
            .rearrange = BestRearrangeLoops()};
}

template <typename Enum>
constexpr size_t Index(Enum value) {
    return static_cast<size_t>(value);
}

}  // namespace foothill::device::simd
