#pragma once

#include <cstddef>
#include <cstdint>

#include "foothill/isa/instruction.h"

namespace foothill::device {

/// Any cast, one element at a time: for the rare ones that have no SIMD loop.
void CastEach(const isa::VectorInstruction& cast, bool saturate, uint8_t* dst, const uint8_t* src, size_t count);

}  // namespace foothill::device
