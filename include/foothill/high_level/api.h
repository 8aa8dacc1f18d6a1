// The high-level kernel API.
#pragma once

#include "foothill/high_level/activations.h"
#include "foothill/high_level/arange.h"
#include "foothill/high_level/broadcast.h"
#include "foothill/high_level/log.h"
#include "foothill/high_level/logic.h"
#include "foothill/high_level/math.h"
#include "foothill/high_level/normalization.h"
#include "foothill/high_level/quantization_policies.h"
#include "foothill/high_level/random.h"
#include "foothill/high_level/rearrangement.h"
#include "foothill/high_level/reductions.h"
#include "foothill/high_level/selection.h"
#include "foothill/high_level/softmax.h"
#include "foothill/high_level/sorting.h"
