// The name under which ops-math's Ascend C Slogdet declares these functions.
#pragma once

#include "aclnn_slogdet.h"
