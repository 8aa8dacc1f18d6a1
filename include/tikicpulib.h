#pragma once

#include "foothill/cpu_debug.h"
