#pragma once

#include "foothill/host/op_def.h"
#include "graph/operator.h"
#include "register/op_impl_registry.h"
