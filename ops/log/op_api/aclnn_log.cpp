// The three bases, each with its in-place form.
#include "aclnn_log.h"

#include "../op_host/log_attributes.h"
#include "aclnn_kernels/common/op_error_check.h"
#include "aclnn_kernels/contiguous.h"
#include "aclnn_log10.h"
#include "aclnn_log2.h"
#include "log.h"
#include "op_api/op_api_def.h"
#include "opdev/common_types.h"
#include "opdev/data_type_utils.h"
#include "opdev/format_utils.h"
#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"
#include "opdev/shape_utils.h"

using namespace op;

namespace {

const std::initializer_list<op::DataType> INPUT_TYPES = {ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16,
                                                         ge::DT_INT8,  ge::DT_UINT8,   ge::DT_INT16,
                                                         ge::DT_INT32, ge::DT_INT64,   ge::DT_BOOL};
const std::initializer_list<op::DataType> RESULT_TYPES = {ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16};

aclnnStatus CheckFormat(const char* name, const aclTensor& tensor) {
    CHECK_COND(!op::IsPrivateFormat(tensor.GetStorageFormat()), ACLNN_ERR_PARAM_INVALID,
               "%s must not have a tiled format, but has %s.", name,
               op::ToString(tensor.GetStorageFormat()).GetString());
    return ACLNN_SUCCESS;
}

aclnnStatus CheckArguments(const aclTensor* self, const aclTensor* out) {
    OP_CHECK_NULL(self, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_NULL(out, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_DTYPE_NOT_SUPPORT(self, INPUT_TYPES, return ACLNN_ERR_PARAM_INVALID);
    OP_CHECK_DTYPE_NOT_SUPPORT(out, RESULT_TYPES, return ACLNN_ERR_PARAM_INVALID);
    OP_CHECK_MAX_DIM(self, op::MAX_SUPPORT_DIMS_NUMS, return ACLNN_ERR_PARAM_INVALID);
    OP_CHECK_SHAPE_NOT_EQUAL(self, out, return ACLNN_ERR_PARAM_INVALID);
    const aclnnStatus status = CheckFormat("self", *self);
    return status != ACLNN_SUCCESS ? status : CheckFormat("out", *out);
}

aclnnStatus CheckArgument(const aclTensor* selfRef) {
    OP_CHECK_NULL(selfRef, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_DTYPE_NOT_SUPPORT(selfRef, RESULT_TYPES, return ACLNN_ERR_PARAM_INVALID);
    OP_CHECK_MAX_DIM(selfRef, op::MAX_SUPPORT_DIMS_NUMS, return ACLNN_ERR_PARAM_INVALID);
    return CheckFormat("selfRef", *selfRef);
}

aclnnStatus Plan(const aclTensor* self, const aclTensor* out, float base, uint64_t* workspaceSize,
                 aclOpExecutor** executor) {
    auto plan = CREATE_EXECUTOR();
    CHECK_RET(plan.get() != nullptr, ACLNN_ERR_INNER_CREATE_EXECUTOR);
    if (!self->IsEmpty()) {
        const aclTensor* x = l0op::Contiguous(self, plan.get());
        CHECK_RET(x != nullptr, ACLNN_ERR_INNER_NULLPTR);
        const aclTensor* y = self == out ? x : plan->AllocTensor(self->GetViewShape(), out->GetDataType());
        CHECK_RET(y != nullptr, ACLNN_ERR_INNER_NULLPTR);
        CHECK_RET(l0op::LogInto(x, y, base, plan.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
        CHECK_RET(l0op::ViewCopy(y, out, plan.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
    }
    *workspaceSize = plan->GetWorkspaceSize();
    plan.ReleaseTo(executor);
    return ACLNN_SUCCESS;
}

}  // namespace

aclnnStatus aclnnLogGetWorkspaceSize(const aclTensor* self, aclTensor* out, uint64_t* workspaceSize,
                                     aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnLog, DFX_IN(self), DFX_OUT(out));
    const aclnnStatus status = CheckArguments(self, out);
    return status != ACLNN_SUCCESS ? status : Plan(self, out, log_attribute::NATURAL_BASE, workspaceSize, executor);
}

aclnnStatus aclnnLog(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnLog);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}

aclnnStatus aclnnInplaceLogGetWorkspaceSize(aclTensor* selfRef, uint64_t* workspaceSize, aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnInplaceLog, DFX_IN(selfRef), DFX_OUT(selfRef));
    const aclnnStatus status = CheckArgument(selfRef);
    return status != ACLNN_SUCCESS ? status
                                   : Plan(selfRef, selfRef, log_attribute::NATURAL_BASE, workspaceSize, executor);
}

aclnnStatus aclnnInplaceLog(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnInplaceLog);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}

aclnnStatus aclnnLog2GetWorkspaceSize(const aclTensor* self, const aclTensor* out, uint64_t* workspaceSize,
                                      aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnLog2, DFX_IN(self), DFX_OUT(out));
    const aclnnStatus status = CheckArguments(self, out);
    return status != ACLNN_SUCCESS ? status : Plan(self, out, 2, workspaceSize, executor);
}

aclnnStatus aclnnLog2(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnLog2);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}

aclnnStatus aclnnInplaceLog2GetWorkspaceSize(const aclTensor* selfRef, uint64_t* workspaceSize,
                                             aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnInplaceLog2, DFX_IN(selfRef), DFX_OUT(selfRef));
    const aclnnStatus status = CheckArgument(selfRef);
    return status != ACLNN_SUCCESS ? status : Plan(selfRef, selfRef, 2, workspaceSize, executor);
}

aclnnStatus aclnnInplaceLog2(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnInplaceLog2);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}

aclnnStatus aclnnLog10GetWorkspaceSize(const aclTensor* self, aclTensor* out, uint64_t* workspaceSize,
                                       aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnLog10, DFX_IN(self), DFX_OUT(out));
    const aclnnStatus status = CheckArguments(self, out);
    return status != ACLNN_SUCCESS ? status : Plan(self, out, 10, workspaceSize, executor);
}

aclnnStatus aclnnLog10(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnLog10);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}

aclnnStatus aclnnInplaceLog10GetWorkspaceSize(aclTensor* selfRef, uint64_t* workspaceSize, aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnInplaceLog10, DFX_IN(selfRef), DFX_OUT(selfRef));
    const aclnnStatus status = CheckArgument(selfRef);
    return status != ACLNN_SUCCESS ? status : Plan(selfRef, selfRef, 10, workspaceSize, executor);
}

aclnnStatus aclnnInplaceLog10(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnInplaceLog10);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}
