#pragma once

#include "foothill/c_api/registers.h"
