#pragma once

#include "foothill/tiling_key.h"
