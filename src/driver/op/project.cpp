#include "driver/op/project.h"

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>

#include "driver/host.h"

namespace foothill::driver::op {
namespace {

bool IsCode(const fs::path& path) { return Words{".cpp", ".cc", ".cxx", ".asc"}.contains(path.extension().string()); }

bool IsHeaderFile(const fs::path& path) { return Words{".h", ".hpp", ".inc"}.contains(path.extension().string()); }

bool IsArchFolder(std::string_view name) {
    return name.size() == 6 && name.starts_with("arch") && name.find_first_not_of("0123456789", 4) == std::string::npos;
}

/// Folders with no part in an operator library: tests, build output, and plug-ins for other frameworks.
bool IsPassedOver(const fs::path& folder) {
    const std::string name = folder.filename();
    const Words names = {"build", "build_out", "cmake", "framework",   "fusion_pass",     "op_kernel_aicpu",
                         "test",  "tests",     "docs",  "third_party", "torch_extension", "scripts"};
    return name.starts_with('.') || names.contains(name) || fs::exists(folder / "CMakeCache.txt");
}

std::optional<Role> RoleOfFolder(const std::string& name) {
    static const std::map<std::string, Role> ROLES = {{"op_host", Role::HOST},
                                                      {"op_api", Role::API},
                                                      {"op_kernel", Role::KERNEL},
                                                      {"op_graph", Role::GRAPH},
                                                      {"examples", Role::EXAMPLE}};
    const auto found = ROLES.find(name);
    return found == ROLES.end() ? std::nullopt : std::optional(found->second);
}

bool HasAny(const Words& words, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(wanted, [&](std::string_view word) { return words.contains(word); });
}

bool RegistersTiling(const Source& source) { return HasAny(source.words, {"IMPL_OP_OPTILING", "SetTiling"}); }

/// For a file in none of the usual folders.
std::optional<Role> RoleOfText(const Source& source) {
    if (source.words.contains("main")) {
        return std::nullopt;
    }
    if (HasAny(source.words, {"OP_ADD", "IMPL_OP", "TilingContext", "InferShapeContext"})) {
        return Role::HOST;
    }
    return HasAny(source.words, {"__global__", "__aicore__"}) ? std::optional(Role::KERNEL) : std::nullopt;
}

void AddSource(OperatorFolder& folder, const fs::path& path, std::optional<Role> role, const std::string& archFolder) {
    const std::string text = ReadFile(path);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw std::runtime_error(path.string() + " is in UTF-16, which compilers do not read; save it as UTF-8");
    }
    Source source = {path, Role::HOST, archFolder, WordsOf(text), FirstArguments(text, "OP_ADD")};
    if (role == Role::HOST && path.filename().string().starts_with("aclnn_")) {
        role = Role::API;
    }
    if (role || (role = RoleOfText(source))) {
        source.role = *role;
        folder.sources.push_back(std::move(source));
    }
}

/// Some repositories list each file for a target, which may lie in a shared folder, and keep others that they never
/// build.
void FollowListedSources(OperatorFolder& folder) {
    const CMakeHints& hints = folder.hints;
    for (const ListedSource& listed : hints.sources) {
        if (listed.target == "optiling" && IsCode(listed.path) &&
            std::ranges::count(folder.sources, listed.path, &Source::path) == 0) {
            AddSource(folder, listed.path, Role::HOST, "");
        }
        const auto source = std::ranges::find(folder.sources, listed.path, &Source::path);
        if (source == folder.sources.end()) {
            continue;
        }
        if (listed.target == "opapi") {
            source->role = Role::API;
        }
        // A macro from a shared header may hide OP_ADD.
        if (listed.target.starts_with("op_host_aclnn") && !source->words.contains("OpDef") &&
            hints.kernels.size() == 1 && !hints.kernels[0].type.empty()) {
            source->operators = {hints.kernels[0].type};
        }
    }
    std::erase_if(folder.sources, [&](const Source& source) {
        return hints.ListsEverySource() && (source.role == Role::HOST || source.role == Role::API) &&
               !source.IsHeader() && source.operators.empty() &&
               std::ranges::count(hints.sources, source.path, &ListedSource::path) == 0;
    });
}

/// The headers that a repository's operators share.
std::vector<fs::path> SharedHeaders(const fs::path& operatorFolder) {
    std::vector<fs::path> folders;
    for (const fs::path& above : Surroundings(operatorFolder)) {
        folders.insert(folders.end(), {above / "common/inc", above / "common/include", above / "utils/inc"});
    }
    return folders;
}

/// The shared headers of ops-math need more of CANN than Foothill has, so it has its own in their place.
bool IsReplaced(const fs::path& headers) {
    return fs::is_directory(headers / "op_host") && fs::is_directory(headers / "../../math");
}

/// The code behind common/include/tiling_base, which such a repository links to every operator.
void AddSharedTiling(OperatorFolder& folder) {
    for (const fs::path& above : Surroundings(folder.path)) {
        std::error_code absent;
        const std::set<fs::path> files(fs::directory_iterator(above / "common/src/tiling_base", absent), {});
        for (const fs::path& file : files) {
            if (IsCode(file) && fs::is_directory(above / "common/include/tiling_base") &&
                std::ranges::count(folder.sources, file, &Source::path) == 0) {
                AddSource(folder, file, Role::HOST, "");
            }
        }
    }
}

class Scanner {
public:
    std::vector<OperatorFolder> Scan(const fs::path& root) {
        ScanOperatorFolder(root);
        return std::move(found_);
    }

private:
    void ScanOperatorFolder(const fs::path& path) {
        OperatorFolder folder;
        folder.path = path;
        Walk(folder, path, std::nullopt, "");
        FollowListedSources(folder);
        AddSharedTiling(folder);
        if (std::ranges::any_of(folder.sources, [](const Source& source) { return !source.operators.empty(); })) {
            found_.push_back(std::move(folder));
        }
    }

