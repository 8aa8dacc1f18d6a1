// A guard, since a client may see both the installed copy and this one.
#ifndef FOOTHILL_LOG_SPACE_PROTO_H
#define FOOTHILL_LOG_SPACE_PROTO_H

#include "graph/operator_reg.h"

namespace ge {

// clang-format off
/// `steps` powers of base, with exponents evenly spaced from start to end. The description of result chooses its type,
/// by default DT_FLOAT. Unless base_bits is 0, it holds the bits of a double that replaces base.
REG_OP(LogSpace)
    .OUTPUT(result, TensorType({DT_FLOAT, DT_FLOAT16, DT_BF16, DT_INT8, DT_UINT8, DT_INT16, DT_INT32}))
    .REQUIRED_ATTR(start, Float)
    .REQUIRED_ATTR(end, Float)
    .REQUIRED_ATTR(steps, Int)
    .ATTR(base, Float, 10)
    .ATTR(base_bits, Int, 0)
    .OP_END_FACTORY_REG(LogSpace)
// clang-format on

}  // namespace ge

#endif
