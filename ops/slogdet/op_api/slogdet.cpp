#include "slogdet.h"

#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"

using namespace op;

namespace l0op {

OP_TYPE_REGISTER(Slogdet);

SlogdetResults Slogdet(const aclTensor* self, const op::Shape& batch, aclOpExecutor* executor) {
    L0_DFX(Slogdet, self);
    aclTensor* sign = executor->AllocTensor(batch, self->GetDataType());
    aclTensor* log = executor->AllocTensor(batch, self->GetDataType());
    CHECK_RET(sign != nullptr && log != nullptr, SlogdetResults{});
    const aclnnStatus status = ADD_TO_LAUNCHER_LIST_AICORE(Slogdet, OP_INPUT(self), OP_OUTPUT(sign, log));
    CHECK_RET(status == ACLNN_SUCCESS, SlogdetResults{});
    return {sign, log};
}

}  // namespace l0op
