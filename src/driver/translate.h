// Where the compiler would give pages of errors about a feature that Foothill lacks, these give one line.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "driver/host.h"
#include "driver/rewrite.h"

namespace foothill::driver {

struct CompilerRun {
    int status = 0;
    std::string messages;
};

/// Calls `compile` on the rewritten source, and again without the code that needs an absent feature if that is why it
/// failed. The result has all that the user should see; with `verbose`, that is all that the compiler last said.
CompilerRun RewriteAndCompile(std::string_view preprocessed, const Target& target, bool verbose,
                              const std::function<CompilerRun(const Rewritten&)>& compile);

/// One line, if any of the headers that the preprocessor did not find belongs to an absent feature.
std::optional<std::string> ExplainMissingHeaders(const std::string& source, const CommandLine& headers);

}  // namespace foothill::driver
