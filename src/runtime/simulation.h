// Sim mode: launches run under the timing model, and the process reports on them as it exits.
#pragma once

#include <optional>

#include "device/launch.h"

namespace foothill::runtime {

/// Returns the fault that ended the launch, which then has no time.
std::optional<device::Fault> RunSimulated(device::Launch launch);

}  // namespace foothill::runtime
