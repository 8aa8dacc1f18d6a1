// The way from the cores to global memory: L2, the memory behind it, and their bandwidth.
#pragma once

#include <array>

#include "device/footprint.h"
#include "timing/bandwidth.h"
#include "timing/l2_cache.h"
#include "timing/setup.h"

namespace foothill::timing {

struct Transfer {
    Area& area;
    const device::Access& access;  ///< In global memory, and within the area.
    uint64_t leastPieces;
    bool bypassesL2;
    uint32_t core;
};

/// How long an instruction keeps the next of its pipe waiting, and how much later it is complete.
struct Occupancy {
    Cycles body = 0;
    Cycles latency = 0;
};

class Memory {
public:
    Memory(const Setup& setup, const device::Launch& launch);

    Area* AreaOf(uintptr_t address) { return l2_.AreaOf(address); }
    Occupancy Copy(Cycles start, const Transfer& transfer);
    /// How long the scalar unit waits for a line of its data cache.
    Cycles Fill(Area& area, uint64_t offset, bool write);
    /// The same for a line of code.
    [[nodiscard]] Cycles CodeLatency() const;

    [[nodiscard]] Cycles MemoryBusy() const { return memory_.Busy(); }
    [[nodiscard]] Cycles L2Busy() const { return l2Path_.Busy(); }

private:
    struct Demand {
        uint64_t pieces = 0;
        uint64_t farPieces = 0;  ///< Those that wait for memory.
        double memoryBytes = 0;
    };
    /// The last copy that began in a line.
    struct Visit {
        uint64_t line = 0;
        uint32_t core = 0;
        Cycles until = 0;
    };

    void AddBurst(const Transfer& transfer, uint64_t begin, uint64_t end, Demand& demand);
    void AddLine(const Transfer& transfer, uint64_t begin, uint64_t end, Demand& demand);

    const Setup& setup_;
    double crowding_;
    L2Cache l2_;
    Bandwidth memory_;
    Bandwidth l2Path_;
    Bandwidth sharedLines_;
    std::array<Visit, 509> visits_{};
};

}  // namespace foothill::timing
