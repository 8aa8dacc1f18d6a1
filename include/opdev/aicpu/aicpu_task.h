// The software device has no AI CPU. An operator's fallback to it compiles, and is refused if it is reached.
#pragma once

#include "opdev/make_op_executor.h"

namespace op::internal {

struct AicpuTaskSpace {
    template <typename... Settings>
    explicit AicpuTaskSpace(const Settings&... /*settings*/) {}
    void SetRef(size_t /*index*/, bool /*isInput*/ = true) {}
};

}  // namespace op::internal

namespace ge {
enum UnknowShapeOpType { DEPEND_IN_SHAPE = 1, DEPEND_CONST_VALUE, DEPEND_SHAPE_RANGE, DEPEND_COMPUTE };
}

#define OP_ATTR_NAMES ::op::FVector<std::string>
#define ADD_TO_LAUNCHER_LIST_AICPU(Op, ...) \
    (FOOTHILL_UNEVALUATED(__VA_ARGS__), ::foothill::host::RefuseAicpuKernel(executor, Op##OpType))
