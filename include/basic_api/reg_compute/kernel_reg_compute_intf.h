#pragma once

#include "foothill/reg/cpp/api.h"
