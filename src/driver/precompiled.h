// Precompiled standard headers. g++ checks that one fits the macros and the language, and otherwise reads its source.
// Foothill's own headers are not among them, as they pass through the rewriter.
//
// They are large, and fit one compiler alone. So only a build folder has its own; an installation makes each in the
// cache when it first needs it.
#pragma once

#include <filesystem>
#include <string_view>

#include "driver/host.h"

namespace foothill::driver {

enum class Precompiled : uint8_t { STANDARD, STANDARD_AND_STREAMS, HOST_CODE };

/// The header to include. Where the compiler is g++, and the user has not chosen it, it has a .gch beside it.
std::filesystem::path PrecompiledHeader(Precompiled which);
/// Makes all of them in Foothill's own folder.
void PrecompileIntoHome();

/// The preprocessor's options for using one. There are none if it is missing, or if the user's flags might ask for
/// other code than it holds.
CommandLine PrecompiledFlags(Precompiled which, const CommandLine& userFlags);

/// Whether the file used a precompiled header, and still read the standard streams.
bool WouldGainFromStreams(std::string_view preprocessed);

}  // namespace foothill::driver
