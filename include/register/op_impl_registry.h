#pragma once

#include "foothill/host/customary_includes.h"
#include "foothill/host/op_impl.h"
