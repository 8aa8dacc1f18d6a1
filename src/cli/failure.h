#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace foothill::cli {

/// Ends the program with its message and status 1.
class Failure : public std::runtime_error {
public:
    template <typename... Arguments>
    explicit Failure(fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)) {}
};

/// The command line itself is wrong: status 2.
class UsageError : public Failure {
public:
    using Failure::Failure;
};

}  // namespace foothill::cli
