#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "acl/acl_base.h"

namespace foothill::cli {

struct Dtype {
    std::string_view name;  ///< NumPy's.
    aclDataType code = ACL_DT_UNDEFINED;
    char kind = 0;  ///< The letter in a .npy header.
    size_t bytes = 0;

    /// The unit whose bytes change places with the byte order.
    [[nodiscard]] size_t WordBytes() const { return kind == 'c' ? bytes / 2 : bytes; }
    bool operator==(const Dtype&) const = default;
};

/// Also takes the usual short names, such as half and bf16. Throws a UsageError.
Dtype ParseDtype(std::string_view name);
/// Null if there is no such type.
const Dtype* FindDtype(char kind, size_t bytes);
std::string DtypeNames();

}  // namespace foothill::cli
