// The C spelling of the register API, and of the other calls that only dav-3510 has.
#pragma once

#include "foothill/kernel/language.h"

#if __NPU_ARCH__ == 3510
#include "foothill/c_api/lock.h"
#include "foothill/c_api/nested_copy.h"
#include "foothill/c_api/register_compute.h"
#include "foothill/c_api/register_convert.h"
#include "foothill/c_api/register_cross_lane.h"
#include "foothill/c_api/register_load.h"
#include "foothill/c_api/register_store.h"
#else
#include "foothill/reg/absent.h"
#endif
