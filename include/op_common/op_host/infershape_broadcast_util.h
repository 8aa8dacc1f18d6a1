#pragma once

#include "foothill/host/shape_inference.h"
#include "log/log.h"
