// A guard, since a client may see both the installed copy and this one.
#ifndef FOOTHILL_SLOGDET_PROTO_H
#define FOOTHILL_SLOGDET_PROTO_H

#include "graph/operator_reg.h"

namespace ge {

// clang-format off
/// For matrices of shape [*, n, n]: the sign of each determinant and the logarithm of its magnitude, both of shape [*].
REG_OP(Slogdet)
    .INPUT(self, TensorType({DT_FLOAT}))
    .OUTPUT(signOut, TensorType({DT_FLOAT}))
    .OUTPUT(logOut, TensorType({DT_FLOAT}))
    .OP_END_FACTORY_REG(Slogdet)
// clang-format on

}  // namespace ge

#endif
