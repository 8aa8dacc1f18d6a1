// How much global memory the program asked for around an address.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "check/finding.h"
#include "device/launch.h"
#include "foothill/foothill.h"

namespace foothill::check {

struct Extent {
    uintptr_t start = 0;
    uintptr_t end = 0;
    uintptr_t trapsFrom = 0;  ///< The allocator's padding ends here.
    const FoothillOperand* operand = nullptr;
    bool holdsArguments = false;

    [[nodiscard]] bool Holds(uintptr_t address) const { return address - start < end - start; }
};

/// The operands that a launch was described with, or else the allocations.
class Extents {
public:
    Extents() = default;
    Extents(const device::Launch& launch, std::span<const FoothillOperand> operands)
        : launch_(&launch), operands_(operands) {}

    /// None outside device memory. The address may lie past the extent's end.
    [[nodiscard]] std::optional<Extent> Find(uintptr_t address) const;
    [[nodiscard]] Place PlaceOf(uintptr_t address, uint64_t bytes) const;

private:
    const device::Launch* launch_ = nullptr;
    std::span<const FoothillOperand> operands_;
};

/// Lets findings name the line that made an allocation.
void NoteAllocation(const void* start, SiteId site);
void ForgetAllocation(const void* start);

}  // namespace foothill::check
