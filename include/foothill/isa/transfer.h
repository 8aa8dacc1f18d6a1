// dav-3510's further ways to global memory: nested copies and scalar atomics.
#pragma once

#include "foothill/isa/instruction.h"

namespace foothill::isa {

/// Two loops around a copy, the inner one first. Strides are in bytes, from start to start.
struct CopyNest {
    bool active = false;
    uint32_t counts[2] = {};
    uint64_t srcStrides[2] = {};
    uint64_t dstStrides[2] = {};
};

constexpr uint32_t MAX_COPY_AXES = 5;

/// All in elements.
struct CopyAxis {
    uint64_t srcStride = 0;
    uint32_t dstStride = 0;
    uint32_t length = 1;
    uint32_t leftPad = 0;
    uint32_t rightPad = 0;
};

/// Loads the unified buffer element by element, the first axis fastest.
struct StridedCopyInstruction {
    uint32_t elementBytes;
    bool padsWithNearest;
    uint8_t* dst;
    const uint8_t* src;
    uint64_t padValue;
    CopyAxis axes[MAX_COPY_AXES];
};

enum class ScalarAtomicOp : uint8_t { ADD, MAX, MIN, EXCHANGE, COMPARE_EXCHANGE };

/// Changes one element of global memory, past the scalar unit's cache.
struct ScalarAtomicInstruction {
    ScalarAtomicOp op;
    Type type;
    uint8_t* address;
    uint64_t value;
    uint64_t expected;
};

}  // namespace foothill::isa
