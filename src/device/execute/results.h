// What reductions and GatherMask write, for their execution and their footprints alike.
#pragma once

#include <array>

#include "device/execute/elements.h"
#include "device/execute/repeat.h"
#include "foothill/isa/cross_lane.h"

namespace foothill::device {

inline const char* Name(const isa::ReduceInstruction& reduce) {
    static constexpr std::array PARTS = {"ReducePairElem", "ReduceDataBlock", "ReduceRepeat"};
    static constexpr std::array WHOLES = {"ReduceSum", "ReduceMax", "ReduceMin"};
    return reduce.scope == isa::ReduceScope::ALL ? WHOLES[static_cast<size_t>(reduce.reduction)]
                                                 : PARTS[static_cast<size_t>(reduce.scope)];
}

/// How many adjacent lanes make one result.
inline uint32_t GroupLanes(const isa::ReduceInstruction& reduce) {
    const uint32_t lanes = LanesPerRepeat(isa::BitsOf(reduce.type));
    if (reduce.scope == isa::ReduceScope::PAIR) {
        return 2;
    }
    return reduce.scope == isa::ReduceScope::BLOCK ? lanes / isa::REPEAT_BLOCKS : lanes;
}

/// Sums of 16-bit integers have 32 bits.
constexpr uint32_t ResultElementBytes(const isa::ReduceInstruction& reduce) {
    const uint32_t bytes = isa::BitsOf(reduce.type) / 8;
    return IsInteger(reduce.type) && reduce.reduction == isa::Reduction::SUM ? std::max(bytes, 4U) : bytes;
}

/// The bytes of one repeat's results.
constexpr uint32_t ResultBytes(const isa::ReduceInstruction& reduce) {
    const uint32_t bytes = ResultElementBytes(reduce);
    if (reduce.scope < isa::ReduceScope::REPEAT) {
        return reduce.scope == isa::ReduceScope::PAIR ? isa::REPEAT_BYTES / 2 : isa::REPEAT_BLOCKS * bytes;
    }
    if (reduce.output == isa::ReduceOutput::INDEX) {
        return sizeof(uint32_t);
    }
    return reduce.output == isa::ReduceOutput::VALUE ? bytes : 2 * bytes;
}

inline uint8_t* ResultsOf(const isa::ReduceInstruction& reduce, uint64_t repeat) {
    return reduce.dst + repeat * reduce.dstRepeatStride * ResultBytes(reduce);
}

/// A copy of a length that the compiler does not know would be a string instruction, which is slow to start.
inline void StoreLowBytes(uint8_t* to, uint64_t bits, uint32_t bytes) {
    switch (bytes) {
        case 1: std::memcpy(to, &bits, 1); break;
        case 2: std::memcpy(to, &bits, 2); break;
        case 4: std::memcpy(to, &bits, 4); break;
        default: std::memcpy(to, &bits, 8); break;
    }
}

/// Writes what the instruction wants of a value's bits and its index.
inline void StoreResult(const isa::ReduceInstruction& reduce, uint8_t* to, uint64_t bits, uint64_t index) {
    const uint32_t bytes = ResultElementBytes(reduce);
    const bool indexFirst = reduce.output == isa::ReduceOutput::INDEX_VALUE;
    if (reduce.output == isa::ReduceOutput::INDEX) {
        std::memcpy(to, &index, sizeof(uint32_t));
        return;
    }
    StoreLowBytes(to + (indexFirst ? bytes : 0), bits, bytes);
    if (reduce.output != isa::ReduceOutput::VALUE) {
        StoreLowBytes(to + (indexFirst ? 0 : bytes), index, bytes);
    }
}

/// dav-3510's, over each repeat or over all. The operands have been checked.
void ReduceIntegers(const isa::ReduceInstruction& reduce, const Coverage& coverage);

/// Eight bits of each of GatherMask's fixed patterns, which then recur. There is no pattern 0.
inline constexpr std::array<uint8_t, 8> FIXED_PATTERNS = {0, 0x55, 0xAA, 0x11, 0x22, 0x44, 0x88, 0xFF};

/// A bit for each element that is kept, of the eight from `first` in a repeat.
inline uint32_t KeptOfEight(const isa::CompactInstruction& compact, uint32_t repeat, uint64_t first) {
    const uint32_t bits = compact.fixedPattern ? FIXED_PATTERNS[compact.pattern % FIXED_PATTERNS.size()]
                                               : RepeatStart(compact.bits, repeat)[first / 8];
    return compact.repeatElements - first < 8 ? bits & ((1U << (compact.repeatElements - first)) - 1) : bits;
}

}  // namespace foothill::device
