// The 16-bit floats of op_host code, whose bits are open to it.
#pragma once

#include <cstdint>
#include <type_traits>

#include "foothill/narrow_float.h"

namespace Ops::Base {

struct fp16_t {
    fp16_t() = default;
    /// A uint16_t gives the bits, and any other number the value.
    template <typename T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0>
    fp16_t(T number) : val(std::is_same_v<T, uint16_t> ? static_cast<uint16_t>(number) : half(number).Bits()) {}

    operator float() const { return half::FromBits(val); }
    float toFloat() const { return *this; }

    uint16_t val = 0;
};

struct bfloat16 {
    bfloat16() = default;
    template <typename T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0>
    bfloat16(T number) : value(bfloat16_t(number).Bits()) {}

    operator float() const { return bfloat16_t::FromBits(value); }

    uint16_t value = 0;
};

}  // namespace Ops::Base
