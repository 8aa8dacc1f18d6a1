#pragma once

#include "foothill/host/log.h"
#include "graph/utils/type_utils.h"
#include "securec.h"
