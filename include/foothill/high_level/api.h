// The high-level kernel API.
#pragma once

#include "foothill/high_level/activations.h"
#include "foothill/high_level/arange.h"
#include "foothill/high_level/broadcast.h"
#include "foothill/high_level/log.h"
#include "foothill/high_level/logic.h"
#include "foothill/high_level/math.h"
