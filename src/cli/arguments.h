// The values that commands take. A bad one is a UsageError.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "cli/array.h"

namespace foothill::cli {

/// Decimal, with an optional sign and exponent, or inf or nan.
bool LooksLikeNumber(std::string_view text);
double ParseReal(std::string_view argument, std::string_view text);
/// Nothing unless the text is digits, with an optional sign, and within int64.
std::optional<int64_t> AsInteger(std::string_view text);
/// Takes 1e6 too. `most` must be below 2^53.
int64_t ParseCount(std::string_view argument, std::string_view text, int64_t most);
/// 2,3 or 2x3 or (2, 3); () is the shape of a scalar.
Shape ParseShape(std::string_view text);

}  // namespace foothill::cli
