#include "log.h"

#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"

using namespace op;

namespace l0op {

OP_TYPE_REGISTER(Log);

const aclTensor* LogInto(const aclTensor* x, const aclTensor* y, float base, aclOpExecutor* executor) {
    L0_DFX(LogInto, x, y, base);
    const aclnnStatus status = ADD_TO_LAUNCHER_LIST_AICORE(Log, OP_INPUT(x), OP_OUTPUT(y), OP_ATTR(base));
    CHECK_RET(status == ACLNN_SUCCESS, nullptr);
    return y;
}

}  // namespace l0op
