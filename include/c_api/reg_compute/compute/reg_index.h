#pragma once

#include "foothill/c_api/register_index.h"
