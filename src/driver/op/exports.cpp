#include "driver/op/exports.h"

#include <fmt/core.h>

#include "driver/declarations.h"
#include "driver/op/text.h"

namespace foothill::driver::op {

std::string ExportsSource(const std::map<std::string, std::string>& headers, const Details& details) {
    constexpr std::string_view SUFFIX = "GetWorkspaceSize";
    std::string source = "#include \"foothill/exports.h\"\n";
    Words seen;
    for (const auto& [header, text] : headers) {
        source += fmt::format("#include \"{}\"\n", header);
        const Tokens tokens(text);
        for (size_t index = 1; index < tokens.Size(); ++index) {
            const std::string_view function = tokens[index].text;
            if (!function.starts_with("aclnn") || !function.ends_with(SUFFIX) || !tokens.Is(index + 1, "(") ||
                !seen.emplace(function).second) {
                continue;
            }
            std::vector<std::string> names;
            for (const Parameter& parameter : ReadParameters(tokens, index + 1, tokens[index + 1].partner)) {
                names.push_back(Quoted(tokens[parameter.name].text));
            }
            const std::string name(function.substr(0, function.size() - SUFFIX.size()));
            const std::string members = fmt::format(R"("operator": "{}", "names": [{}], "details": {{{}}})", name,
                                                    Join(names), details.contains(name) ? details.at(name) : "");
            source +=
                fmt::format("static const bool EXPORTED_{0} = foothill::exports::AddFunction<decltype({0})>({1});\n",
                            function, Quoted(members));
        }
    }
    return source + "template <typename T>\nvoid foothill::exports::AddFields(std::string&) {}\n";
}

}  // namespace foothill::driver::op
