#include "arange.h"

#include <cstring>

#include "opdev/data_type_utils.h"
#include "opdev/make_op_executor.h"
#include "opdev/op_dfx.h"
#include "opdev/op_log.h"

using namespace op;

namespace l0op {

OP_TYPE_REGISTER(Arange);

static int64_t AttributeFor(const aclScalar& scalar, op::DataType dtype) {
    if (op::IsIntegralType(dtype)) {
        return scalar.ToInt64();
    }
    const double value = scalar.ToDouble();
    int64_t bits = 0;
    std::memcpy(&bits, &value, sizeof(bits));
    return bits;
}

const aclTensor* Arange(const aclScalar* start, const aclScalar* step, int64_t length, op::DataType dtype,
                        aclOpExecutor* executor) {
    L0_DFX(Arange, start, step, length);
    aclTensor* result = executor->AllocTensor(op::Shape{length}, dtype);
    CHECK_RET(result != nullptr, nullptr);
    const int64_t startAttribute = AttributeFor(*start, dtype);
    const int64_t stepAttribute = AttributeFor(*step, dtype);
    const bool doubleBits = !op::IsIntegralType(dtype);
    const aclnnStatus status = ADD_TO_LAUNCHER_LIST_AICORE(Arange, OP_INPUT(), OP_OUTPUT(result),
                                                           OP_ATTR(startAttribute, stepAttribute, length, doubleBits));
    CHECK_RET(status == ACLNN_SUCCESS, nullptr);
    return result;
}

}  // namespace l0op
