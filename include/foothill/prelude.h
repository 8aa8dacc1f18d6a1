// What an Ascend C file can use without including anything. foothill-cc puts this before its first line.
#pragma once

#include <cassert>

// The build writes these two: see cmake/FoothillMacroShield.cmake.
#if __has_include(<foothill_hide_macros.h>)
#include <foothill_hide_macros.h>
#endif

#include "foothill/kernel/debug.h"
#include "foothill/kernel/language.h"
#include "foothill/launch.h"
#include "foothill/standard_headers.h"

#if __has_include(<foothill_restore_macros.h>)
#include <foothill_restore_macros.h>
#endif
