// The chip, the thread count and the mode. Each reads its environment variable on first use, and throws if it is bad.
#pragma once

#include <cstdint>

#include "foothill/chip.h"

namespace foothill::runtime {

const FoothillChip& Chip();
uint32_t Threads();
void CheckSettings();

}  // namespace foothill::runtime
