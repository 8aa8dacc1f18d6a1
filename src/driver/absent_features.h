// What the chip and its toolkit have and Foothill lacks, by the words that give each away.
#pragma once

#include <string_view>

namespace foothill::driver {

// Each of these returns the feature in the words of a message, or null.

/// For a keyword of the chip's compiler.
const char* FeatureOfKeyword(std::string_view word);
/// For a name from the vendor's libraries, which a program may also have taken for something of its own.
const char* FeatureOfName(std::string_view word);
/// For a header, as an `#include` spells it.
const char* FeatureOfHeader(std::string_view path);

}  // namespace foothill::driver
