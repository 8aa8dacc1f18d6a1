#pragma once

#include <filesystem>
#include <vector>

#include "driver/rewrite.h"

namespace foothill::driver {

/// Writes `list`, and beside it an aclrtlaunch_KERNEL.h for each kernel. They all depend on the list, which changes
/// whenever one of them does, since a build tool knows its name in advance and not theirs.
void WriteLaunchHeaders(const std::filesystem::path& list, const std::vector<Launcher>& launchers);

}  // namespace foothill::driver
