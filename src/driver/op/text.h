// Names, and what source files say before they are compiled.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace foothill::driver::op {

/// The vendor's rule: Conv2DCustom is conv2_d_custom, and GRUCell is gru_cell.
std::string SnakeCase(std::string_view type);
/// negative_slope is NegativeSlope.
std::string CamelCase(std::string_view name);
std::string UpperCase(std::string_view text);
/// Whether the names differ only in case and underscores.
bool SameName(std::string_view a, std::string_view b);

/// As a C++ string literal.
std::string Quoted(std::string_view text);
std::string Join(const std::vector<std::string>& items, std::string_view separator = ", ");
std::vector<std::string> Split(std::string_view text, char separator);

using Words = std::set<std::string, std::less<>>;

/// The identifiers and literals of a source file, with those in directives and without those in comments.
Words WordsOf(std::string_view source);
/// The first argument of each use of a macro.
std::vector<std::string> FirstArguments(std::string_view source, std::string_view macro);

}  // namespace foothill::driver::op
