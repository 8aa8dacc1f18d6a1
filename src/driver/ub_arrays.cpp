// `__ubuf__ float a[8];` in a block becomes `UbScope scope; float (&a)[8] = scope.Reserve<decltype(a)>();`.
#include <fmt/core.h>

#include "driver/passes.h"

namespace foothill::driver {
namespace {

enum class Scope : uint8_t { NAMESPACE, CLASS, BLOCK, OTHER };

bool IsAttribute(const Tokens& tokens, size_t index) { return tokens.IsOneOf(index, {"__attribute__", "alignas"}); }

Scope ScopeOpenedBy(const Tokens& tokens, size_t open) {
    if (open == 0 || (tokens.Is(open, "{") && tokens.Is(open - 2, "extern"))) {
        return Scope::NAMESPACE;
    }
    if (!tokens.Is(open, "{")) {
        return Scope::OTHER;
    }
    for (size_t index = open - 1; !tokens.IsEnd(index); index = tokens.Before(index)) {
        if (tokens.Is(index, "namespace")) {
            return Scope::NAMESPACE;
        }
        if (tokens.IsOneOf(index, {"struct", "class", "union"})) {
            return Scope::CLASS;
        }
        if (tokens.IsOneOf(index, {";", "{", "}", ")"}) && !IsAttribute(tokens, tokens.Before(index))) {
            break;
        }
    }
    return Scope::BLOCK;
}

/// The start of the statement, if `qualifier` is among the specifiers of a variable's declaration; otherwise 0.
size_t DeclarationStart(const Tokens& tokens, size_t qualifier) {
    size_t index = qualifier - 1;
    int depth = 0;
    for (; !tokens.IsEnd(index) && !tokens.IsOneOf(index, {";", "{", "}", ":"}); index = tokens.Before(index)) {
        depth += static_cast<int>(tokens.Is(index, ">")) - static_cast<int>(tokens.Is(index, "<"));
        if (depth < 0 || (depth == 0 && tokens.IsOneOf(index, {"=", ",", "*", "typedef", "return"}))) {
            return 0;
        }
    }
    return index + 1;
}

struct Declarator {
    size_t arrayName = 0;  ///< 0 unless it declares an array of objects in UB.
    bool initialised = false;
    size_t end = 0;  ///< The comma or semicolon.
};

Declarator ReadDeclarator(const Tokens& tokens, size_t index) {
    Declarator declarator;
    bool indirect = false;
    int depth = 0;
    for (; !tokens.IsEnd(index) && !tokens.IsOneOf(index, {";", "}"}); index = tokens.After(index)) {
        if (depth == 0 && tokens.Is(index, ",")) {
            break;
        }
        depth += static_cast<int>(tokens.Is(index, "<")) - static_cast<int>(tokens.Is(index, ">"));
        if (depth != 0 || declarator.initialised) {
            continue;
        }
        indirect |= tokens.IsOneOf(index, {"*", "&", "typedef"});
        declarator.initialised = tokens.IsOneOf(index, {"=", "{"});
        if (!indirect && tokens.IsWord(index) && tokens.Is(index + 1, "[") && !tokens.Is(index + 2, "[")) {
            declarator.arrayName = index;
        }
    }
    declarator.end = index;
    return declarator;
}

/// An `alignas` for each alignment that the declaration asks for.
std::string Alignments(const Tokens& tokens, size_t first, size_t end) {
    std::string alignments;
    for (size_t index = first; index < end; ++index) {
        if (tokens.IsOneOf(index, {"alignas", "aligned", "__aligned__"}) && tokens.Is(index + 1, "(")) {
            alignments += " alignas" + tokens.Spell(index + 1, tokens.After(index + 1));
        }
    }
    return alignments;
}

/// What kind of array this is, if it is one that Foothill cannot place.
const char* UnsupportedKind(const Tokens& tokens, Scope scope, size_t first, const Declarator& array) {
    for (size_t index = first; index < array.arrayName; index = tokens.After(index)) {
        if (tokens.Is(index, "extern")) {
            return "dynamic UB (extern __ubuf__ arrays)";
        }
        if (tokens.Is(index, "static")) {
            return "static __ubuf__ arrays";
        }
    }
    if (scope == Scope::NAMESPACE) {
        return "__ubuf__ arrays outside a function";
    }
    return array.initialised ? "an initialiser for a __ubuf__ array" : nullptr;
}

}  // namespace

void RewriteUbArrays(Editor& editor, size_t qualifier) {
    const Tokens& tokens = editor.GetTokens();
    editor.Erase(qualifier, qualifier + 1);
    const Scope scope = ScopeOpenedBy(tokens, tokens[qualifier].parent);
    const size_t first = scope == Scope::BLOCK || scope == Scope::NAMESPACE ? DeclarationStart(tokens, qualifier) : 0;
    if (first == 0) {
        return;
    }

    bool hasArray = false;
    size_t end = qualifier;
    do {
        const Declarator declarator = ReadDeclarator(tokens, end + 1);
        end = declarator.end;
        const size_t name = declarator.arrayName;
        if (name == 0 || !tokens.IsOneOf(end, {",", ";"})) {
            continue;
        }
        if (const char* kind = UnsupportedKind(tokens, scope, first, declarator)) {
            editor.Error(name, fmt::format("Foothill does not support {}", kind));
            return;
        }
        hasArray = true;
        editor.InsertBefore(name, "(&");
        editor.InsertAfter(name, ")");
        editor.InsertBefore(
            end, fmt::format(" = foothillUb{}.template Reserve<decltype({})>()", qualifier, tokens[name].text));
    } while (tokens.Is(end, ","));

    if (hasArray) {
        editor.InsertBefore(first, fmt::format("struct{1} FoothillUb{0} {{}}; "
                                               "::foothill::kernel::UbScope<alignof(FoothillUb{0})> foothillUb{0}; ",
                                               qualifier, Alignments(tokens, first, end)));
    }
}

}  // namespace foothill::driver
