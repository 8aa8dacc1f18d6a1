// A guard, since a client may see both the installed copy and this one.
#ifndef FOOTHILL_ARANGE_PROTO_H
#define FOOTHILL_ARANGE_PROTO_H

#include "graph/operator_reg.h"

namespace ge {

// clang-format off
/// result[i] = start + i * step, for i below length. The description of result chooses its type, by default DT_FLOAT.
/// With double_bits, start and step hold the bits of doubles rather than whole numbers.
REG_OP(Arange)
    .OUTPUT(result, TensorType({DT_FLOAT, DT_FLOAT16, DT_BF16, DT_INT32, DT_INT64}))
    .REQUIRED_ATTR(start, Int)
    .REQUIRED_ATTR(step, Int)
    .REQUIRED_ATTR(length, Int)
    .ATTR(double_bits, Bool, false)
    .OP_END_FACTORY_REG(Arange)
// clang-format on

}  // namespace ge

#endif
