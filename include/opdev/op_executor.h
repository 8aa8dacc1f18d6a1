#pragma once

#include "foothill/host/executor.h"
#include "opdev/common_types.h"
#include "opdev/op_dfx.h"
