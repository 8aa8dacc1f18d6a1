#pragma once

#include <optional>

#include "timing/setup.h"

namespace foothill::runtime {

/// With the user's choices. None for a chip that has no model. Throws if a variable is bad.
std::optional<timing::Setup> SimulationSetup(const FoothillChip& chip);

}  // namespace foothill::runtime
