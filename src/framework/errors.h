// Failures are exceptions inside the library, and a status or a null pointer with a message outside it.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "aclnn/acl_meta.h"
#include "opdev/op_errno.h"

namespace foothill::framework {

class Refusal : public std::runtime_error {
public:
    template <typename... Arguments>
    Refusal(aclnnStatus status, fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)), status_(status) {}

    aclnnStatus Status() const { return status_; }

private:
    aclnnStatus status_;
};

template <typename T>
T* NotNull(const char* name, T* pointer, aclnnStatus status = ACLNN_ERR_PARAM_NULLPTR) {
    if (pointer == nullptr) {
        throw Refusal(status, "{} must not be null", name);
    }
    return pointer;
}

/// For a catch block. The subject may be null.
aclnnStatus ReportCurrentException(const char* subject) noexcept;

template <typename Body>
aclnnStatus StatusOf(const char* subject, Body body) noexcept {
    try {
        body();
        return ACLNN_SUCCESS;
    } catch (...) {
        return ReportCurrentException(subject);
    }
}

template <typename Body>
auto ResultOrNull(const char* subject, Body body) noexcept -> decltype(body()) {
    try {
        return body();
    } catch (...) {
        ReportCurrentException(subject);
        return nullptr;
    }
}

}  // namespace foothill::framework
