#pragma once

#include <cstddef>
#include <cstdint>

/// LogSpace's attributes, in the order of its definition.
namespace log_space_attribute {

constexpr size_t START = 0;
constexpr size_t END = 1;
constexpr size_t STEPS = 2;
constexpr size_t BASE = 3;
/// Attributes have no double, so the bits of one travel as an integer. Unless it is 0, it replaces BASE.
constexpr size_t BASE_BITS = 4;

constexpr int64_t MAX_STEPS = UINT32_MAX;

}  // namespace log_space_attribute
