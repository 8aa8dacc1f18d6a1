#pragma once

#include <cstdint>

struct SlogdetLanesTiling {
    uint32_t lanes;        ///< Matrices in a tile: 64, or a multiple of 256.
    uint32_t stagedLanes;  ///< Matrices in one load: a multiple of 16 that divides `lanes`.
};

struct SlogdetResidentTiling {
    static constexpr uint32_t MAX_GROUP = 8;

    uint32_t group;  ///< Matrices that take each step together. More than one only if a column fits a repeat.
};

/// Offsets and sizes count floats.
struct SlogdetBlockedTiling {
    /// The columns of a strip, and so of a panel: one float repeat.
    static constexpr uint32_t STRIP = 64;
    /// A panel's record is its pivots and running results, then its triangle of multipliers.
    static constexpr uint32_t RECORD_HEADER = 3 * STRIP;
    static constexpr uint32_t RECORD = RECORD_HEADER + STRIP * STRIP;
    /// The buffers other than the arena fit in this much UB.
    static constexpr uint32_t FIXED_UB = 7 * 1024;
    static constexpr uint32_t MAX_TILE_ROWS = 96;
    /// The arena's room for a column of a tile, with each entry filling a block.
    static constexpr uint32_t SPREAD = 8 * MAX_TILE_ROWS;

    uint32_t teamSize;
    uint32_t tileRows;  ///< A multiple of 16, and at least 32.
    uint32_t arena;     ///< The UB that holds a panel's columns at one time, and tiles at another.
    // A team's workspace starts with the strips.
    uint64_t multipliersOffset;
    uint64_t recordsOffset;
    uint64_t scalesOffset;
    uint64_t maximaOffset;
    uint64_t teamWorkspace;
};

struct SlogdetTilingData {
    uint64_t batch;
    uint32_t order;
    SlogdetLanesTiling lanes;
    SlogdetResidentTiling resident;
    SlogdetBlockedTiling blocked;
};
