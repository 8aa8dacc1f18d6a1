#include "zero_op.h"

#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"
#include "opdev/tensor_view_utils.h"

namespace l0op {

OP_TYPE_REGISTER(ZerosLike);

const aclTensor* InplaceZero(const aclTensor* self, aclOpExecutor* executor) {
    L0_DFX(InplaceZero, self);
    // The kernel follows the strides itself, so that no view needs a temporary. Only this form of view carries them.
    const aclTensor* view = op::IsContiguous(self)
                                ? executor->CreateView(self, self->GetViewShape(), self->GetViewOffset())
                                : executor->CreateView(self, self->GetViewShape(), self->GetStorageShape(),
                                                       self->GetViewStrides(), self->GetViewOffset());
    CHECK_RET(view != nullptr, nullptr);
    const aclnnStatus status = ADD_TO_LAUNCHER_LIST_AICORE(ZerosLike, OP_INPUT(view), OP_OUTPUT(view));
    CHECK_RET(status == ACLNN_SUCCESS, nullptr);
    return self;
}

}  // namespace l0op
