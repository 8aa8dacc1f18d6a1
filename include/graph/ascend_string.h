#pragma once

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace ge {

/// A string that may cross between libraries built with different standard libraries.
class AscendString {
public:
    AscendString() = default;
    AscendString(const char* text) : text_(text == nullptr ? nullptr : strdup(text)) {}
    AscendString(const AscendString& other) : AscendString(other.text_) {}
    AscendString(AscendString&& other) noexcept : text_(std::exchange(other.text_, nullptr)) {}
    AscendString& operator=(AscendString other) noexcept {
        std::swap(text_, other.text_);
        return *this;
    }
    ~AscendString() { std::free(text_); }

    const char* GetString() const { return text_ == nullptr ? "" : text_; }
    size_t GetLength() const { return std::strlen(GetString()); }

    bool operator==(const AscendString& other) const { return std::strcmp(GetString(), other.GetString()) == 0; }
    bool operator!=(const AscendString& other) const { return !(*this == other); }
    bool operator<(const AscendString& other) const { return std::strcmp(GetString(), other.GetString()) < 0; }

private:
    char* text_ = nullptr;
};

}  // namespace ge
