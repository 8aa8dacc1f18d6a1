// The C spelling of the kernel API.
#pragma once

#include "foothill/c_api/copy.h"
#include "foothill/c_api/dump.h"
#include "foothill/c_api/registers.h"
#include "foothill/c_api/scalar.h"
#include "foothill/c_api/system.h"
#include "foothill/c_api/vector.h"
#include "foothill/c_api/vector_cast.h"
#include "foothill/c_api/vector_cross_lane.h"
