#pragma once

#include "foothill/host/customary_includes.h"
#include "foothill/host/tiling_data.h"
#include "graph/types.h"
