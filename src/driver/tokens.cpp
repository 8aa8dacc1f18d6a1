#include "driver/tokens.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace foothill::driver {
namespace {

bool IsDigit(char c) { return c >= '0' && c <= '9'; }

bool IsWordCharacter(char c) {
    return IsDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' || c == '\\' ||
           static_cast<unsigned char>(c) >= 0x80;
}

bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// Each of these gives the length of the thing that `text` starts with.

size_t LengthThrough(std::string_view text, std::string_view last, size_t from) {
    const size_t found = text.find(last, from);
    return found == std::string_view::npos ? text.size() : found + last.size();
}

size_t LineLength(std::string_view text) { return std::min(text.find('\n'), text.size()); }

size_t WordLength(std::string_view text) { return std::ranges::find_if_not(text, IsWordCharacter) - text.begin(); }

size_t NumberLength(std::string_view text) {
    size_t length = WordLength(text);
    while (length + 1 < text.size() && (text[length] == '\'' || text[length] == '.') &&
           IsWordCharacter(text[length + 1])) {
        length += 1 + WordLength(text.substr(length + 1));
    }
    return length;
}

/// One that is not closed ends with its line.
size_t QuotedLength(std::string_view text) {
    size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return LineLength(text.substr(0, at + 1));
}

size_t RawStringLength(std::string_view text) {
    const size_t body = LengthThrough(text, "(", 1);
    return LengthThrough(text, ')' + std::string(text.substr(1, body - 2)) + '"', body);
}

Token ReadToken(std::string_view text) {
    if (IsDigit(text[0])) {
        return {.kind = TokenKind::LITERAL, .text = text.substr(0, NumberLength(text))};
    }
    if (text[0] == '"' || text[0] == '\'') {
        return {.kind = TokenKind::LITERAL, .text = text.substr(0, QuotedLength(text))};
    }
    if (IsWordCharacter(text[0])) {
        const std::string_view word = text.substr(0, WordLength(text));
        const std::string_view rest = text.substr(word.size());
        if (rest.starts_with('"') && (word == "R" || word == "u8R" || word == "uR" || word == "UR" || word == "LR")) {
            return {.kind = TokenKind::LITERAL, .text = text.substr(0, word.size() + RawStringLength(rest))};
        }
        return {.kind = TokenKind::WORD, .text = word};
    }
    const std::string_view two = text.substr(0, 2);
    const bool joined = two == "::" || two == "->" || two == "<=" || two == ">=";
    return {.kind = TokenKind::PUNCTUATION, .text = joined ? two : text.substr(0, 1)};
}

/// Only a raw string spans lines. It is cut into one for each, with "\n" between them.
std::string OnOneLine(std::string_view token) {
    std::string text;
    for (const char c : token) {
        if (c != '\n') {
            text += c;
            continue;
        }
        const size_t first = token.find('"') + 1;
        const std::string_view delimiter = token.substr(first, token.find_first_of("(\n") - first);
        text.append(")").append(delimiter).append(R"(" "\n" R")").append(delimiter).append("(");
    }
    return text;
}

/// The file name of a line marker, whose odd bytes may be octal escapes.
std::string Unquote(std::string_view quoted) {
    std::string name;
    for (size_t at = 1; at < quoted.size() && quoted[at] != '"'; ++at) {
        unsigned byte = static_cast<unsigned char>(quoted[at]);
        if (byte == '\\' && at + 3 < quoted.size() && IsDigit(quoted[at + 1])) {
            std::from_chars(&quoted[at + 1], &quoted[at + 3] + 1, byte, 8);
            at += 3;
        } else if (byte == '\\' && at + 1 < quoted.size()) {
            byte = static_cast<unsigned char>(quoted[++at]);
        }
        name += static_cast<char>(byte);
    }
    return name;
}

}  // namespace

Tokens::Tokens(std::string_view text) : text_(text), tokens_(1) {
    while (!text.empty()) {
        size_t length = 0;
        if (IsSpace(text[0])) {
            length = 1;
        } else if (text[0] == '#') {
            length = directives_.emplace_back(text.substr(0, LineLength(text))).size();
        } else if (text.starts_with("//")) {
            length = LineLength(text);
        } else if (text.starts_with("/*")) {
            length = LengthThrough(text, "*/", 2);
        } else {
            length = tokens_.emplace_back(ReadToken(text)).text.size();
        }
        text.remove_prefix(length);
    }
    PairBrackets();
}

void Tokens::PairBrackets() {
    size_t open = 0;
    for (size_t index = 1; index < tokens_.size(); ++index) {
        if (open != 0 && IsOneOf(index, {")", "]", "}"})) {
            tokens_[index].partner = open;
            tokens_[open].partner = index;
            open = tokens_[open].parent;
        }
        tokens_[index].parent = open;
        if (IsOneOf(index, {"(", "[", "{"})) {
            open = index;
        }
    }
}

bool Tokens::IsOneOf(size_t index, std::initializer_list<std::string_view> texts) const {
    return std::ranges::find(texts, (*this)[index].text) != texts.end();
}

size_t Tokens::After(size_t index) const { return std::max(index, (*this)[index].partner) + 1; }

size_t Tokens::Before(size_t index) const {
    const size_t partner = (*this)[index].partner;
    return (partner != 0 && partner < index ? partner : index) - 1;
}

std::string Tokens::Spell(size_t first, size_t end) const {
    std::string text;
    for (size_t index = first; index < end; ++index) {
        if (index > first && tokens_[index - 1].text.end() != tokens_[index].text.begin()) {
            text += ' ';
        }
        text += OnOneLine(tokens_[index].text);
    }
    return text;
}

std::string Tokens::Location(size_t index) const {
    const char* place = (*this)[index].text.data();
    const char* counted = text_.data();
    std::string_view quotedName = "\"<input>\"";
    ptrdiff_t line = 1;
    for (const std::string_view directive : directives_) {
        if (directive.data() < place && directive.size() > 2 && IsDigit(directive[2])) {
            counted = directive.data() + directive.size();
            std::from_chars(&directive[2], counted, line);
            --line;
            quotedName = directive.substr(std::min(directive.find('"'), directive.size()));
        }
    }
    return Unquote(quotedName) + ':' + std::to_string(line + std::count(counted, place, '\n'));
}

std::vector<bool> Tokens::InSystemHeaders() const {
    // Only the marker that enters a file tells: later ones also flag what a system header's macro expands to.
    std::set<std::string_view> systemFiles;
    std::vector<bool> result(1);
    bool inSystem = false;
    for (const std::string_view directive : directives_) {
        while (result.size() < tokens_.size() && tokens_[result.size()].text.data() < directive.data()) {
            result.push_back(inSystem);
        }
        const size_t open = directive.find('"');
        if (open != std::string_view::npos && open > 2 && IsDigit(directive[2])) {
            const size_t close = directive.rfind('"');
            const std::string_view file = directive.substr(open, close - open);
            if (directive.substr(close).starts_with("\" 1 3")) {
                systemFiles.insert(file);
            }
            inSystem = systemFiles.contains(file);
        }
    }
    result.resize(tokens_.size(), inSystem);
    return result;
}

}  // namespace foothill::driver
