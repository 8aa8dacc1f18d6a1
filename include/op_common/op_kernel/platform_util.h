#pragma once

#include "op_kernel/platform_util.h"
