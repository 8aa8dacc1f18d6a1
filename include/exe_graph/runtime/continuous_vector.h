#pragma once

#include "foothill/host/tiling_context.h"
