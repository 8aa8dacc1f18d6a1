#ifndef OP_API_ACLNN_ZERO_H
#define OP_API_ACLNN_ZERO_H

#include "aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Plans setting every element of selfRef to zero. The tensor may be strided or empty, and has at most 8 dimensions.
 * No workspace is ever needed. */
ACLNN_API aclnnStatus aclnnInplaceZeroGetWorkspaceSize(aclTensor* selfRef, uint64_t* workspaceSize,
                                                       aclOpExecutor** executor);

/* Runs that plan on a stream. */
ACLNN_API aclnnStatus aclnnInplaceZero(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                       aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
