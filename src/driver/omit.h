// Takes the code that needs a feature which Foothill lacks out of preprocessed source, so that the rest still works.
// A function keeps its signature, and fails by that feature's name when it is called. Any other declaration goes, and
// so in turn does what uses it.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace foothill::driver {

/// Keywords are sure. Names are evidence only once the compiler has missed one, as the program may declare them.
enum class Evidence : uint8_t { KEYWORDS, KEYWORDS_AND_NAMES };

struct AbsentUse {
    std::string location;
    std::string feature;  ///< With the word that gave it away: "Cube cores (Mmad)".

    /// In the form of a compiler's messages.
    [[nodiscard]] std::string Error(std::string_view more = "") const;
    [[nodiscard]] std::string Warning() const;
};

struct Omission {
    std::string text;
    /// The file's first use, or the one that leaves no program.
    std::optional<AbsentUse> use;
    bool fatal = false;
    /// The names of absent features that the file uses and does not seem to declare.
    std::set<std::string> suspects;
};

Omission OmitAbsentCode(std::string_view preprocessed, Evidence evidence);

}  // namespace foothill::driver
