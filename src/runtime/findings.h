// The process's findings: printed as they come, written as JSON, and counted against its exit status.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/finding.h"

namespace foothill::runtime {

/// Returns what a failed wait should say, if there is an error among them.
std::optional<std::string> Publish(std::vector<check::Finding> findings);
bool HasUncollectedErrors();

}  // namespace foothill::runtime
