#pragma once

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <utility>

namespace ge {

/// A string that may cross between libraries built with different standard libraries.
class AscendString {
public:
    AscendString() = default;
    AscendString(const char* text) : text_(text == nullptr ? nullptr : strdup(text)) {}
    AscendString(const char* text, size_t length) : text_(text == nullptr ? nullptr : strndup(text, length)) {}
    AscendString(const AscendString& other) : AscendString(other.text_) {}
    AscendString(AscendString&& other) noexcept : text_(std::exchange(other.text_, nullptr)) {}
    AscendString& operator=(AscendString other) noexcept {
        std::swap(text_, other.text_);
        return *this;
    }
    ~AscendString() { std::free(text_); }  // NOLINT(clang-analyzer-unix.Malloc): it misreads the swap.

    const char* GetString() const { return text_ == nullptr ? "" : text_; }
    size_t GetLength() const { return View().size(); }
    size_t Find(const AscendString& part) const { return View().find(part.View()); }
    size_t Hash() const { return std::hash<std::string_view>()(View()); }

    bool operator==(const AscendString& other) const { return View() == other.View(); }
    bool operator!=(const AscendString& other) const { return View() != other.View(); }
    bool operator<(const AscendString& other) const { return View() < other.View(); }
    bool operator>(const AscendString& other) const { return View() > other.View(); }
    bool operator<=(const AscendString& other) const { return View() <= other.View(); }
    bool operator>=(const AscendString& other) const { return View() >= other.View(); }

private:
    std::string_view View() const { return GetString(); }

    char* text_ = nullptr;
};

}  // namespace ge

template <>
struct std::hash<ge::AscendString> {
    size_t operator()(const ge::AscendString& text) const { return text.Hash(); }
};
