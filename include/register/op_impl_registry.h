#pragma once

#include "foothill/host/op_impl.h"
#include "securec.h"
