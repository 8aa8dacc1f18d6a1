// The Ascend C kernel API.
#pragma once

#include "foothill/kernel/arithmetic.h"
#include "foothill/kernel/buffers.h"
#include "foothill/kernel/cast.h"
#include "foothill/kernel/choice.h"
#include "foothill/kernel/data_copy.h"
#include "foothill/kernel/fill.h"
#include "foothill/kernel/gather.h"
#include "foothill/kernel/reduce.h"
#include "foothill/kernel/sync.h"
#include "foothill/kernel/system.h"
#include "foothill/kernel/tiling.h"
#include "foothill/kernel/transpose.h"
