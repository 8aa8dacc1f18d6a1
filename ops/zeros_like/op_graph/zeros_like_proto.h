// A guard, since a client may see both the installed copy and this one.
#ifndef FOOTHILL_ZEROS_LIKE_PROTO_H
#define FOOTHILL_ZEROS_LIKE_PROTO_H

#include "graph/operator_reg.h"

namespace ge {

// clang-format off
/// Zeros of x's shape and type.
REG_OP(ZerosLike)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .DATATYPE(T, TensorType({DT_FLOAT, DT_FLOAT16, DT_BF16, DT_DOUBLE, DT_INT8, DT_UINT8, DT_INT16, DT_UINT16, DT_INT32,
                             DT_INT64, DT_BOOL, DT_COMPLEX64, DT_COMPLEX128}))
    .OP_END_FACTORY_REG(ZerosLike)
// clang-format on

}  // namespace ge

#endif
