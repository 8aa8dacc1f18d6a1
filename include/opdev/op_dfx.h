#pragma once

#include "foothill/host/api_scope.h"
#include "foothill/host/kernel_call.h"
