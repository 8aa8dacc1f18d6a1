#pragma once

#include <string>

#include "foothill/host/customary_includes.h"
#include "foothill/host/invalid_argument_log.h"
#include "foothill/host/log.h"
#include "foothill/host/system_log.h"
#include "graph/utils/type_utils.h"
#include "register/op_impl_registry.h"

namespace Ops::Base {

inline std::string ToString(ge::DataType type) { return foothill::host::NameOf(type); }
inline std::string ToString(ge::Format format) { return foothill::host::NameOf(format); }

inline std::string ToString(const gert::Shape& shape) {
    std::string text;
    for (const int64_t dim : shape) {
        text += (text.empty() ? "" : ", ") + std::to_string(dim);
    }
    return '[' + text + ']';
}

}  // namespace Ops::Base
