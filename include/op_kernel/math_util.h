#pragma once

#include "kernel_operator.h"
#include "util/math_util.h"
