#include "log_space.h"

#include <cstring>

#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"

using namespace op;

namespace l0op {

OP_TYPE_REGISTER(LogSpace);

const aclTensor* LogSpace(float start, float end, int64_t steps, double base, op::DataType dtype,
                          aclOpExecutor* executor) {
    L0_DFX(LogSpace, start, end, steps, base);
    aclTensor* result = executor->AllocTensor(op::Shape{steps}, dtype);
    CHECK_RET(result != nullptr, nullptr);
    int64_t baseBits = 0;
    std::memcpy(&baseBits, &base, sizeof(baseBits));
    const auto roundedBase = static_cast<float>(base);
    const aclnnStatus status = ADD_TO_LAUNCHER_LIST_AICORE(LogSpace, OP_INPUT(), OP_OUTPUT(result),
                                                           OP_ATTR(start, end, steps, roundedBase, baseBits));
    CHECK_RET(status == ACLNN_SUCCESS, nullptr);
    return result;
}

}  // namespace l0op
