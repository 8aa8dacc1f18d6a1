// A guard, since a client may see both the installed copy and this one.
#ifndef FOOTHILL_LOG_PROTO_H
#define FOOTHILL_LOG_PROTO_H

#include "graph/operator_reg.h"

namespace ge {

// clang-format off
/// The logarithm of each element. The base is 2, 10, or -1 for e. y has x's type if that is a float, and else DT_FLOAT.
REG_OP(Log)
    .INPUT(x, TensorType({DT_FLOAT, DT_FLOAT16, DT_BF16, DT_INT8, DT_UINT8, DT_INT16, DT_INT32, DT_INT64, DT_BOOL}))
    .OUTPUT(y, TensorType({DT_FLOAT, DT_FLOAT16, DT_BF16}))
    .ATTR(base, Float, -1)
    .OP_END_FACTORY_REG(Log)
// clang-format on

}  // namespace ge

#endif
