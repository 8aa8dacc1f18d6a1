#pragma once

#include "foothill/host/tiling_data.h"
