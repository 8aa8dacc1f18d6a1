#pragma once

#include "cli/array.h"

namespace foothill::cli {

/// Rounds a real array to float32, and says so on standard error. Throws for complex numbers, and for a finite value
/// that would become infinite.
Array ToFloat32(Array array);

}  // namespace foothill::cli
