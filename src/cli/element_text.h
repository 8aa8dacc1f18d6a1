#pragma once

#include <cstddef>
#include <string>

#include "cli/dtype.h"

namespace foothill::cli {

/// A real number gets the fewest digits that read back as the same value of its type.
std::string ElementText(const Dtype& dtype, const std::byte* element);

}  // namespace foothill::cli
