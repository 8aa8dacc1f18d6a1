// Where the errors of host code go.
#pragma once

#include "foothill/kernel_descriptor.h"

namespace foothill::host {

/// Adds "aclnn function: subject: text", leaving out the parts that are unknown or null.
FOOTHILL_API void ReportError(const char* subject, const char* format, ...) __attribute__((format(printf, 2, 3), cold));

template <typename... Arguments>
constexpr int Ignore(const Arguments&... /*arguments*/) {
    return 0;
}

}  // namespace foothill::host

#define FOOTHILL_UNEVALUATED(...) static_cast<void>(false ? ::foothill::host::Ignore(__VA_ARGS__) : 0)
