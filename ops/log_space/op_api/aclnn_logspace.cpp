#include "aclnn_logspace.h"

#include "../op_host/log_space_attributes.h"
#include "aclnn_kernels/common/op_error_check.h"
#include "aclnn_kernels/contiguous.h"
#include "log_space.h"
#include "opdev/common_types.h"
#include "opdev/data_type_utils.h"
#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"
#include "opdev/shape_utils.h"

using namespace op;

namespace {

const std::initializer_list<op::DataType> RESULT_TYPES = {
    op::DataType::DT_FLOAT, op::DataType::DT_FLOAT16, op::DataType::DT_BF16, op::DataType::DT_INT8,
    op::DataType::DT_UINT8, op::DataType::DT_INT16,   op::DataType::DT_INT32};

aclnnStatus CheckExponent(const char* name, const aclScalar& scalar) {
    CHECK_COND(!op::IsComplexType(scalar.GetDataType()), ACLNN_ERR_PARAM_INVALID, "%s must be real, but is %s.", name,
               op::ToString(scalar.GetDataType()).GetString());
    return ACLNN_SUCCESS;
}

aclnnStatus CheckArguments(const aclScalar* start, const aclScalar* end, int64_t steps, double base,
                           const aclTensor* result) {
    OP_CHECK_NULL(start, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_NULL(end, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_NULL(result, return ACLNN_ERR_PARAM_NULLPTR);
    if (CheckExponent("start", *start) != ACLNN_SUCCESS || CheckExponent("end", *end) != ACLNN_SUCCESS) {
        return ACLNN_ERR_PARAM_INVALID;
    }
    CHECK_COND(steps >= 0 && steps <= log_space_attribute::MAX_STEPS, ACLNN_ERR_PARAM_INVALID,
               "steps must be from 0 to %ld, but is %ld.", log_space_attribute::MAX_STEPS, steps);
    CHECK_COND(base > 0, ACLNN_ERR_PARAM_INVALID, "base must be greater than 0, but is %g.", base);
    OP_CHECK_DTYPE_NOT_SUPPORT(result, RESULT_TYPES, return ACLNN_ERR_PARAM_INVALID);
    const op::Shape& shape = result->GetViewShape();
    CHECK_COND(shape.GetDimNum() == 1 && shape.GetDim(0) == steps, ACLNN_ERR_PARAM_INVALID,
               "result must have the shape [steps], here [%ld], but has %s.", steps, op::ToString(shape).GetString());
    return ACLNN_SUCCESS;
}

}  // namespace

aclnnStatus aclnnLogSpaceGetWorkspaceSize(const aclScalar* start, const aclScalar* end, int64_t steps, double base,
                                          const aclTensor* result, uint64_t* workspaceSize, aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnLogSpace, DFX_IN(start, end, steps, base), DFX_OUT(result));
    const aclnnStatus status = CheckArguments(start, end, steps, base, result);
    if (status != ACLNN_SUCCESS) {
        return status;
    }
    auto plan = CREATE_EXECUTOR();
    CHECK_RET(plan.get() != nullptr, ACLNN_ERR_INNER_CREATE_EXECUTOR);
    if (steps > 0) {
        const aclTensor* values =
            l0op::LogSpace(start->ToFloat(), end->ToFloat(), steps, base, result->GetDataType(), plan.get());
        CHECK_RET(values != nullptr, ACLNN_ERR_INNER_NULLPTR);
        CHECK_RET(l0op::ViewCopy(values, result, plan.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
    }
    *workspaceSize = plan->GetWorkspaceSize();
    plan.ReleaseTo(executor);
    return ACLNN_SUCCESS;
}

aclnnStatus aclnnLogSpace(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnLogSpace);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}
