#pragma once

#include "foothill/c_api/dump.h"
