#pragma once

#include "op_api/aclnn_check.h"
