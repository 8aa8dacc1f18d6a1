#pragma once

#include "foothill/host/narrow_bits.h"
