#pragma once

#include <filesystem>

#include "driver/host.h"

namespace foothill::driver {

/// The user's, or else one in Foothill's build folder.
std::filesystem::path CacheFolder();
std::string HashOf(std::string_view text);
std::string HashOf(const CommandLine& words);
/// In nanoseconds. Unlike the modification time, this also moves when an older file is copied or moved into place.
int64_t ChangeTime(const std::string& path);
/// The files after the colon of a rule for make.
CommandLine Prerequisites(std::string_view rule);

/// Returns the program that foothill-cc builds from one source file, and builds it only if the flags are new or a file
/// that went into it has changed. No other process replaces the program until this one ends or becomes another.
std::filesystem::path BuildCached(const std::filesystem::path& source, const CommandLine& flags);

}  // namespace foothill::driver
