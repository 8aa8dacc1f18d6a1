#pragma once

#include "foothill/host/customary_includes.h"
#include "foothill/host/log.h"
#include "graph/utils/type_utils.h"
