// Names that the chip's compiler finds and g++ does not. Each is declared only for a file that seems to need it, so
// that it takes no name from any other.
#include <fmt/core.h>

#include <cctype>
#include <set>

#include "driver/declarations.h"
#include "driver/passes.h"

namespace foothill::driver {
namespace {

/// The parameter pack makes any other overload the better one.
std::string Extremum(std::string_view name) {
    return fmt::format(
        "template <class FoothillA, class FoothillB, class... FoothillNone> constexpr auto {}("
        "FoothillA a, FoothillB b, FoothillNone...) {{ return {} ? b : a; }} ",
        name, name == "min" ? "b < a" : "a < b");
}

/// In C++17, g++ looks `Add<float>(tensor)` up by its arguments only if it already sees some template of that name.
std::string Placeholder(std::string_view name) {
    return fmt::format("template <struct FoothillNever*> void {}(FoothillNever); ", name);
}

bool IsGlobal(const Tokens& tokens, const Declaration& declaration) {
    const size_t parent = tokens[declaration.first].parent;
    return parent == 0 || tokens.Is(parent - 2, "extern");
}

}  // namespace

void DeclareImplicitNames(Editor& editor) {
    const Tokens& tokens = editor.GetTokens();
    const std::vector<bool> inSystem = tokens.InSystemHeaders();
    std::set<std::string_view> templates;
    std::set<std::string_view> taken;
    for (const Declaration& declaration : NamespaceDeclarations(tokens)) {
        const std::string_view name = tokens[declaration.name].text;
        const bool isMember = declaration.parameters != 0 && tokens.Is(declaration.name - 1, "::");
        if (name.empty() || isMember) {
            continue;
        }
        if (!inSystem[declaration.name] || IsGlobal(tokens, declaration) || declaration.members != 0) {
            taken.insert(name);
        } else if (declaration.templateEnd != 0 && declaration.parameters != 0 &&
                   std::isupper(static_cast<unsigned char>(name[0])) != 0) {
            templates.insert(name);
        }
    }

    bool apiIsVisible = false;
    for (size_t index = 1; index < tokens.Size(); ++index) {
        const std::string_view word = tokens[index].text;
        if (inSystem[index] || !tokens.IsWord(index) || tokens.IsOneOf(index - 1, {"::", ".", "->", "template"})) {
            continue;
        }
        apiIsVisible |= word == "AscendC" && tokens.Is(index - 2, "using") && tokens.Is(index + 1, ";") &&
                        tokens[index].parent == 0;
        const bool extremum = tokens.IsOneOf(index, {"min", "max"}) && tokens.Is(index + 1, "(");
        const bool call = !apiIsVisible && tokens.Is(index + 1, "<") && templates.contains(word) &&
                          tokens.Is(AngleEnd(tokens, index + 1) + 1, "(");
        if ((extremum || call) && taken.insert(word).second) {
            editor.InsertBefore(1, extremum ? Extremum(word) : Placeholder(word));
        }
    }
}

}  // namespace foothill::driver
