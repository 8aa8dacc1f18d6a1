// Preprocessed C++ as a list of tokens.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace foothill::driver {

enum class TokenKind : uint8_t { WORD, LITERAL, PUNCTUATION, END };

struct Token {
    TokenKind kind = TokenKind::END;
    /// Punctuation is one character, except for `::`, `->`, `<=` and `>=`, so that angle brackets can be counted.
    std::string_view text;
    /// For a round, square or curly bracket, the index of the other; 0 if it has none.
    size_t partner = 0;
    /// The index of the innermost bracket that is open here; 0 if none is.
    size_t parent = 0;
};

/// The text must outlive this. Index 0, and every index past the last token, holds an END token.
class Tokens {
public:
    explicit Tokens(std::string_view text);

    const Token& operator[](size_t index) const { return tokens_[index < tokens_.size() ? index : 0]; }
    [[nodiscard]] size_t Size() const { return tokens_.size(); }
    [[nodiscard]] std::string_view Text() const { return text_; }
    /// The lines that start with `#`: line markers and pragmas.
    [[nodiscard]] const std::vector<std::string_view>& Directives() const { return directives_; }

    [[nodiscard]] bool Is(size_t index, std::string_view text) const { return (*this)[index].text == text; }
    [[nodiscard]] bool IsOneOf(size_t index, std::initializer_list<std::string_view> texts) const;
    [[nodiscard]] bool IsWord(size_t index) const { return (*this)[index].kind == TokenKind::WORD; }
    [[nodiscard]] bool IsEnd(size_t index) const { return (*this)[index].kind == TokenKind::END; }
    /// The neighbouring token, where a pair of brackets with its contents counts as one.
    [[nodiscard]] size_t After(size_t index) const;
    [[nodiscard]] size_t Before(size_t index) const;

    /// The tokens from `first` up to `end`, on one line.
    [[nodiscard]] std::string Spell(size_t first, size_t end) const;
    /// "file:line" in the original source, according to the line markers.
    [[nodiscard]] std::string Location(size_t index) const;
    /// For each token, whether its file is a system header, as those of Foothill are.
    [[nodiscard]] std::vector<bool> InSystemHeaders() const;

private:
    void PairBrackets();

    std::string_view text_;
    std::vector<Token> tokens_;
    std::vector<std::string_view> directives_;
};

}  // namespace foothill::driver
