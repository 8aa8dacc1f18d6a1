// The exact bytes that an instruction reads and writes, for observers.
#pragma once

#include <cstdint>
#include <vector>

#include "device/observer.h"
#include "foothill/chip.h"
#include "foothill/isa/core.h"

namespace foothill::device {

/// UPDATE reads and then writes. ATOMIC does so in one step.
enum class Use : uint8_t { READ, WRITE, UPDATE, ATOMIC };

/// Rows of equal length. One operand may take several accesses.
struct Access {
    const char* role;  ///< The operand's name in the API: "src0".
    isa::Space space;
    Use use;
    uintptr_t operand;  ///< Where the operand starts.
    uintptr_t start;
    uint64_t bytes;
    uint64_t rows = 1;
    uint64_t pitch = 0;

    [[nodiscard]] uintptr_t End() const { return start + (rows - 1) * pitch + bytes; }
    [[nodiscard]] bool Reads() const { return use != Use::WRITE; }
    [[nodiscard]] bool Writes() const { return use != Use::READ; }

    template <typename Visit>
    void ForEachRow(const Visit& visit) const {
        for (uint64_t row = 0; row < rows; ++row) {
            visit(start + row * pitch, start + row * pitch + bytes);
        }
    }
};

struct Footprint {
    const char* name = "";  ///< Of the API call. Names and roles are string literals.
    std::vector<Access> accesses;
    bool forbidsOverlap = false;  ///< No byte may be both read and written.
    bool usesApiScratch = false;  ///< It also overwrites the 8 KB of UB that the API keeps for itself.
};

/// For the running core's next instruction. False if an operand lies outside UB, so that it is about to trap.
bool FindFootprint(const Instruction& instruction, const isa::CoreState& core, const FoothillChip& chip,
                   Footprint& footprint);

}  // namespace foothill::device
