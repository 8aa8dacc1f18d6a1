#pragma once

#include "driver/options.h"

namespace foothill::driver {

/// Preprocesses, rewrites, compiles and links, as far as the goal asks. Returns an exit status.
int Build(const Options& options);

}  // namespace foothill::driver
