// What an Ascend C file can use without including anything. foothill-cc puts this before its first line.
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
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

#include "foothill/kernel/debug.h"
#include "foothill/kernel/language.h"
#include "foothill/launch.h"
