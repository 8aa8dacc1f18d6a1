// Where an instruction's results may lie on its own sources.
#pragma once

#include <optional>
#include <span>

#include "check/ub_accesses.h"

namespace foothill::check {

struct Overlap {
    const char* role;  ///< Of the source.
    const char* how;   ///< Completes "dst overlaps src ...".
    const char* fix;
    uint32_t offset;  ///< Of a byte of both, in UB.
};

std::optional<Overlap> FindOverlap(const device::Instruction& instruction, const device::Footprint& footprint,
                                   std::span<const UbAccess> accesses, const uint8_t* ub);

}  // namespace foothill::check
