#pragma once

#include "foothill/host/customary_includes.h"
#include "foothill/host/tensor.h"
#include "foothill/host/type_rules.h"
#include "foothill/host/values.h"
