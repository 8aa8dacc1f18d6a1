// Which lines of global memory L2 holds. Any line may lie anywhere and the oldest leaves first, so that nothing
// depends on the addresses that the host happened to hand out.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "device/global_memory.h"
#include "device/launch.h"

namespace foothill::timing {

constexpr uint64_t LINE_BYTES = 512;

/// An allocation that the launch has touched. Its lines count from its start.
struct Area {
    enum class Line : uint8_t { UNTOUCHED, EVICTED, CLEAN, DIRTY };

    device::Region region;
    uint32_t number;  ///< In the order of first touch.
    std::vector<Line> lines;
};

class L2Cache {
public:
    struct Outcome {
        bool missed;
        bool wroteBack;  ///< A dirty line left to make room.
    };

    L2Cache(const device::Launch& launch, bool warm);

    /// Null if the address is not in global memory.
    Area* AreaOf(uintptr_t address);
    Outcome Touch(Area& area, uint64_t line, bool write);

private:
    Area& Add(const device::Region& region);

    device::Region arguments_;
    uint64_t capacity_;
    bool warm_;
    uint64_t touchedLines_ = 0;  ///< Of whole areas.
    std::deque<Area> areas_;
    Area* latest_ = nullptr;
    std::deque<Area::Line*> held_;
};

}  // namespace foothill::timing
