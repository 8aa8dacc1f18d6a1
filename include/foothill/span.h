#pragma once

#include <cstddef>

namespace foothill {

/// A run of elements that someone else owns. Public headers are C++17, which has no std::span.
template <typename T>
struct Span {
    T* data = nullptr;
    size_t size = 0;

    constexpr T* begin() const { return data; }
    constexpr T* end() const { return data + size; }
    constexpr T& operator[](size_t index) const { return data[index]; }
};

}  // namespace foothill
