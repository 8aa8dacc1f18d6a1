#include "driver/op/cmake_hints.h"

#include <algorithm>
#include <map>

#include "driver/op/text.h"
#include "driver/options.h"

namespace foothill::driver::op {
namespace {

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
        } else if (word.find('$') == std::string::npos) {
            arguments[keyword].push_back(word);
        }
    }
    return arguments;
}

std::string First(Keyworded& arguments, const std::string& keyword) {
    return arguments[keyword].empty() ? "" : arguments[keyword].front();
}

KernelHint HintOf(Keyworded arguments, bool namesOperatorLast) {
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
            hint.macros.push_back(option);
        }
    }
    return hint;
}

}  // namespace

bool KernelHint::AppliesTo(std::string_view operatorType, std::string_view family) const {
    const auto isFamily = [&](const std::string& name) { return SameName(name, family); };
    return (type.empty() || SameName(type, operatorType)) &&
           (families.empty() || std::ranges::any_of(families, isFamily));
}

void CMakeHints::Read(std::string_view listFile) {
    std::string code;
    for (const std::string& line : Split(listFile, '\n')) {
        code += line.substr(0, line.find('#')) + ' ';
    }
    for (const std::string& call : Split(code, ')')) {
        const size_t open = call.find('(');
        const CommandLine before = SplitWords(std::string_view(call).substr(0, open));
        if (open == std::string::npos || before.empty()) {
            continue;
        }
        const std::string& command = before.back();
        Keyworded arguments = ByKeyword(std::string_view(call).substr(open + 1));
        if (command.ends_with("_modules_sources") && aclnnType.empty()) {
            aclnnType = First(arguments, "ACLNNTYPE");
        } else if (command == "add_kernel_sources" || command == "npu_op_kernel_sources") {
            kernels.push_back(HintOf(arguments, false));
        } else if (command == "add_ops_compile_options" || command == "npu_op_kernel_options") {
            kernels.push_back(HintOf(arguments, true));
        }
    }
}

}  // namespace foothill::driver::op
