#pragma once

#include "foothill/host/log.h"
#include "opdev/op_errno.h"
