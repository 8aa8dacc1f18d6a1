#include "driver/op/starter.h"

#include <fmt/core.h>

#include <algorithm>

#include "driver/home.h"
#include "driver/op/steps.h"
#include "driver/op/text.h"

namespace foothill::driver::op {
namespace {

std::string Renamed(std::string_view text, const std::string& type) {
    const std::pair<std::string_view, std::string> names[] = {{"MyOperator", type}, {"my_operator", SnakeCase(type)}};
    std::string renamed;
    while (!text.empty()) {
        const auto* name = std::ranges::find_if(names, [&](const auto& one) { return text.starts_with(one.first); });
        renamed += name == std::end(names) ? text.substr(0, 1) : name->second;
        text.remove_prefix(name == std::end(names) ? 1 : name->first.size());
    }
    return renamed;
}

}  // namespace

fs::path WriteStarter(const std::string& name, fs::path folder) {
    const std::string type = CamelCase(name);
    if (type.empty() || type[0] < 'A' ||
        UpperCase(type).find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") != std::string::npos) {
        throw std::runtime_error(
            fmt::format("'{}' is no name for an operator: use letters and digits, as in LeakyRelu "
                        "or leaky_relu",
                        name));
    }
    const Words keywords = {"and",    "case",     "class", "const",  "default", "delete", "do",
                            "double", "float",    "for",   "if",     "int",     "main",   "new",
                            "not",    "operator", "or",    "switch", "union",   "while",  "xor"};
    if (keywords.contains(SnakeCase(type))) {
        throw std::runtime_error(
            fmt::format("C++ does not let a kernel be named {}; try {}Custom", SnakeCase(type), type));
    }
    if (folder.empty()) {
        folder = SnakeCase(type);
    }
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        throw std::runtime_error(folder.string() + " exists already");
    }
    const fs::path model = SharedFolder() / "starter";
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(model)) {
        const std::string path = file.path().lexically_relative(model);
        if (file.is_regular_file() && !path.starts_with("build_out")) {
            UpdateFile(folder / Renamed(path, type), Renamed(ReadFile(file), type));
        }
    }
    return folder;
}

}  // namespace foothill::driver::op
