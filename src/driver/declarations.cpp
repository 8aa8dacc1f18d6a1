#include "driver/declarations.h"

namespace foothill::driver {
namespace {

/// Words whose round brackets hold no parameters.
bool TakesOperand(const Tokens& tokens, size_t index) {
    return tokens.IsOneOf(index, {"__attribute__", "alignas", "decltype", "__asm__", "static_assert", "__mix__",
                                  "__launch_bounds__", "__maxnreg__"});
}

class Reader {
public:
    Reader(const Tokens& tokens, size_t first) : tokens_(tokens), at_(first) { result_.first = first; }

    Declaration Read() {
        for (; !tokens_.IsEnd(at_) && !tokens_.IsOneOf(at_, {";", "}"}); at_ = tokens_.After(at_)) {
            if (!initialised_ && ReadPart()) {
                result_.end = tokens_.After(at_);
                return result_;
            }
        }
        SettleName();
        result_.end = tokens_.Is(at_, ";") || at_ == result_.first ? at_ + 1 : at_;
        return result_;
    }

private:
    void SettleName() {
        if (result_.name == 0) {
            result_.name = lastWord_;
        }
    }

    /// Returns whether the declaration ends with this part.
    bool ReadPart() {
        if (tokens_.Is(at_, "{")) {
            return ReadBraces();
        }
        if (tokens_.Is(at_, "operator")) {
            while (!tokens_.IsEnd(at_ + 1) && !tokens_.IsOneOf(at_ + 1, {"(", ";"})) {
                ++at_;
            }
        } else if (TakesOperand(tokens_, at_) && tokens_.Is(at_ + 1, "(")) {
            ++at_;
        } else if (tokens_.Is(at_, "<")) {
            const bool ofTemplate = tokens_.Is(at_ - 1, "template");
            at_ = AngleEnd(tokens_, at_);
            result_.templateEnd = ofTemplate ? at_ : result_.templateEnd;
        } else if (tokens_.Is(at_, "=")) {
            SettleName();
            initialised_ = true;
        } else if (tokens_.Is(at_, "(") && result_.parameters == 0) {
            SettleName();
            result_.parameters = at_;
        } else if (tokens_.Is(at_, ":") && (isClass_ || result_.parameters != 0)) {
            SettleName();
            afterColon_ = true;
        } else if (tokens_.IsOneOf(at_, {"class", "struct", "union", "enum"})) {
            isClass_ = true;
        } else if (tokens_.Is(at_, "namespace")) {
            isNamespace_ = true;
        } else if (tokens_.IsWord(at_) && !tokens_.Is(at_, "final")) {
            lastWord_ = at_;
        }
        return false;
    }

    bool ReadBraces() {
        if (tokens_[at_].partner == 0) {
            return false;
        }
        if (isNamespace_ || tokens_.Is(at_ - 2, "extern")) {
            result_.scope = at_;
            return true;
        }
        if (result_.parameters != 0) {
            const bool initialisesMember = afterColon_ && (tokens_.IsWord(at_ - 1) || tokens_.Is(at_ - 1, ">"));
            result_.body = initialisesMember ? 0 : at_;
            return !initialisesMember;
        }
        // The name of `typedef struct {} Name;` is still to come.
        if (!tokens_.Is(lastWord_, "typedef")) {
            SettleName();
        }
        result_.members = isClass_ ? at_ : 0;
        return false;
    }

