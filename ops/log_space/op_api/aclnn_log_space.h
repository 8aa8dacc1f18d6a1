// The name under which ops-math's Ascend C LogSpace declares these functions.
#pragma once

#include "aclnn_logspace.h"
