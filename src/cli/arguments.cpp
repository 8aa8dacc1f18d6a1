#include "cli/arguments.h"

#include <charconv>
#include <cmath>

#include "cli/failure.h"

namespace foothill::cli {
namespace {

template <typename Number>
std::errc ReadAll(std::string_view text, Number& value) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return end == text.data() + text.size() ? error : std::errc::invalid_argument;
}

std::string_view Trim(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

}  // namespace

bool LooksLikeNumber(std::string_view text) {
    double value = 0;
    return ReadAll(text, value) != std::errc::invalid_argument;
}

double ParseReal(std::string_view argument, std::string_view text) {
    double value = 0;
    if (ReadAll(text, value) != std::errc{}) {
        throw UsageError("{} is '{}', but must be a number{}", argument, text,
                         LooksLikeNumber(text) ? " within the range of float64" : "");
    }
    return value;
}

std::optional<int64_t> AsInteger(std::string_view text) {
    int64_t value = 0;
    return ReadAll(text, value) == std::errc{} ? std::optional(value) : std::nullopt;
}

int64_t ParseCount(std::string_view argument, std::string_view text, int64_t most) {
    double value = 0;
    if (ReadAll(text, value) != std::errc{} || value != std::trunc(value) || value < 0 ||
        value > static_cast<double>(most)) {
        throw UsageError("{} is '{}', but must be a whole number from 0 to {}", argument, text, most);
    }
    return static_cast<int64_t>(value);
}

Shape ParseShape(std::string_view text) {
    Shape shape;
    for (std::string_view rest = Trim(text, " ()[]"); !rest.empty();) {
        const size_t end = std::min(rest.find_first_of(",x"), rest.size());
        int64_t length = 0;
        if (ReadAll(Trim(rest.substr(0, end), " "), length) != std::errc{} || length < 0) {
            throw UsageError("--shape is '{}', but must be lengths of at least 0, such as 2,3", text);
        }
        shape.push_back(length);
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return shape;
}

}  // namespace foothill::cli