    const Tokens& tokens_;
    size_t at_;
    size_t lastWord_ = 0;
    bool isClass_ = false;
    bool isNamespace_ = false;
    bool afterColon_ = false;
    bool initialised_ = false;
    Declaration result_;
};

void Flatten(const Tokens& tokens, size_t open, std::vector<Declaration>& list) {
    for (const Declaration& declaration : DeclarationsIn(tokens, open)) {
        if (declaration.scope != 0) {
            Flatten(tokens, declaration.scope, list);
        } else {
            list.push_back(declaration);
        }
    }
}

}  // namespace

bool IsQualifier(const Tokens& tokens, size_t index) {
    return tokens.IsOneOf(index, {"const", "volatile", "__restrict__", "__restrict", "__ubuf__", "std", "::"});
}

bool IsArithmetic(const Tokens& tokens, size_t index) {
    return tokens.IsOneOf(
        index, {"bool",    "char",     "short",    "int",      "long",     "signed",   "unsigned", "float",
                "double",  "float_t",  "size_t",   "int8_t",   "int16_t",  "int32_t",  "int64_t",  "ptrdiff_t",
                "uint8_t", "uint16_t", "uint32_t", "uint64_t", "intptr_t", "uintptr_t"});
}

size_t FindIn(const Tokens& tokens, TokenRange range, std::initializer_list<std::string_view> texts) {
    for (size_t index = range.first; index < range.end; index = tokens.After(index)) {
        if (tokens.IsOneOf(index, texts)) {
            return index;
        }
    }
    return 0;
}

size_t AngleEnd(const Tokens& tokens, size_t open) {
    int depth = 0;
    for (size_t index = open; !tokens.IsEnd(index) && !tokens.IsOneOf(index, {";", "}"}); index = tokens.After(index)) {
        const bool shift = tokens.Is(index - 1, "<") || tokens.Is(index + 1, "<");
        if (tokens.Is(index, "<") && !shift) {
            ++depth;
        } else if (tokens.Is(index, ">") && --depth == 0) {
            return index;
        }
    }
    return open;
}

std::vector<Declaration> DeclarationsIn(const Tokens& tokens, size_t open) {
    const size_t end = open == 0 ? tokens.Size() : tokens[open].partner;
    std::vector<Declaration> list;
    for (size_t index = open + 1; index < end; index = list.back().end) {
        list.push_back(Reader(tokens, index).Read());
    }
    return list;
}

std::vector<Declaration> NamespaceDeclarations(const Tokens& tokens) {
    std::vector<Declaration> list;
    Flatten(tokens, 0, list);
    return list;
}

std::vector<TokenRange> SplitAtCommas(const Tokens& tokens, size_t first, size_t end) {
    std::vector<TokenRange> parts;
    for (size_t index = first; index < end; index = tokens.After(index)) {
        if (tokens.Is(index, ",")) {
            parts.push_back({first, index});
            first = index + 1;
        } else if (const size_t close = tokens.Is(index, "<") ? AngleEnd(tokens, index) : end; close < end) {
            index = close;
        }
    }
    if (first < end) {
        parts.push_back({first, end});
    }
    return parts;
}

std::vector<Parameter> ReadParameters(const Tokens& tokens, size_t open, size_t close) {
    std::vector<Parameter> parameters;
    for (TokenRange range : SplitAtCommas(tokens, open + 1, close)) {
        if (const size_t equals = FindIn(tokens, range, {"="})) {
            range.end = equals;
        }
        const size_t last = range.end - 1;
        size_t start = range.first;
        while (start < last && IsQualifier(tokens, start)) {
            ++start;
        }
        const bool named = start < last && tokens.IsWord(last) && !tokens.Is(last - 1, "::") &&
                           !IsArithmetic(tokens, last) && !IsQualifier(tokens, last);
        if (!tokens.Is(last, "void")) {
            parameters.push_back({{range.first, named ? last : range.end}, named ? last : 0});
        }
    }
    return parameters;
}

std::string SpellTypes(const Tokens& tokens, const std::vector<Parameter>& parameters) {
    std::string text;
    for (const Parameter& parameter : parameters) {
        text += (text.empty() ? "" : ", ") + tokens.Spell(parameter.type.first, parameter.type.end);
    }
    constexpr std::string_view WORD = "__ubuf__";
    for (size_t at = 0; (at = text.find(WORD)) != std::string::npos;) {
        text.erase(at, WORD.size());
    }
    return text;
}

}  // namespace foothill::driver
