// The standard headers that an Ascend C file can use without including them. They are most of what a small program
// compiles, so Foothill's build precompiles them. <cassert> is not here, as it depends on NDEBUG.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <map>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>
