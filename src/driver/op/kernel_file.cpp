#include "driver/op/kernel_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace foothill::driver::op {
namespace {

/// Of the kernel files that fit, the architecture's own comes first, and another's last.
template <typename Fits>
const Source* Best(const OperatorFolder& folder, const Family& family, Fits fits) {
    const auto rank = [&](const Source& source) {
        return source.IsForeignTo(family) ? 2 : static_cast<int>(source.archFolder.empty());
    };
    const Source* best = nullptr;
    for (const Source& source : folder.sources) {
        if (source.role == Role::KERNEL && !source.IsHeader() && fits(source) &&
            (best == nullptr || rank(source) < rank(*best))) {
            best = &source;
        }
    }
    return best;
}

}  // namespace

KernelFile FindKernelFile(const OperatorFolder& folder, const host::Definition& definition) {
    const Family& family = *FindFamily(definition.family);
    const std::string name = SnakeCase(definition.name);
    KernelFile kernel;
    kernel.entry = *definition.kernelEntry == '\0' ? name : definition.kernelEntry;
    for (const fs::path& include : folder.IncludeFolders(Role::KERNEL, family)) {
        kernel.flags.push_back("-I" + include.string());
    }

    std::vector<std::string> files = {name + ".cpp"};
    files.insert(family.arch == 3510 ? files.begin() : files.end(), name + "_apt.cpp");
    if (*definition.kernelFile != '\0') {
        files.insert(files.begin(), definition.kernelFile + std::string(".cpp"));
    }
    for (const KernelHint& hint : folder.hints.kernels) {
        if (hint.AppliesTo(definition.name, family.name)) {
            Append(kernel.flags, hint.flags);
            kernel.autoSync = kernel.autoSync && hint.autoSync;
            files.insert(files.begin(), hint.file.empty() ? 0 : 1, hint.file);
        }
    }

    const Source* found = nullptr;
    for (auto file = files.begin(); found == nullptr && file != files.end(); ++file) {
        found = Best(folder, family, [&](const Source& source) { return source.path.string().ends_with('/' + *file); });
    }
    if (found == nullptr) {
        found = Best(folder, family, [&](const Source& source) {
            const auto isEntry = [&](const std::string& word) { return SameName(word, kernel.entry); };
            return source.words.contains("__global__") && std::ranges::any_of(source.words, isEntry);
        });
    }
    if (found == nullptr) {
        throw std::runtime_error(fmt::format("{} has no kernel: {} is missing, and no other file there defines {}",
                                             definition.name, (folder.path / "op_kernel" / files[0]).string(),
                                             kernel.entry));
    }
    kernel.path = found->path;
    return kernel;
}

}  // namespace foothill::driver::op
