// The C spelling of the kernel API.
#pragma once

// The build writes these two: see cmake/FoothillMacroShield.cmake.
#if __has_include(<foothill_hide_macros.h>)
#include <foothill_hide_macros.h>
#endif

#include "foothill/c_api/copy.h"
#include "foothill/c_api/dump.h"
#include "foothill/c_api/registers.h"
#include "foothill/c_api/scalar.h"
#include "foothill/c_api/system.h"
#include "foothill/c_api/vector.h"
#include "foothill/c_api/vector_cast.h"
#include "foothill/c_api/vector_cross_lane.h"

#if __has_include(<foothill_restore_macros.h>)
#include <foothill_restore_macros.h>
#endif
