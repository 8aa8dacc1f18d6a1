// The Ascend C kernel API.
#pragma once

// The build writes these two: see cmake/FoothillMacroShield.cmake.
#if __has_include(<foothill_hide_macros.h>)
#include <foothill_hide_macros.h>
#endif

#include "foothill/absent_names.h"
#include "foothill/branch_hints.h"
#include "foothill/c_api/builtins.h"
#include "foothill/high_level/api.h"
#include "foothill/kernel/arithmetic.h"
#include "foothill/kernel/atomic.h"
#include "foothill/kernel/buffers.h"
#include "foothill/kernel/cache.h"
#include "foothill/kernel/cast.h"
#include "foothill/kernel/choice.h"
#include "foothill/kernel/compound.h"
#include "foothill/kernel/cross_core.h"
#include "foothill/kernel/data_copy.h"
#include "foothill/kernel/debug.h"
#include "foothill/kernel/dump.h"
#include "foothill/kernel/elementary.h"
#include "foothill/kernel/expressions.h"
#include "foothill/kernel/fill.h"
#include "foothill/kernel/fill_global.h"
#include "foothill/kernel/flexible.h"
#include "foothill/kernel/gather.h"
#include "foothill/kernel/internals.h"
#include "foothill/kernel/interpolation.h"
#include "foothill/kernel/layout.h"
#include "foothill/kernel/pairs.h"
#include "foothill/kernel/reduce.h"
#include "foothill/kernel/shaped_copy.h"
#include "foothill/kernel/sort.h"
#include "foothill/kernel/static_tensors.h"
#include "foothill/kernel/sync.h"
#include "foothill/kernel/system.h"
#include "foothill/kernel/tensor_list.h"
#include "foothill/kernel/tiling.h"
#include "foothill/kernel/transpose.h"
#include "foothill/kernel/watch.h"
#include "foothill/reg/cpp/api.h"

#if defined(ASCENDC_CPU_DEBUG) || defined(__CCE_KT_TEST__)
#include "foothill/cpu_debug.h"
#endif

#if __has_include(<foothill_restore_macros.h>)
#include <foothill_restore_macros.h>
#endif
