// What tiling code uses: the platform, tiling data classes, and the scratch sizes of the high-level kernel calls.
#pragma once

#include "foothill/absent_names.h"
#include "foothill/host/call_tilings.h"
#include "foothill/host/platform.h"
#include "foothill/host/scratch_sizes.h"
#include "foothill/host/tiling_data.h"
#include "securec.h"

// CANN's header leaks these, and published tiling code leans on that.
// NOLINTBEGIN(google-global-names-in-headers,misc-unused-using-decls)
namespace optiling {
using std::string;
using std::vector;
}  // namespace optiling
// NOLINTEND(google-global-names-in-headers,misc-unused-using-decls)
