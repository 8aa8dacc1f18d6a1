#pragma once

#include <ostream>

#include "cli/array.h"

namespace foothill::cli {

/// Prints an array much as NumPy does, but a vector without brackets and on one line, for scripts to split.
void PrintSummary(std::ostream& out, const Array& array);

}  // namespace foothill::cli
