#pragma once

#include <cstdint>

namespace foothill::device {

/// The content of fresh memory. It reads as NaN in every floating-point type, so that its use shows in results.
constexpr uint8_t POISON_BYTE = 0xFF;

}  // namespace foothill::device
