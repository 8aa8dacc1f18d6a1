#pragma once

#include "foothill/host/tensor_services.h"
#include "opdev/make_op_executor.h"
