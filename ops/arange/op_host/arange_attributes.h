#pragma once

#include <cstddef>

/// Arange's attributes, in the order of its definition.
namespace arange_attribute {

/// For a floating-point result these two hold the bits of doubles, since attributes have no such type.
constexpr size_t START = 0;
constexpr size_t STEP = 1;
constexpr size_t LENGTH = 2;

}  // namespace arange_attribute
