// Turns operands of the usual shapes into accesses.
#pragma once

#include "device/execute/repeat.h"
#include "device/footprint.h"

namespace foothill::device {

struct Role {
    const char* name;
    Use use;
};

class FootprintBuilder {
public:
    FootprintBuilder(const isa::CoreState& core, const FoothillChip& chip, Footprint& footprint);

    [[nodiscard]] bool FitsUb(const void* address, uint64_t bytes) const;
    /// False once an operand has been outside UB. Nothing that it points to may then be read.
    [[nodiscard]] bool Valid() const { return valid_; }
    [[nodiscard]] bool Is3510() const { return chip_.arch == 3510; }
    [[nodiscard]] const isa::CoreState& Core() const { return core_; }
    Footprint& Result() { return footprint_; }

    /// The pitch may be negative.
    void Rows(Role role, isa::Space space, const void* start, uint64_t bytes, uint64_t rows, int64_t pitch);
    void Bytes(Role role, const void* start, uint64_t bytes) { Rows(role, isa::Space::UB, start, bytes, 1, 0); }
    /// Rows in UB, from `offset` bytes after the operand's start.
    void Part(Role role, const void* operand, uint64_t offset, uint64_t bytes, uint64_t rows = 1, uint64_t pitch = 0);
    /// The active elements of a strided operand, in repeats of `lanes`.
    void Lanes(Role role, const isa::Operand& operand, const isa::Mask& mask, uint64_t repeats, uint32_t lanes,
               uint32_t elementBits);
    /// Elements at the given byte offsets from `base`, in any order. The offsets are consumed.
    void Elements(Role role, const uint8_t* base, std::vector<uint32_t>& offsets, uint32_t elementBytes);

private:
    void Add(Access access);
    void AddRepeats(Role role, const isa::Operand& operand, uint64_t first, uint64_t repeats, LaneSet lanes,
                    uint32_t elementBits);

    const isa::CoreState& core_;
    const FoothillChip& chip_;
    Footprint& footprint_;
    bool valid_ = true;
};

/// Calls `visit(first, end)` for each run of adjacent lanes.
template <typename Visit>
void ForEachRun(LaneSet lanes, const Visit& visit) {
    const uint32_t end = lanes.End();
    for (uint32_t lane = 0; lane < end;) {
        uint32_t after = lanes.IsPrefix() ? end : lane;
        while (after < end && lanes.Has(after)) {
            ++after;
        }
        if (after != lane) {
            visit(lane, after);
        }
        lane = after + 1;
    }
}

}  // namespace foothill::device
