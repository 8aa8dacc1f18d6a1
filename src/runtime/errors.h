// Inside the runtime a refusal is an exception. At the C boundary it becomes a code and a message.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "acl/acl_base.h"

namespace foothill::runtime {

class Error : public std::runtime_error {
public:
    template <typename... Arguments>
    Error(aclError code, fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)), code_(code) {}

    [[nodiscard]] aclError Code() const { return code_; }

private:
    aclError code_;
};

/// Files the exception being handled as this thread's latest error, and returns its code.
aclError ReportCurrentException(const char* function) noexcept;

/// Runs the body of the C function named `function`.
template <typename Body>
aclError Guard(const char* function, const Body& body) {
    try {
        body();
        return ACL_SUCCESS;
    } catch (const std::exception&) {
        return ReportCurrentException(function);
    }
}

template <typename T>
T* NotNull(const char* name, T* argument) {
    if (argument == nullptr) {
        throw Error(ACL_ERROR_INVALID_PARAM, "{} must not be null", name);
    }
    return argument;
}

/// For what a program is likely never to ask about.
void PrintToStderr(const std::string& message);

}  // namespace foothill::runtime
