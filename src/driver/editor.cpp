#include "driver/editor.h"

namespace foothill::driver {

Editor::Edit& Editor::EditOf(std::string_view piece) {
    Edit& edit = edits_[piece.data()];
    edit.length = piece.size();
    return edit;
}

void Editor::Erase(size_t first, size_t end) {
    for (size_t token = first; token < end; ++token) {
        EditOf(tokens_[token].text).erased = true;
    }
}

void Editor::Replace(size_t token, std::string_view text) {
    Erase(token, token + 1);
    InsertBefore(token, text);
}

bool Editor::IsErased(size_t token) const {
    const auto found = edits_.find(tokens_[token].text.data());
    return found != edits_.end() && found->second.erased;
}

void Editor::Error(size_t token, std::string_view message) {
    messages_.append(tokens_.Location(token)).append(": error: ").append(message) += '\n';
    failed_ = true;
}

void Editor::Warn(size_t token, std::string_view message) {
    messages_.append(tokens_.Location(token)).append(": warning: ").append(message) += '\n';
}

std::string Editor::Result() const {
    const std::string_view text = tokens_.Text();
    std::string result;
    const char* copied = text.data();
    for (const auto& [start, edit] : edits_) {
        result.append(copied, start).append(edit.before);
        for (const char c : std::string_view(start, edit.length)) {
            result += edit.erased && c != '\n' ? ' ' : c;
        }
        result += edit.after;
        copied = start + edit.length;
    }
    return result.append(copied, text.data() + text.size());
}

}  // namespace foothill::driver
