// The older launch convention: a kernel `k` gets a function `aclrtlaunch_k` for host code that a plain compiler builds.
// That code does not know the kernel's types, so pointers pass as `void*`, and a class by its address.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "driver/declarations.h"
#include "driver/passes.h"

namespace foothill::driver {
namespace {

constexpr int MAX_ALIAS_DEPTH = 16;

void AppendItem(std::string& list, std::string_view item) { list.append(list.empty() ? "" : ", ").append(item); }

struct TemplateHead {
    std::string declaration;  ///< `template <typename T>`, without default arguments.
    std::string arguments;    ///< `<T>`.
    std::set<std::string_view> names;
    bool usable = true;
};

TemplateHead ReadTemplateHead(const Tokens& tokens, const Declaration& kernel) {
    TemplateHead head;
    if (kernel.templateEnd == 0) {
        return head;
    }
    const size_t open = FindIn(tokens, {kernel.first, kernel.templateEnd}, {"<"});
    for (const auto& [type, name] : ReadParameters(tokens, open, kernel.templateEnd)) {
        head.usable &= name != 0 && FindIn(tokens, type, {"."}) == 0;
        AppendItem(head.declaration, tokens.Spell(type.first, name + 1));
        AppendItem(head.arguments, tokens[name].text);
        head.names.insert(tokens[name].text);
    }
    // The header declares it in the global namespace, and a specialisation needs none of its own.
    head.usable &= !head.names.empty() && tokens[kernel.first].parent == 0;
    head.declaration = "template <" + head.declaration + "> ";
    head.arguments = '<' + head.arguments + '>';
    return head;
}

class LauncherWriter {
public:
    LauncherWriter(Editor& editor, const Target& target)
        : editor_(editor), tokens_(editor.GetTokens()), target_(target) {}

    std::vector<Launcher> Write() {
        for (const Declaration& declaration : NamespaceDeclarations(tokens_)) {
            if (declaration.parameters == 0) {
                types_.emplace(tokens_[declaration.name].text, declaration);
            } else if (declaration.body != 0 && Has(declaration, {"__global__"})) {
                const std::vector<Parameter> parameters =
                    ReadParameters(tokens_, declaration.parameters, tokens_[declaration.parameters].partner);
                SplitWorkspace(declaration, parameters);
                AddLauncher(declaration, parameters);
            }
        }
        return launchers_;
    }

private:
    [[nodiscard]] bool Has(const Declaration& declaration, std::initializer_list<std::string_view> words) const {
        return FindIn(tokens_, {declaration.first, declaration.name}, words) != 0;
    }

    /// What stands for a type in the host's header.
    [[nodiscard]] std::string HostType(TokenRange type, const TemplateHead& head, int depth = 0) const {
        if (const size_t star = FindIn(tokens_, type, {"*"})) {
            return FindIn(tokens_, {type.first, star}, {"const"}) != 0 ? "const void*" : "void*";
        }
        std::string words;
        size_t other = 0;
        for (size_t index = type.first; index < type.end; ++index) {
            if (IsArithmetic(tokens_, index) || head.names.contains(tokens_[index].text)) {
                words.append(words.empty() ? "" : " ").append(tokens_[index].text);
            } else if (!IsQualifier(tokens_, index)) {
                other = index;
            }
        }
        if (other == 0) {
            return words;
        }
        if (const auto found = types_.find(tokens_[other].text); found != types_.end() && depth < MAX_ALIAS_DEPTH) {
            const Declaration& named = found->second;
            if (Has(named, {"enum"})) {
                return "int64_t";
            }
            if (named.members == 0 && Has(named, {"typedef"})) {
                return HostType({named.first + 1, named.name}, {}, depth + 1);
            }
            if (Has(named, {"using"})) {
                return HostType({named.name + 2, named.end - 1}, {}, depth + 1);
            }
        }
        return "const void*";
    }

    void SplitWorkspace(const Declaration& kernel, const std::vector<Parameter>& parameters) {
        if (!target_.hasWorkspace) {
            return;
        }
        const size_t fromEnd = target_.hasTiling ? 2 : 1;
        const Parameter* workspace = parameters.size() < fromEnd ? nullptr : &parameters[parameters.size() - fromEnd];
        if (workspace == nullptr || !HostType(workspace->type, {}).ends_with('*')) {
            editor_.Error(kernel.name,
                          fmt::format("with HAVE_WORKSPACE{}, the {} parameter of kernel {} must be a "
                                      "pointer to its workspace",
                                      target_.hasTiling ? " and HAVE_TILING" : "",
                                      target_.hasTiling ? "last but one" : "last", tokens_[kernel.name].text));
        } else if (workspace->name != 0) {
            editor_.InsertAfter(kernel.body,
                                fmt::format("::foothill::launch::SplitWorkspace({});", tokens_[workspace->name].text));
        }
    }

    void AddLauncher(const Declaration& kernel, const std::vector<Parameter>& parameters) {
        const std::string name(tokens_[kernel.name].text);
        const TemplateHead head = ReadTemplateHead(tokens_, kernel);
        const TokenRange list = {kernel.parameters + 1, tokens_[kernel.parameters].partner};
        if (!head.usable || Has(kernel, {"static", "inline", "::"}) || FindIn(tokens_, list, {"&", "[", "."}) != 0 ||
            std::ranges::count(launchers_, name, &Launcher::kernel) != 0) {
            return;
        }

        std::string hostParameters = "uint32_t blockDim, void* stream";
        std::string arguments = "blockDim, stream";
        int position = 0;
        for (const Parameter& parameter : parameters) {
            const std::string argument = fmt::format("{}_{}", tokens_[parameter.name].text, ++position);
            AppendItem(hostParameters, HostType(parameter.type, head) + ' ' + argument);
            AppendItem(arguments, argument);
        }
        const std::string linkage = kernel.templateEnd == 0 ? "extern \"C\" " : head.declaration;
        const std::string signature = fmt::format("uint32_t aclrtlaunch_{}({})", name, hostParameters);
        launchers_.push_back({.kernel = name, .declaration = linkage + signature + ';'});

        const std::string exported = linkage + R"(__attribute__((visibility("default"))) )" + signature;
        if (kernel.templateEnd != 0) {
            // Each instance of the kernel brings its launcher with it.
            editor_.InsertBefore(kernel.first, exported + "; ");
            editor_.InsertAfter(kernel.body, fmt::format("__attribute__((used)) static auto* const foothillLauncher = "
                                                         "&aclrtlaunch_{}{};",
                                                         name, head.arguments));
        }
        editor_.InsertAfter(
            kernel.end - 1,
            fmt::format(
                " {} {{ return ::foothill::launch::LaunchFromHost(static_cast<void (*)({})>({}{}), \"{}\", {}); }}",
                exported, SpellTypes(tokens_, parameters), name, head.arguments, name, arguments));
    }

    Editor& editor_;
    const Tokens& tokens_;
    const Target& target_;
    std::map<std::string_view, Declaration> types_;
    std::vector<Launcher> launchers_;
};

}  // namespace

std::vector<Launcher> AddLaunchers(Editor& editor, const Target& target) {
    return LauncherWriter(editor, target).Write();
}

}  // namespace foothill::driver
