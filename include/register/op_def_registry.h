#pragma once

#include "foothill/host/op_def.h"
#include "register/op_impl_registry.h"
