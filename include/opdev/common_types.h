#pragma once

#include "foothill/host/tensor.h"
#include "foothill/host/type_rules.h"
#include "foothill/host/values.h"
#include "securec.h"
