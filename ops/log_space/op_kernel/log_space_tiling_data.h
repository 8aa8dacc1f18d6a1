#pragma once

#include <cstdint>

/// A positive number with 64 significant bits: mantissa·2^(exponent - 63), the mantissa's top bit set.
struct LogSpaceWideFloat {
    uint32_t mantissaHigh;
    uint32_t mantissaLow;
    int32_t exponent;
};

/// Elements that are all one constant, or a geometric sequence of normal floats. It starts where the last run ends.
struct LogSpaceRun {
    uint32_t end;
    float constant;
    LogSpaceWideFloat first;  ///< All zero in a constant run.
};

struct LogSpaceTilingData {
    static constexpr uint32_t MAX_RUNS = 40;
    static constexpr uint32_t INDEX_BITS = 32;
    /// Cores share the elements in groups of one float repeat.
    static constexpr uint32_t GROUP = 64;
    /// Five table columns, two working buffers and two output buffers, none wider than a float.
    static constexpr uint32_t UB_BYTES_PER_ELEMENT = 9 * sizeof(float);

    uint32_t steps;
    uint32_t tileElements;
    uint32_t scratchOffset;    ///< Where the last buffer starts in UB, in bytes.
    uint32_t longestSequence;  ///< The length of the longest geometric run.
    /// Non-zero if the elements and the table are so far from the ends of the float range that the smallest partial
    /// product is normal. Floats then carry their own exponents.
    uint32_t isModerate;
    /// ratio^(2^k), for each 2^k under longestSequence.
    LogSpaceWideFloat ratioPowers[INDEX_BITS];
    LogSpaceRun runs[MAX_RUNS];
};
