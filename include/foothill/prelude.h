// What an Ascend C file can use without including anything. foothill-cc puts this before its first line.
#pragma once

#include <cassert>

#include "foothill/kernel/debug.h"
#include "foothill/kernel/language.h"
#include "foothill/launch.h"
#include "foothill/standard_headers.h"
