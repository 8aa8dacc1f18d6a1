// The aclnn functions that follow from an OpDef.
#pragma once

#include <string>

#include "foothill/host/operator_registry.h"

namespace foothill::driver::op {

struct GeneratedApi {
    std::string headerName;
    std::string header;
    /// It needs the header and foothill/host/operator_call.h.
    std::string functions;
};

/// `prefix` is aclnn, or aclnnInner for functions that hand-written ones wrap.
GeneratedApi GenerateApi(const host::Definition& definition, const std::string& prefix);

}  // namespace foothill::driver::op
