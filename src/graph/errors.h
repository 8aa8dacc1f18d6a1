// Failures are exceptions inside the library, and FAILED with a message outside it.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "ge/ge_api_error_codes.h"

namespace foothill::graph {

class Failure : public std::runtime_error {
public:
    template <typename... Arguments>
    explicit Failure(fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)) {}
};

/// Throws what the runtime or the framework has just reported, unless the status is 0.
void Check(int status);
void Report(const char* function, const char* cause);
void Warn(const std::string& message);
/// Shows this thread's failures on standard error, if it has never asked for their cause.
void PrintUnreadErrors();

template <typename Body>
ge::Status StatusOf(const char* function, Body body) {
    try {
        body();
        return ge::SUCCESS;
    } catch (const std::bad_alloc&) {
        Report(function, "the host is out of memory");
    } catch (const std::exception& error) {
        Report(function, error.what());
    }
    return ge::FAILED;
}

/// "a, b, c"
template <typename Range, typename Spell>
std::string Join(const Range& items, Spell spell) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "" : ", ") + std::string(spell(item));
    }
    return text;
}

}  // namespace foothill::graph
