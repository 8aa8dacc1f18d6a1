// CANN's built-in l0op functions that Foothill lacks. An aclnn function often calls them for a few kinds of arguments
// only.
#pragma once

#include "driver/op/steps.h"

namespace foothill::driver::op {

/// As Link. Each l0op function that is missing gets a warning, and a body that throws an exception with its name.
Step LinkWithAbsentCalls(std::string subject, const CommandLine& objects, const fs::path& output,
                         const CommandLine& flags);

}  // namespace foothill::driver::op
