#pragma once

#include <string>

#include "driver/options.h"

namespace foothill::driver {

/// FOOTHILL_CXX, or else the compiler that built Foothill.
std::string HostCompiler();

/// Preprocesses, rewrites, compiles and links, as far as the goal asks. Returns an exit status.
int Build(const Options& options);

}  // namespace foothill::driver
