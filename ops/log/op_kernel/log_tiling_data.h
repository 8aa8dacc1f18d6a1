#pragma once

#include <cstdint>

struct LogTilingData {
    static constexpr uint32_t NATURAL = 0;
    /// Cores share the elements in groups that are whole 512-byte lines of any float type.
    static constexpr uint32_t GROUP = 256;

    uint64_t elements;
    uint32_t tileElements;
    uint32_t base;  ///< NATURAL, 2 or 10.
};