    void Walk(OperatorFolder& folder, const fs::path& place, std::optional<Role> role, const std::string& archFolder) {
        const std::set<fs::path> entries(fs::directory_iterator(place), fs::directory_iterator{});
        for (const fs::path& path : entries) {
            const std::string name = path.filename();
            if (!fs::is_directory(path)) {
                ReadOne(folder, path, role, archFolder);
            } else if (IsPassedOver(path) || !visited_.insert(fs::canonical(path)).second) {
                continue;
            } else if (!role && fs::is_directory(path / "op_host")) {
                ScanOperatorFolder(path);
            } else if (role != Role::EXAMPLE || !fs::is_directory(path / "op_host")) {
                const std::optional<Role> inner = RoleOfFolder(name);
                Walk(folder, path, inner ? inner : role, IsArchFolder(name) ? name : archFolder);
            }
        }
    }

    static void ReadOne(OperatorFolder& folder, const fs::path& path, std::optional<Role> role,
                        const std::string& archFolder) {
        if (path.filename().string().starts_with('.')) {
            return;
        }
        if (path.filename() == "CMakeLists.txt" && role != Role::EXAMPLE) {
            folder.hints.Read(path);
        } else if (IsCode(path) || IsHeaderFile(path)) {
            AddSource(folder, path, role, archFolder);
        }
    }

    std::vector<OperatorFolder> found_;
    std::set<fs::path> visited_;
};

/// A client of the aclnn interface, as opposed to one that builds a graph.
bool IsAclnnExample(const Source& source) {
    return source.words.contains("main") &&
           std::ranges::any_of(source.words, [](const std::string& word) { return word.starts_with("aclnn"); });
}

}  // namespace

bool Source::IsHeader() const { return IsHeaderFile(path); }

bool OperatorFolder::Defines(std::string_view type) const {
    return std::ranges::any_of(sources, [&](const Source& source) {
        return std::ranges::any_of(source.operators, [&](const std::string& name) { return SameName(name, type); });
    });
}

bool OperatorFolder::Says(Role role, std::string_view word) const {
    return std::ranges::any_of(
        sources, [&](const Source& source) { return source.role == role && source.words.contains(word); });
}

std::vector<const Source*> OperatorFolder::Units(Role role, const Family& family) const {
    std::vector<const Source*> own;
    std::vector<const Source*> foreign;
    for (const Source& source : sources) {
        if (source.role == role && !source.IsHeader() && (role != Role::EXAMPLE || IsAclnnExample(source))) {
            (source.IsForeignTo(family) ? foreign : own).push_back(&source);
        }
    }
    // One architecture's folder may serve all.
    const auto tiles = [](const Source* source) { return RegistersTiling(*source); };
    if (own.empty() || (role == Role::HOST && std::ranges::none_of(own, tiles))) {
        std::ranges::copy_if(foreign, std::back_inserter(own),
                             [&](const Source* source) { return source->archFolder == foreign[0]->archFolder; });
    }
    return own;
}

std::vector<fs::path> OperatorFolder::IncludeFolders(Role role, const Family& family) const {
    std::vector<fs::path> folders;
    const auto add = [&](const fs::path& folder) {
        std::error_code unreadable;
        if (fs::is_directory(folder, unreadable) && !IsReplaced(folder) &&
            std::ranges::find(folders, folder) == folders.end()) {
            folders.push_back(folder);
        }
    };
    if (role == Role::API || role == Role::EXAMPLE) {
        add(path / "op_api");
        add(path / "op_host/op_api");
    }
    for (const char* side : {role == Role::KERNEL ? "op_kernel" : "op_host", "op_kernel"}) {
        add(path / side);
        add(path / side / family.archFolder);
    }
    add(path);
    // In a repository of operators, a file may spell one of its neighbours from a folder far above.
    for (fs::path above = path.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        const std::string start = '"' + path.lexically_relative(above).string() + '/';
        if (std::ranges::any_of(sources, [&](const Source& source) {
                const auto next = source.words.lower_bound(start);
                return next != source.words.end() && next->starts_with(start);
            })) {
            add(above);
        }
    }
    if (role != Role::KERNEL) {
        std::ranges::for_each(hints.includeFolders, add);
    }
    std::ranges::for_each(SharedHeaders(path), add);
    return folders;
}

std::vector<OperatorFolder> FindOperatorFolders(const fs::path& root) {
    if (!fs::is_directory(root)) {
        throw std::runtime_error(root.string() + (fs::exists(root) ? " is not a folder" : " does not exist"));
    }
    std::vector<OperatorFolder> folders = Scanner().Scan(fs::canonical(root));
    if (folders.empty()) {
        throw std::runtime_error(root.string() + " defines no operator: no source file in it has OP_ADD");
    }
    return folders;
}

}  // namespace foothill::driver::op
