#include "aclnn_zero.h"

#include <initializer_list>

#include "aclnn_kernels/common/op_error_check.h"
#include "op_api/op_api_def.h"
#include "opdev/format_utils.h"
#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"
#include "zero_op.h"

using namespace op;  // CANN's OP_CHECK macros count on it.

namespace {

const std::initializer_list<op::DataType> SUPPORTED_TYPES = {
    ge::DT_FLOAT,  ge::DT_FLOAT16, ge::DT_BF16,  ge::DT_DOUBLE, ge::DT_INT8,      ge::DT_UINT8,     ge::DT_INT16,
    ge::DT_UINT16, ge::DT_INT32,   ge::DT_INT64, ge::DT_BOOL,   ge::DT_COMPLEX64, ge::DT_COMPLEX128};

aclnnStatus CheckArgument(const aclTensor* selfRef) {
    OP_CHECK_NULL(selfRef, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_DTYPE_NOT_SUPPORT(selfRef, SUPPORTED_TYPES, return ACLNN_ERR_PARAM_INVALID);
    OP_CHECK_MAX_DIM(selfRef, op::MAX_SUPPORT_DIMS_NUMS, return ACLNN_ERR_PARAM_INVALID);
    CHECK_COND(!op::IsPrivateFormat(selfRef->GetStorageFormat()), ACLNN_ERR_PARAM_INVALID,
               "selfRef must not have a tiled format, but has %s",
               op::ToString(selfRef->GetStorageFormat()).GetString());
    return ACLNN_SUCCESS;
}

}  // namespace

aclnnStatus aclnnInplaceZeroGetWorkspaceSize(aclTensor* selfRef, uint64_t* workspaceSize, aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnInplaceZero, DFX_IN(selfRef), DFX_OUT(selfRef));
    const aclnnStatus status = CheckArgument(selfRef);
    CHECK_RET(status == ACLNN_SUCCESS, status);

    auto uniqueExecutor = CREATE_EXECUTOR();
    CHECK_RET(uniqueExecutor.get() != nullptr, ACLNN_ERR_INNER_CREATE_EXECUTOR);
    if (!selfRef->IsEmpty()) {
        CHECK_RET(l0op::InplaceZero(selfRef, uniqueExecutor.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
    }
    *workspaceSize = uniqueExecutor->GetWorkspaceSize();
    uniqueExecutor.ReleaseTo(executor);
    return ACLNN_SUCCESS;
}

aclnnStatus aclnnInplaceZero(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnInplaceZero);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}
