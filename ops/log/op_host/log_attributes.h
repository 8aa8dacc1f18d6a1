#pragma once

#include <cstddef>

namespace log_attribute {

constexpr size_t BASE = 0;
/// Stands for e, which no float holds.
constexpr float NATURAL_BASE = -1;

}  // namespace log_attribute
