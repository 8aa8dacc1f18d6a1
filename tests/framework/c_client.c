/* The aclnn headers are C, under both of their names. */
#include "aclnn_zero.h"
#include "aclnnop/aclnn_zero.h"

aclnnStatus ZeroFromC(aclTensor* tensor) {
    uint64_t workspaceSize = 0;
    aclOpExecutor* executor = NULL;
    const aclnnStatus status = aclnnInplaceZeroGetWorkspaceSize(tensor, &workspaceSize, &executor);
    return status != 0 ? status : aclnnInplaceZero(NULL, workspaceSize, executor, NULL);
}
