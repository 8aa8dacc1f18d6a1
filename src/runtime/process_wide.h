#pragma once

#include "device/process_wide.h"

namespace foothill::runtime {

using device::ProcessWide;

}  // namespace foothill::runtime
