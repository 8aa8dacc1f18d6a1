// The command line of foothill-cc, sorted by the step that needs each part.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "driver/host.h"
#include "driver/rewrite.h"

namespace foothill::driver {

/// The last step to take. Where several are asked for, the earliest wins.
enum class Goal : uint8_t {
    HELP,
    VERSION,
    CHIPS,
    PRECOMPILE,
    DEPENDENCIES,
    PREPROCESS,
    SYNTAX,
    ASSEMBLY,
    OBJECT,
    ARCHIVE,
    LINK
};

enum class InputKind : uint8_t { ASCEND_C, CXX, C, FOR_LINKER };

struct Input {
    InputKind kind;
    std::string text;

    [[nodiscard]] bool IsSource() const { return kind != InputKind::FOR_LINKER; }
};

struct Options {
    Goal goal = Goal::LINK;
    Target target;
    std::string output;
    /// See WriteLaunchHeaders.
    std::string launcherList;
    /// Files and linker options, whose order matters.
    std::vector<Input> inputs;
    CommandLine preprocessorFlags;
    CommandLine generalFlags;
    bool verbose = false;
};

/// Splits at white space, and honours quotes and backslashes, as g++ does in a response file.
CommandLine SplitWords(std::string_view text);
InputKind KindOfFile(const std::filesystem::path& path);
/// Throws for a command line that is wrong, or asks for what Foothill lacks.
Options ParseOptions(const CommandLine& arguments);

}  // namespace foothill::driver
