#include "driver/op/text.h"

#include <fmt/core.h>

#include <algorithm>

#include "driver/tokens.h"

namespace foothill::driver::op {
namespace {

bool IsUpper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool IsLower(char letter) { return letter >= 'a' && letter <= 'z'; }
char ToUpper(char letter) { return IsLower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter; }

}  // namespace

std::string SnakeCase(std::string_view type) {
    std::string name;
    for (size_t at = 0; at < type.size(); ++at) {
        if (!IsUpper(type[at])) {
            name += type[at];
            continue;
        }
        const bool lowerFollows = at + 1 < type.size() && IsLower(type[at + 1]);
        if (at > 0 && type[at - 1] != '_' && (!IsUpper(type[at - 1]) || lowerFollows)) {
            name += '_';
        }
        name += static_cast<char>(type[at] - 'A' + 'a');
    }
    return name;
}

std::string CamelCase(std::string_view name) {
    std::string type;
    for (size_t at = 0; at < name.size(); ++at) {
        if (name[at] != '_') {
            type += at == 0 || name[at - 1] == '_' ? ToUpper(name[at]) : name[at];
        }
    }
    return type;
}

std::string UpperCase(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), ToUpper);
    return upper;
}

bool SameName(std::string_view a, std::string_view b) { return UpperCase(CamelCase(a)) == UpperCase(CamelCase(b)); }

std::string Quoted(std::string_view text) {
    std::string literal = "\"";
    for (const unsigned char letter : text) {
        const bool plain = letter >= ' ' && letter < 0x7F && letter != '"' && letter != '\\' && letter != '?';
        literal += plain ? std::string(1, static_cast<char>(letter)) : fmt::format("\\{:03o}", letter);
    }
    return literal + '"';
}

std::string Join(const std::vector<std::string>& items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        text.append(&item == items.data() ? "" : separator).append(item);
    }
    return text;
}

std::vector<std::string> Split(std::string_view text, char separator) {
    std::vector<std::string> items;
    while (!text.empty()) {
        const size_t length = std::min(text.find(separator), text.size());
        items.emplace_back(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return items;
}

Words WordsOf(std::string_view source) {
    const Tokens tokens(source);
    Words words;
    for (size_t index = 1; index < tokens.Size(); ++index) {
        if (tokens[index].kind != TokenKind::PUNCTUATION) {
            words.emplace(tokens[index].text);
        }
    }
    for (const std::string_view directive : tokens.Directives()) {
        words.merge(WordsOf(directive.substr(1)));
    }
    return words;
}

std::vector<std::string> FirstArguments(std::string_view source, std::string_view macro) {
    const Tokens tokens(source);
    std::vector<std::string> arguments;
    for (size_t index = 1; index < tokens.Size(); ++index) {
        if (tokens.Is(index, macro) && tokens.Is(index + 1, "(")) {
            arguments.emplace_back(tokens[index + 2].text);
        }
    }
    return arguments;
}

}  // namespace foothill::driver::op
