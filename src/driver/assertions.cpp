// For the chip an ASSERT expands to nothing, so kernels get away with a semicolon missing before or after one.
#include "driver/passes.h"

namespace foothill::driver {

void PunctuateAssertion(Editor& editor, size_t first) {
    const Tokens& tokens = editor.GetTokens();
    // __extension__ ( { using namespace :: foothill :: in_assertions
    if (!tokens.Is(first + 8, "in_assertions")) {
        return;
    }
    const bool afterCondition =
        tokens.Is(first - 1, ")") && tokens.IsOneOf(tokens[first - 1].partner - 1, {"if", "constexpr", "for", "while"});
    if (tokens.Is(tokens[first].parent, "{") && !afterCondition &&
        !tokens.IsOneOf(first - 1, {";", "else", "do", ",", "?", ":", "return"})) {
        editor.InsertBefore(first, ";");
    }
    const size_t next = tokens.After(first + 1);
    if (!tokens.IsOneOf(next, {";", ",", ")", ":"})) {
        editor.InsertAfter(next - 1, ";");
    }
}

}  // namespace foothill::driver
