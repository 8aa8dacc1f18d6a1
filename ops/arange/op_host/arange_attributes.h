#pragma once

#include <cstddef>

/// Arange's attributes, in the order of its definition.
namespace arange_attribute {

constexpr size_t START = 0;
constexpr size_t STEP = 1;
constexpr size_t LENGTH = 2;
/// START and STEP hold the bits of doubles, since attributes have no such type. Only for a floating-point result.
constexpr size_t DOUBLE_BITS = 3;

}  // namespace arange_attribute
