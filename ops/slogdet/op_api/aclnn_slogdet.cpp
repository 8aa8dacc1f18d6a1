#include "aclnn_slogdet.h"

#include "../op_host/slogdet_plan.h"
#include "aclnn_kernels/common/op_error_check.h"
#include "aclnn_kernels/contiguous.h"
#include "opdev/common_types.h"
#include "opdev/data_type_utils.h"
#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"
#include "opdev/shape_utils.h"
#include "slogdet.h"

using namespace op;

namespace {

constexpr size_t MAX_RANK = 8;
const std::initializer_list<op::DataType> TYPES = {op::DataType::DT_FLOAT};

aclnnStatus CheckMatrices(const aclTensor* self) {
    OP_CHECK_DTYPE_NOT_SUPPORT(self, TYPES, return ACLNN_ERR_PARAM_INVALID);
    OP_CHECK_MAX_DIM(self, MAX_RANK, return ACLNN_ERR_PARAM_INVALID);
    const op::Shape& shape = self->GetViewShape();
    const size_t rank = shape.GetDimNum();
    CHECK_COND(rank >= 2 && shape.GetDim(rank - 2) == shape.GetDim(rank - 1), ACLNN_ERR_PARAM_INVALID,
               "self must hold square matrices, with the shape (*, n, n), but has %s.",
               op::ToString(shape).GetString());
    CHECK_COND(shape.GetDim(rank - 1) <= optiling::SLOGDET_MAX_ORDER, ACLNN_ERR_PARAM_INVALID,
               "self's matrices may have at most %ld rows, but have %ld.", optiling::SLOGDET_MAX_ORDER,
               shape.GetDim(rank - 1));
    return ACLNN_SUCCESS;
}

aclnnStatus CheckResult(const char* name, const aclTensor& result, const op::Shape& batch) {
    CHECK_COND(result.GetDataType() == op::DataType::DT_FLOAT, ACLNN_ERR_PARAM_INVALID,
               "%s must be DT_FLOAT, as self is, but is %s.", name, op::ToString(result.GetDataType()).GetString());
    CHECK_COND(result.GetViewShape() == batch, ACLNN_ERR_PARAM_INVALID,
               "%s must have self's shape without its last two axes, %s, but has %s.", name,
               op::ToString(batch).GetString(), op::ToString(result.GetViewShape()).GetString());
    return ACLNN_SUCCESS;
}

}  // namespace

aclnnStatus aclnnSlogdetGetWorkspaceSize(const aclTensor* self, aclTensor* signOut, aclTensor* logOut,
                                         uint64_t* workspaceSize, aclOpExecutor** executor) {
    OP_CHECK_COMM_INPUT(workspaceSize, executor);
    L2_DFX_PHASE_1(aclnnSlogdet, DFX_IN(self), DFX_OUT(signOut, logOut));
    OP_CHECK_NULL(self, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_NULL(signOut, return ACLNN_ERR_PARAM_NULLPTR);
    OP_CHECK_NULL(logOut, return ACLNN_ERR_PARAM_NULLPTR);
    if (CheckMatrices(self) != ACLNN_SUCCESS) {
        return ACLNN_ERR_PARAM_INVALID;
    }
    op::Shape batch = self->GetViewShape();
    batch.SetDimNum(batch.GetDimNum() - 2);
    if (CheckResult("signOut", *signOut, batch) != ACLNN_SUCCESS ||
        CheckResult("logOut", *logOut, batch) != ACLNN_SUCCESS) {
        return ACLNN_ERR_PARAM_INVALID;
    }
    auto plan = CREATE_EXECUTOR();
    CHECK_RET(plan.get() != nullptr, ACLNN_ERR_INNER_CREATE_EXECUTOR);
    if (!signOut->IsEmpty()) {
        const aclTensor* matrices = l0op::Contiguous(self, plan.get());
        CHECK_RET(matrices != nullptr, ACLNN_ERR_INNER_NULLPTR);
        const l0op::SlogdetResults results = l0op::Slogdet(matrices, batch, plan.get());
        CHECK_RET(results.sign != nullptr, ACLNN_ERR_INNER_NULLPTR);
        CHECK_RET(l0op::ViewCopy(results.sign, signOut, plan.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
        CHECK_RET(l0op::ViewCopy(results.log, logOut, plan.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
    }
    *workspaceSize = plan->GetWorkspaceSize();
    plan.ReleaseTo(executor);
    return ACLNN_SUCCESS;
}

aclnnStatus aclnnSlogdet(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
    L2_DFX_PHASE_2(aclnnSlogdet);
    return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}
