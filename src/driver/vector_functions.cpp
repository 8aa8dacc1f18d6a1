// What dav-3510's compiler knows about a vector function, and a header cannot: where it ends, and its loops.
#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "driver/passes.h"

namespace foothill::driver {
namespace {

constexpr size_t HARDWARE_LOOPS = 4;

/// The variable that a `for` starts by setting; empty if it sets none.
std::string_view VariableOf(const Tokens& tokens, size_t open) {
    for (size_t index = open + 1; !tokens.IsEnd(index) && !tokens.IsOneOf(index, {";", ")"});
         index = tokens.After(index)) {
        if (tokens.IsWord(index) && tokens.IsOneOf(index + 1, {"=", "{", "("})) {
            return tokens[index].text;
        }
    }
    return {};
}

/// The innermost first, as far as each loop has a variable that can be named at `inside`.
std::vector<std::string_view> LoopVariables(const Tokens& tokens, size_t inside) {
    std::vector<std::string_view> variables;
    for (size_t index = inside - 1; !tokens.IsEnd(index) && variables.size() < HARDWARE_LOOPS; --index) {
        if (tokens.IsOneOf(index, {";", "}"})) {
            // What comes before is another statement of the same block.
            index = tokens[index + 1].parent + 1;
        } else if (tokens.IsOneOf(index, {"while", "do"})) {
            break;
        } else if (tokens.Is(index, ")") && tokens[index].partner != 0) {
            index = tokens[index].partner;
            if (!tokens.Is(index - 1, "for")) {
                continue;
            }
            const std::string_view variable = VariableOf(tokens, index);
            if (variable.empty() || std::ranges::count(variables, variable) != 0) {
                break;
            }
            variables.push_back(variable);
        }
    }
    return variables;
}

}  // namespace

void RewriteVectorFunction(Editor& editor, size_t qualifier) {
    editor.Erase(qualifier, qualifier + 1);
    if (const size_t open = FindBody(editor.GetTokens(), qualifier)) {
        editor.InsertAfter(open, " const ::foothill::reg::FunctionScope foothillFunction; ");
    }
}

void RewriteLoopVariables(Editor& editor, size_t placeholder) {
    const std::vector<std::string_view> variables = LoopVariables(editor.GetTokens(), placeholder);
    std::string indices;
    for (const std::string_view variable : variables) {
        indices += fmt::format("static_cast<uint32_t>({}), ", variable);
    }
    editor.Replace(placeholder, fmt::format("::foothill::c_api::Loops{{{}, {{{}}}}}", variables.size(), indices));
}

}  // namespace foothill::driver
