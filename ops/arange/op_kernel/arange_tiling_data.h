#pragma once

#include <cstdint>

/// Floats are worked out as value / scale, which keeps every term far from the ends of their range.
struct ArangeFloatPlan {
    /// Tile t starts at (startUnits + t·tileUnits)·unit. The scalar unit has 64-bit integers, but no double.
    int64_t startUnits;
    int64_t tileUnits;
    /// The index at which the values come nearest to zero, even if it is just past the end. 0 if they lead away.
    int64_t zeroIndex;
    float nearestToZero;
    float unit;
    /// The start of tile 0, which may be far less than a unit.
    float start;
    float step;
    float scale;  ///< A power of two, and nearly always 1.
};

/// Modulo 2^64.
struct ArangeIntegerPlan {
    uint64_t start;
    uint64_t step;
};

struct ArangeTilingData {
    /// A tile is this many 32-bit words: one for each element, or two for int64.
    static constexpr uint32_t TILE_WORDS = 2048;

    uint64_t length;
    uint64_t tiles;
    ArangeFloatPlan floats;
    ArangeIntegerPlan integers;
};
