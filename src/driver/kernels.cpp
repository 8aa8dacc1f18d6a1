// A kernel stays a host function, so the compiler resolves overloads, deduces template arguments and converts
// arguments as for any call. Its body becomes a lambda, whose captures are the launch's argument block.
#include <fmt/core.h>

#include "driver/passes.h"

namespace foothill::driver {

size_t FindBody(const Tokens& tokens, size_t qualifier) {
    for (size_t index = qualifier; !tokens.IsEnd(index) && !tokens.IsOneOf(index, {";", ")", "}"});
         index = tokens.After(index)) {
        if (tokens.Is(index, "{")) {
            return tokens[index].partner != 0 ? index : 0;
        }
    }
    return 0;
}

bool RewriteKernel(Editor& editor, size_t qualifier, const Target& target) {
    const Tokens& tokens = editor.GetTokens();
    editor.Erase(qualifier, qualifier + 1);
    const size_t open = FindBody(tokens, qualifier);
    if (open == 0) {
        return false;
    }
    const size_t close = tokens[open].partner;
    editor.InsertBefore(open, fmt::format("{{ static const char* const foothillKernelName = __func__; "
                                          "::foothill::launch::EnterKernel<{}, {}>(foothillKernelName, [=]() mutable ",
                                          target.arch, target.autoSync));
    editor.InsertAfter(close, "); }");

    for (size_t index = open; index < close; ++index) {
        if (tokens.IsOneOf(index, {"__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"})) {
            editor.Replace(index, "foothillKernelName");
        }
    }
    return true;
}

}  // namespace foothill::driver
