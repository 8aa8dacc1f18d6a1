#pragma once

#include "foothill/host/executor.h"
#include "foothill/host/launchers.h"
#include "opdev/common_types.h"
#include "opdev/op_def.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"
