// Integer division that rounds as its name says. Dividing by 0 gives the dividend, and aligning to 0 gives 0.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace Ops::Base {

template <typename T>
constexpr std::enable_if_t<std::is_integral_v<T>, T> FloorDiv(T x, T y) {
    if (y == 0) {
        return x;
    }
    const bool negative = (x > 0) != (y > 0);
    return x / y - (x % y != 0 && negative ? 1 : 0);
}

template <typename T>
constexpr std::enable_if_t<std::is_integral_v<T>, T> CeilDiv(T x, T y) {
    return FloorDiv(x, y) + (y != 0 && x % y != 0 ? 1 : 0);
}

template <typename T>
constexpr std::enable_if_t<std::is_integral_v<T>, T> FloorAlign(T x, T alignment) {
    return FloorDiv(x, alignment) * alignment;
}

template <typename T>
constexpr std::enable_if_t<std::is_integral_v<T>, T> CeilAlign(T x, T alignment) {
    return CeilDiv(x, alignment) * alignment;
}

/// Within one epsilon, whatever their size.
template <typename T>
std::enable_if_t<std::is_floating_point_v<T>, bool> IsFloatEqual(T a, T b) {
    return a == b || std::abs(a - b) <= std::numeric_limits<T>::epsilon();
}

}  // namespace Ops::Base
