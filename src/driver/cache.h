#pragma once

#include <filesystem>

#include "driver/host.h"

namespace foothill::driver {

/// Returns the program that foothill-cc builds from one source file, and builds it only if the flags are new or a file
/// that went into it has changed. No other process replaces the program until this one ends or becomes another.
std::filesystem::path BuildCached(const std::filesystem::path& source, const CommandLine& flags);

}  // namespace foothill::driver
