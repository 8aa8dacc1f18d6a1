// Lane-by-lane instructions that take several steps, most of them with a change of type.
#pragma once

#include "device/simd/loops.h"

namespace foothill::device {

constexpr bool IsCompound(isa::Op op) {
    using enum isa::Op;
    return (op >= ADD_RELU_CAST && op <= EXP_SUB) || (op >= MULS_CAST && op <= WHOLE);
}

void ComputeCompound(const simd::Loops& loops, const isa::VectorInstruction& instruction, uint8_t* dst,
                     const uint8_t* src0, const uint8_t* src1, size_t count);

}  // namespace foothill::device
