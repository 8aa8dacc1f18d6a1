// The chip, the thread count, the time limit and the mode. Each reads its environment variable on first use, and throws
// if it is bad.
#pragma once

#include <cstdint>
#include <string_view>

#include "check/rules.h"
#include "foothill/foothill.h"

namespace foothill::runtime {

/// Empty if it is not set.
std::string_view Variable(const char* name);

const FoothillChip& Chip();
uint32_t Threads();
/// How long a kernel may run; 0 for no limit.
double TimeoutSeconds();
/// How far past an allocation a kernel may go without a trap.
size_t SlackBytes();
FoothillMode Mode();
check::RuleSet DisabledRules();
void CheckSettings();

}  // namespace foothill::runtime
