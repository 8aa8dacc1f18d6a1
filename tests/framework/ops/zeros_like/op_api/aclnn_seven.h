#pragma once

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

extern "C" ACLNN_API aclnnStatus aclnnSevenGetWorkspaceSize(aclTensor* out, uint64_t* workspaceSize,
                                                            aclOpExecutor** executor);
