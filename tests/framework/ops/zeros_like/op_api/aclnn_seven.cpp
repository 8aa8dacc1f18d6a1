#include "aclnn_seven.h"

#include "opdev/make_op_executor.h"
#include "opdev/op_def.h"

OP_TYPE_REGISTER(ZerosLike);

aclnnStatus aclnnSevenGetWorkspaceSize(aclTensor* out, uint64_t* workspaceSize, aclOpExecutor** result) {
    auto unique = CREATE_EXECUTOR();
    aclOpExecutor* executor = unique.get();
    const aclnnStatus status = ADD_TO_LAUNCHER_LIST_AICORE(ZerosLike, op::AI_CORE, OP_OUTPUT(out));
    *workspaceSize = unique->GetWorkspaceSize();
    unique.ReleaseTo(result);
    return status;
}
