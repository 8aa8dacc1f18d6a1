#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "timing/l2_cache.h"

namespace foothill::timing {

/// The scalar unit's cache of global memory: 32 KB in lines of 64 bytes. Two ways to a set are a guess.
class DataCache {
public:
    /// False for a miss.
    bool Touch(const Area& area, uint64_t offset, bool write) {
        const uint64_t tag = TagOf(area, offset);
        Set& set = SetOf(tag);
        if (set[0].tag != tag) {
            std::swap(set[0], set[1]);
        }
        const bool hit = set[0].tag == tag;
        set[0] = {.tag = tag, .dirty = write || (hit && set[0].dirty)};
        return hit;
    }

    /// These drop lines, and say whether any was dirty.
    bool Clean(const Area& area, uint64_t offset) {
        const uint64_t tag = TagOf(area, offset);
        for (Line& line : SetOf(tag)) {
            if (line.tag == tag) {
                return std::exchange(line, {}).dirty;
            }
        }
        return false;
    }
    bool CleanAll() {
        const bool dirty = std::ranges::any_of(sets_, [](const Set& set) { return set[0].dirty || set[1].dirty; });
        sets_ = {};
        return dirty;
    }

private:
    static constexpr uint64_t BYTES_PER_LINE = 64;
    static constexpr uint64_t SETS = 256;

    struct Line {
        uint64_t tag = 0;
        bool dirty = false;
    };
    using Set = std::array<Line, 2>;  ///< The latest comes first.

    /// The odd multiplier keeps equal offsets of different tensors in different sets.
    static uint64_t TagOf(const Area& area, uint64_t offset) {
        return (area.number + 1) * ((uint64_t{1} << 40) + 37) + offset / BYTES_PER_LINE;
    }
    Set& SetOf(uint64_t tag) { return sets_[tag % SETS]; }

    std::array<Set, SETS> sets_{};
};

}  // namespace foothill::timing
