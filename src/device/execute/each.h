// Instructions one element at a time: for the types and cases of dav-3510 that have no SIMD loop, and for atomic
// copies.
#pragma once

#include <cstddef>
#include <cstdint>

#include "foothill/isa/cross_lane.h"

namespace foothill::device {

/// Takes the operation, the source type and the scalar from `instruction`. It touches only `count` elements.
void ComputeEach(const isa::VectorInstruction& instruction, uint8_t* dst, const uint8_t* src0, const uint8_t* src1,
                 size_t count, bool saturateIntegers = false);

/// With any strides, and dav-3510's mask and NE.
void CompareEach(const isa::CompareInstruction& compare, uint8_t* dst);

}  // namespace foothill::device
