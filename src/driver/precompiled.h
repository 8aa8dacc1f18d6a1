// The standard headers that Foothill's build has precompiled. g++ checks that one fits the macros and the language, and
// otherwise reads its source. Foothill's own headers are not among them, as they pass through the rewriter.
#pragma once

#include <filesystem>
#include <string_view>

#include "driver/host.h"

namespace foothill::driver {

enum class Precompiled : uint8_t { STANDARD, STANDARD_AND_STREAMS };

/// The preprocessor's options for using one. There are none if it is missing, or if the user's flags might ask for
/// other code than it holds.
CommandLine PrecompiledFlags(Precompiled which, const std::filesystem::path& home, const CommandLine& userFlags);

/// Whether the file used a precompiled header, and still read the standard streams.
bool WouldGainFromStreams(std::string_view preprocessed);

}  // namespace foothill::driver
