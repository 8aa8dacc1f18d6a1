#pragma once

#include "op_api/level2_base.h"
