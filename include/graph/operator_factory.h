#pragma once

#include "graph/operator.h"

namespace ge {

/// Nodes of Data, Const and the operators that are loaded, with no need of their prototypes.
class FOOTHILL_API OperatorFactory {
public:
    /// An empty operator if there is no such type.
    static Operator CreateOperator(foothill::graph::Text name, foothill::graph::Text type);
    static bool IsExistOp(foothill::graph::Text type);
};

}  // namespace ge
