#include "driver/op/cmake_hints.h"

#include <algorithm>
#include <map>
#include <optional>

#include "driver/host.h"
#include "driver/op/text.h"
#include "driver/options.h"

namespace foothill::driver::op {
namespace {

namespace fs = std::filesystem;

/// A variable at the start is taken for the nearest folder from which the rest leads somewhere. Those of CANN's own
/// folders are passed over, as are paths with further variables.
std::optional<fs::path> Locate(const std::string& word, const fs::path& here) {
    const size_t end = word.starts_with("${") ? word.find('}') : std::string::npos;
    const std::string variable = end == std::string::npos ? "CMAKE_CURRENT_SOURCE_DIR" : word.substr(2, end - 2);
    const std::string rest = end == std::string::npos ? word : '.' + word.substr(end + 1);
    if (variable.starts_with("ASCEND_") || rest.find('$') != std::string::npos) {
        return std::nullopt;
    }
    for (const fs::path& folder : variable.starts_with("CMAKE_CURRENT_") ? std::vector{here} : Surroundings(here)) {
        const fs::path path = (variable.find("COMMON") == std::string::npos ? folder : folder / "common") / rest;
        if (std::error_code unreadable; fs::exists(path, unreadable)) {
            return fs::canonical(path);
        }
    }
    return std::nullopt;
}

/// The values after each keyword. Those before the first are under "".
using Keyworded = std::map<std::string, std::vector<std::string>>;

Keyworded ByKeyword(std::string_view text) {
    const Words keywords = {"ACLNNTYPE",  "AUTO_SYNC",   "COMPUTE_UNIT", "COMPUTE_UNITS", "IMPL_MODE",     "KERNEL_DIR",
                            "KERNEL_SRC", "KERNEL_FILE", "OPTIONS",      "OP_TYPE",       "SIMPLIFIED_KEY"};
    Keyworded arguments;
    std::string keyword;
    for (const std::string& word : SplitWords(text)) {
        if (keywords.contains(word)) {
            keyword = word;
        } else if (word.find('$') == std::string::npos || word.starts_with("-I")) {
            arguments[keyword].push_back(word);
        }
    }
    return arguments;
}

std::string First(Keyworded& arguments, const std::string& keyword) {
    return arguments[keyword].empty() ? "" : arguments[keyword].front();
}

KernelHint HintOf(Keyworded arguments, bool namesOperatorLast, const fs::path& here) {
    KernelHint hint;
    hint.type = namesOperatorLast && !arguments[""].empty() ? arguments[""].back() : First(arguments, "OP_TYPE");
    if (hint.type == "ALL") {
        hint.type.clear();
    }
    hint.families = arguments["COMPUTE_UNIT"];
    Append(hint.families, arguments["COMPUTE_UNITS"]);
    hint.file = First(arguments, "KERNEL_SRC") + First(arguments, "KERNEL_FILE");
    if (const std::string folder = First(arguments, "KERNEL_DIR"); !folder.empty() && !hint.file.empty()) {
        hint.file = folder + '/' + hint.file;
    }
    hint.autoSync = !Words{"FALSE", "OFF", "0"}.contains(UpperCase(First(arguments, "AUTO_SYNC")));
    for (const std::string& option : arguments["OPTIONS"]) {
        hint.autoSync = hint.autoSync && option != "--cce-auto-sync=off";
        if (option.starts_with("-D")) {
            hint.flags.push_back(option);
        } else if (const auto folder = option.starts_with("-I") ? Locate(option.substr(2), here) : std::nullopt) {
            hint.flags.push_back("-I" + folder->string());
        }
    }
    return hint;
}

/// target_sources or target_include_directories. Their keywords are the names of no files.
void ReadPaths(CMakeHints& hints, bool areSources, const CommandLine& words, const fs::path& here) {
    for (size_t index = 1; index < words.size(); ++index) {
        const std::optional<fs::path> path = Locate(words[index], here);
        if (path && !areSources) {
            hints.includeFolders.push_back(*path);
        } else if (path) {
            hints.sources.push_back({words[0], *path});
            if (words[0] == "op_host_aclnnInner" || words[0] == "op_host_aclnnExc") {
                hints.aclnnType = words[0].ends_with("Inner") ? "aclnn_inner" : "aclnn_exclude";
            }
        }
    }
}

}  // namespace

std::vector<fs::path> Surroundings(fs::path folder) {
    constexpr size_t MOST = 6;
    std::vector<fs::path> folders;
    for (; folders.size() < MOST && folder.has_relative_path(); folder = folder.parent_path()) {
        folders.push_back(folder);
        if (std::error_code unreadable; fs::exists(folder / ".git", unreadable)) {
            break;
        }
    }
    return folders;
}

bool CMakeHints::ListsEverySource() const {
    return !collectsSources && std::ranges::count(sources, "optiling", &ListedSource::target) != 0;
}

bool KernelHint::AppliesTo(std::string_view operatorType, std::string_view family) const {
    const auto isFamily = [&](const std::string& name) { return SameName(name, family); };
    return (type.empty() || SameName(type, operatorType)) &&
           (families.empty() || std::ranges::any_of(families, isFamily));
}

void CMakeHints::Read(const fs::path& listFile) {
    const fs::path here = listFile.parent_path();
    std::string code;
    for (const std::string& line : Split(ReadFile(listFile), '\n')) {
        code += line.substr(0, line.find('#')) + ' ';
    }
    for (const std::string& call : Split(code, ')')) {
        const size_t open = call.find('(');
        const CommandLine before = SplitWords(std::string_view(call).substr(0, open));
        if (open == std::string::npos || before.empty()) {
            continue;
        }
        const std::string& command = before.back();
        const std::string text = call.substr(open + 1);
        Keyworded arguments = ByKeyword(text);
        collectsSources = collectsSources || command.ends_with("_modules_sources") ||
                          command == "aux_source_directory" || First(arguments, "").starts_with("GLOB");
        if (command.ends_with("_modules_sources") && aclnnType.empty()) {
            aclnnType = First(arguments, "ACLNNTYPE");
        } else if (command == "add_kernel_sources" || command == "npu_op_kernel_sources") {
            kernels.push_back(HintOf(arguments, false, here));
        } else if (command == "add_ops_compile_options" || command == "npu_op_kernel_options") {
            kernels.push_back(HintOf(arguments, true, here));
        } else if (command == "target_sources" || command == "target_include_directories") {
            ReadPaths(*this, command == "target_sources", SplitWords(text), here);
        }
    }
}

}  // namespace foothill::driver::op
