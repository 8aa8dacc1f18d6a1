// `kernel<<<blocks, bytes, stream>>>(arguments)` becomes `(Configuration(blocks, bytes, stream), kernel(arguments))`.
#include "driver/passes.h"

namespace foothill::driver {
namespace {

bool IsTriple(const Tokens& tokens, size_t index, std::string_view bracket) {
    return tokens.Is(index, bracket) && tokens.Is(index + 1, bracket) && tokens.Is(index + 2, bracket);
}

bool IsName(const Tokens& tokens, size_t index) {
    return tokens.IsWord(index) && !tokens.IsOneOf(index, {"return", "else", "do", "if", "for", "while", "constexpr"});
}

/// The `<` that pairs with the `>` at `close`; 0 if there is none.
size_t TemplateArgumentsStart(const Tokens& tokens, size_t close) {
    int depth = 0;
    for (size_t index = close; !tokens.IsEnd(index) && !tokens.Is(index, ";"); index = tokens.Before(index)) {
        if (tokens.Is(index, ">")) {
            // No two argument lists end before a number, so that is a shift.
            const bool shift = tokens.Is(index - 1, ">") && tokens[index + 1].kind == TokenKind::LITERAL;
            depth += shift ? -1 : 1;
        } else if (tokens.Is(index, "<") && IsName(tokens, index - 1) && !tokens.Is(index + 1, "<") && --depth == 0) {
            return index;
        }
    }
    return 0;
}

/// The first token of the postfix expression that ends at `last`; 0 if there is none.
size_t CalleeStart(const Tokens& tokens, size_t last) {
    if (tokens.Is(last, ">")) {
        const size_t open = TemplateArgumentsStart(tokens, last);
        return open == 0 ? 0 : CalleeStart(tokens, open - 1);
    }
    if (tokens.IsOneOf(last, {")", "]"}) && tokens[last].partner != 0) {
        const size_t open = tokens[last].partner;
        const bool continues = IsName(tokens, open - 1) || tokens.IsOneOf(open - 1, {"]", ">"});
        return continues ? CalleeStart(tokens, open - 1) : open;
    }
    if (!IsName(tokens, last)) {
        return 0;
    }
    const size_t joint = tokens.Is(last - 1, "template") ? last - 2 : last - 1;
    if (tokens.IsOneOf(joint, {".", "->"})) {
        return CalleeStart(tokens, joint - 1);
    }
    if (tokens.Is(joint, "::")) {
        return IsName(tokens, joint - 1) || tokens.Is(joint - 1, ">") ? CalleeStart(tokens, joint - 1) : joint;
    }
    return last;
}

}  // namespace

size_t ConfigurationEnd(const Tokens& tokens, size_t first) {
    for (size_t index = first; !tokens.IsEnd(index) && !tokens.IsOneOf(index, {";", ")", "}"});
         index = tokens.After(index)) {
        if (IsTriple(tokens, index, ">") && tokens.Is(index + 3, "(") && tokens[index + 3].partner != 0) {
            return index;
        }
    }
    return 0;
}

bool StartsLaunch(const Tokens& tokens, size_t index) {
    return IsTriple(tokens, index, "<") && !tokens.IsOneOf(index - 1, {"operator", "<"});
}

void RewriteLaunch(Editor& editor, size_t open, const Target& target) {
    const Tokens& tokens = editor.GetTokens();
    const size_t callee = CalleeStart(tokens, open - 1);
    const size_t close = ConfigurationEnd(tokens, open + 3);
    if (callee == 0 || close == 0 || close == open + 3) {
        editor.Error(open, "a launch has the form kernel<<<blocks, 0, stream>>>(arguments)");
        return;
    }
    editor.InsertBefore(callee, "(::foothill::launch::Configuration(" + tokens.Spell(open + 3, close) + "), ");
    editor.Erase(open, close + 3);
    // In the older convention a launch has a status.
    editor.InsertAfter(tokens[close + 3].partner, target.hasLaunchers ? ", ::foothill::launch::Status())" : ")");
}

}  // namespace foothill::driver
