#pragma once

#include "device/execute/elements.h"
#include "device/execute/repeat.h"
#include "foothill/isa/cross_lane.h"

namespace foothill::device {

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

/// Writes what the instruction wants of a value's bits and its index.
inline void StoreResult(const isa::ReduceInstruction& reduce, uint8_t* to, uint64_t bits, uint64_t index) {
    const uint32_t bytes = ResultElementBytes(reduce);
    const bool indexFirst = reduce.output == isa::ReduceOutput::INDEX_VALUE;
    if (reduce.output == isa::ReduceOutput::INDEX) {
        std::memcpy(to, &index, sizeof(uint32_t));
        return;
    }
    std::memcpy(to + (indexFirst ? bytes : 0), &bits, bytes);
    if (reduce.output != isa::ReduceOutput::VALUE) {
        std::memcpy(to + (indexFirst ? 0 : bytes), &index, bytes);
    }
}

/// dav-3510's, over each repeat or over all. The operands have been checked.
void ReduceIntegers(const isa::ReduceInstruction& reduce, const Coverage& coverage);

}  // namespace foothill::device
