// The sources of a project, sorted by where they lie and what they say.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "driver/op/cmake_hints.h"
#include "driver/op/families.h"
#include "driver/op/text.h"

namespace foothill::driver::op {

namespace fs = std::filesystem;

enum class Role : uint8_t { HOST, API, KERNEL, GRAPH, EXAMPLE };

struct Source {
    [[nodiscard]] bool IsHeader() const;
    /// Whether it lies in the subfolder of another architecture.
    [[nodiscard]] bool IsForeignTo(const Family& family) const {
        return !archFolder.empty() && archFolder != family.archFolder;
    }

    fs::path path;
    Role role;
    std::string archFolder;
    Words words;
    /// What it adds with OP_ADD.
    std::vector<std::string> operators;
};

/// The parent of an op_host, with one operator or several.
struct OperatorFolder {
    [[nodiscard]] bool Defines(std::string_view type) const;
    /// Whether a source with that role has the word.
    [[nodiscard]] bool Says(Role role, std::string_view word) const;
    /// The files to compile for an architecture; for EXAMPLE, the aclnn examples.
    [[nodiscard]] std::vector<const Source*> Units(Role role, const Family& family) const;
    /// Where the project's own build would look for its headers.
    [[nodiscard]] std::vector<fs::path> IncludeFolders(Role role, const Family& family) const;

    fs::path path;
    std::vector<Source> sources;
    CMakeHints hints;
};

/// The folders at or below `root` that define operators. Throws if there is none.
std::vector<OperatorFolder> FindOperatorFolders(const fs::path& root);

}  // namespace foothill::driver::op
