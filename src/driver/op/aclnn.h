// The aclnn functions that follow from an OpDef.
#pragma once

#include <string>

#include "driver/op/exports.h"
#include "foothill/host/operator_registry.h"

namespace foothill::driver::op {

struct GeneratedApi {
    std::string headerName;
    std::string header;
    /// It needs the header and foothill/host/operator_call.h.
    std::string functions;
    /// For each first phase, a twin aclnn<Op>InferOutputs that only gives the outputs their shapes and types.
    std::string inference;
    Details details;
};

/// `prefix` is aclnn, or aclnnInner for functions that hand-written ones wrap.
GeneratedApi GenerateApi(const host::Definition& definition, const std::string& prefix);

}  // namespace foothill::driver::op
