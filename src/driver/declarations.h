// The outline of C++ declarations, as far as tokens tell it.
#pragma once

#include <vector>

#include "driver/tokens.h"

namespace foothill::driver {

/// Each member is the index of a token, or 0 if the declaration has no such part.
struct Declaration {
    size_t first = 0;
    size_t end = 0;
    size_t name = 0;
    size_t templateEnd = 0;  ///< The `>` of `template <...>`.
    size_t parameters = 0;   ///< The `(` of a function.
    size_t body = 0;         ///< The `{` of a function.
    size_t members = 0;      ///< The `{` of a class or an enumeration.
    size_t scope = 0;        ///< The `{` of a namespace or of `extern "C"`.
};

struct TokenRange {
    size_t first = 0;
    size_t end = 0;
};

struct Parameter {
    TokenRange type;
    size_t name = 0;
};

bool IsQualifier(const Tokens& tokens, size_t index);
bool IsArithmetic(const Tokens& tokens, size_t index);
/// The first token outside brackets that is one of `texts`; 0 if there is none.
size_t FindIn(const Tokens& tokens, TokenRange range, std::initializer_list<std::string_view> texts);
/// The `>` that pairs with the `<` at `open`, or else `open`.
size_t AngleEnd(const Tokens& tokens, size_t open);
/// The declarations directly inside the braces that open at `open`.
std::vector<Declaration> DeclarationsIn(const Tokens& tokens, size_t open);
/// Those of the whole file, with each namespace replaced by its contents.
std::vector<Declaration> NamespaceDeclarations(const Tokens& tokens);
/// The parts of a list of parameters or arguments that ends before `end`.
std::vector<TokenRange> SplitAtCommas(const Tokens& tokens, size_t first, size_t end);
/// Those between two brackets, without their default arguments.
std::vector<Parameter> ReadParameters(const Tokens& tokens, size_t open, size_t close);
/// As in the type of a function, and without `__ubuf__`.
std::string SpellTypes(const Tokens& tokens, const std::vector<Parameter>& parameters);

}  // namespace foothill::driver
