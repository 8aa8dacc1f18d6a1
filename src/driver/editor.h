// Changes to preprocessed source that leave every token on its line, and the complaints that arise on the way.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "driver/tokens.h"

namespace foothill::driver {

class Editor {
public:
    explicit Editor(std::string_view text) : tokens_(text) {}

    [[nodiscard]] const Tokens& GetTokens() const { return tokens_; }

    void InsertBefore(size_t token, std::string_view text) { EditOf(tokens_[token].text).before += text; }
    void InsertAfter(size_t token, std::string_view text) { EditOf(tokens_[token].text).after += text; }
    /// Overwrites the tokens from `first` up to `end` with spaces.
    void Erase(size_t first, size_t end);
    void EraseDirective(std::string_view directive) { EditOf(directive).erased = true; }
    void Replace(size_t token, std::string_view text);
    [[nodiscard]] bool IsErased(size_t token) const;

    void Error(size_t token, std::string_view message);
    void Warn(size_t token, std::string_view message);

    [[nodiscard]] std::string Result() const;
    /// In the form of a compiler's messages, one a line.
    [[nodiscard]] const std::string& Messages() const { return messages_; }
    [[nodiscard]] bool Failed() const { return failed_; }

private:
    struct Edit {
        size_t length = 0;
        std::string before;
        std::string after;
        bool erased = false;
    };
    Edit& EditOf(std::string_view piece);

    Tokens tokens_;
    std::map<const char*, Edit> edits_;
    std::string messages_;
    bool failed_ = false;
};

}  // namespace foothill::driver
