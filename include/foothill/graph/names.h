// Parameter types that stand for the several ways in which graph code spells a name.
#pragma once

#include <cstdint>
#include <string>
#include <type_traits>

#include "graph/ascend_string.h"

namespace foothill::graph {

/// Borrowed, and never null.
class Text {
public:
    Text(const char* text = nullptr) : text_(text == nullptr ? "" : text) {}
    Text(const std::string& text) : text_(text.c_str()) {}
    Text(const ge::AscendString& text) : text_(text.GetString()) {}

    const char* Get() const { return text_; }

private:
    const char* text_;
};

/// An input or output of a node: by name, by position, as one of a dynamic list, or by default as the only one.
struct PortName {
    static constexpr int64_t NONE = INT64_MIN;

    PortName() = default;
    template <typename T, std::enable_if_t<std::is_convertible_v<const T&, Text>, int> = 0>
    PortName(const T& text) : name(Text(text).Get()) {}
    template <typename T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
    PortName(T position) : index(static_cast<int64_t>(position)) {}
    PortName(Text list, uint32_t position) : name(list.Get()), index(position) {}

    const char* name = nullptr;
    int64_t index = NONE;
};

enum class Side : uint8_t { INPUT, OUTPUT };

}  // namespace foothill::graph
