#pragma once

#include "foothill/host/argument_checks.h"
#include "opdev/common_types.h"
