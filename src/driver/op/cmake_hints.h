// What a project's CMake files say that its sources do not. They are read, not run: conditions are not evaluated, and
// variables only guessed at where they begin a path.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace foothill::driver::op {

/// A call of add_kernel_sources, npu_op_kernel_sources, npu_op_kernel_options or add_ops_compile_options.
struct KernelHint {
    [[nodiscard]] bool AppliesTo(std::string_view type, std::string_view family) const;

    std::string type;                   ///< Empty for every operator.
    std::vector<std::string> families;  ///< Empty for every family.
    std::string file;
    std::vector<std::string> flags;  ///< -D and -I.
    bool autoSync = true;
};

/// A file in a call of target_sources.
struct ListedSource {
    std::string target;
    std::filesystem::path path;
};

struct CMakeHints {
    void Read(const std::filesystem::path& listFile);
    /// Whether the host files that are not listed are left out of the project's own build.
    [[nodiscard]] bool ListsEverySource() const;

    /// aclnn, aclnn_inner or aclnn_exclude; empty if none is declared.
    std::string aclnnType;
    std::vector<KernelHint> kernels;
    std::vector<ListedSource> sources;
    std::vector<std::filesystem::path> includeFolders;
    bool collectsSources = false;  ///< Some call takes whatever files there are.
};

/// The folder and those above it that may belong to its repository, the nearest first.
std::vector<std::filesystem::path> Surroundings(std::filesystem::path folder);

}  // namespace foothill::driver::op
