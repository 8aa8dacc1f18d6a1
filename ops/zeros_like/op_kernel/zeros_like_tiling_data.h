#pragma once

#include <cstdint>

constexpr uint32_t ZEROS_LIKE_MAX_RANK = 8;
constexpr uint32_t ZEROS_LIKE_BLOCK_BYTES = 32;

/// The view as planes of equally spaced rows, each row a run of adjacent elements. One copy clears a piece of a long
/// row, or a group of short rows, and each core makes a range of consecutive copies. Lengths are in elements.
struct ZerosLikeTilingData {
    uint64_t rowLength;
    uint64_t rowCount;  ///< In a plane.
    uint64_t rowStride;
    uint64_t planeCounts[ZEROS_LIKE_MAX_RANK];
    uint64_t planeStrides[ZEROS_LIKE_MAX_RANK];
    uint64_t piecesPerRow;
    uint64_t groupsPerPlane;
    uint64_t copyCount;
    uint32_t planeRank;
    uint32_t pieceLength;
    uint32_t rowsPerGroup;
    uint32_t bufferBytes;
    uint32_t rowsMayOverlap;  ///< If so, one core clears them, one after another.
};
