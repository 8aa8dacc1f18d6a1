// The nodes at which tensors enter a graph. Clients get them from array_ops.h.
#pragma once

#include "graph/operator_reg.h"

namespace ge {

// clang-format off
/// One of RunGraph's inputs.
REG_OP(Data)
    .INPUT(x, TensorType::ALL())
    .OUTPUT(y, TensorType::ALL())
    .ATTR(index, Int, 0)
    .OP_END_FACTORY_REG(Data)

REG_OP(Const)
    .OUTPUT(y, TensorType::ALL())
    .ATTR(value, Tensor, Tensor())
    .OP_END_FACTORY_REG(Const)

/// Another name for Const.
REG_OP(Constant)
    .OUTPUT(y, TensorType::ALL())
    .ATTR(value, Tensor, Tensor())
    .OP_END_FACTORY_REG(Constant)
// clang-format on

}  // namespace ge
