#include "aclnn_arange.h"

#include "aclnn_kernels/common/op_error_check.h"
#include "aclnn_kernels/contiguous.h"
#include "arange.h"
#include "arange_rules.h"
#include "opdev/common_types.h"
#include "opdev/data_type_utils.h"
#include "opdev/format_utils.h"
#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"

using namespace op;

namespace {

const std::initializer_list<op::DataType> SCALAR_TYPES = {ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16,  ge::DT_DOUBLE,
                                                          ge::DT_INT8,  ge::DT_UINT8,   ge::DT_INT16, ge::DT_INT32,
                                                          ge::DT_INT64, ge::DT_BOOL};
const std::initializer_list<op::DataType> RESULT_TYPES = {ge::DT_FLOAT, ge::DT_FLOAT16, ge::DT_BF16, ge::DT_INT32,
                                                          ge::DT_INT64};

aclnnStatus CheckPointers(const aclScalar* start, const aclScalar* end, const aclScalar* step, const aclTensor* out) {
    OP_CHECK_NULL(start, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_NULL(end, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_NULL(step, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_NULL(out, return ACLNN_ERR_PARAM_NULLPTR);
    return ACLNN_SUCCESS;
}

aclnnStatus CheckArguments(const aclScalar* start, const aclScalar* end, const aclScalar* step, const aclTensor* out) {
    const aclnnStatus status = CheckPointers(start, end, step, out);
    CHECK_RET(status == ACLNN_SUCCESS, status);
    OP_CHECK_DTYPE_NOT_SUPPORT(start, SCALAR_TYPES, return ACLNN_ERR_PARAM_INVALID);
    OP_CHECK_DTYPE_NOT_SUPPORT(end, SCALAR_TYPES, return ACLNN_ERR_PARAM_INVALID);
    OP_CHECK_DTYPE_NOT_SUPPORT(step, SCALAR_TYPES, return ACLNN_ERR_PARAM_INVALID);
    OP_CHECK_DTYPE_NOT_SUPPORT(out, RESULT_TYPES, return ACLNN_ERR_PARAM_INVALID);
    CHECK_COND(!op::IsPrivateFormat(out->GetStorageFormat()), ACLNN_ERR_PARAM_INVALID,
               "out must not have a tiled format, but has %s.", op::ToString(out->GetStorageFormat()).GetString());
    return arange_rules::Check(*start, *end, *step, *out);
}

}  // namespace

aclnnStatus aclnnArangeGetWorkspaceSize(const aclScalar* start, const aclScalar* end, const aclScalar* step,
                                        aclTensor* out, uint64_t* workspaceSize, aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnArange, DFX_IN(start, end, step), DFX_OUT(out));
    const aclnnStatus status = CheckArguments(start, end, step, out);
    if (status != ACLNN_SUCCESS) {
        return status;
    }
    auto plan = CREATE_EXECUTOR();
    CHECK_RET(plan.get() != nullptr, ACLNN_ERR_INNER_CREATE_EXECUTOR);
    if (!out->IsEmpty()) {
        const aclTensor* values =
            l0op::Arange(start, step, out->GetViewShape().GetDim(0), out->GetDataType(), plan.get());
        CHECK_RET(values != nullptr, ACLNN_ERR_INNER_NULLPTR);
        CHECK_RET(l0op::ViewCopy(values, out, plan.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
    }
    *workspaceSize = plan->GetWorkspaceSize();
    plan.ReleaseTo(executor);
    return ACLNN_SUCCESS;
}

aclnnStatus aclnnArange(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnArange);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}
