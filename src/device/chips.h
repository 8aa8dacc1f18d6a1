#pragma once

#include <span>
#include <string_view>

#include "foothill/chip.h"

namespace foothill::device {

std::span<const FoothillChip> Chips();
const FoothillChip& DefaultChip(uint32_t arch = 2201);
/// Ignores letter case. Null if no chip has the name.
const FoothillChip* FindChip(std::string_view name);

}  // namespace foothill::device
