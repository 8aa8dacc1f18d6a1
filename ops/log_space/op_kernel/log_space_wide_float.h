// Scalar arithmetic beyond float, in integers: the scalar unit has no double, and its compiler may reassociate floats.
#pragma once

#include "kernel_operator.h"
#include "log_space_tiling_data.h"

namespace NsLogSpace {

using WideFloat = LogSpaceWideFloat;

__aicore__ inline WideFloat One() { return {1U << 31, 0, 0}; }

/// Truncates, by less than 2^-60 of the result.
__aicore__ inline WideFloat Times(const WideFloat& a, const WideFloat& b) {
    const uint64_t aHigh = a.mantissaHigh;
    const uint64_t bHigh = b.mantissaHigh;
    const uint64_t product = aHigh * bHigh + (aHigh * b.mantissaLow >> 32) + (bHigh * a.mantissaLow >> 32);
    const auto carry = static_cast<int32_t>(product >> 63);
    const uint64_t mantissa = product << (1 - carry);
    return {static_cast<uint32_t>(mantissa >> 32), static_cast<uint32_t>(mantissa), a.exponent + b.exponent + carry};
}

/// factor·ratio^index, given ratio^(2^k) for each bit of the index.
__aicore__ inline WideFloat TimesPower(WideFloat factor, const WideFloat* ratioPowers, uint32_t index) {
    for (uint32_t bit = 0; index != 0; ++bit, index >>= 1) {
        if ((index & 1) != 0) {
            factor = Times(factor, ratioPowers[bit]);
        }
    }
    return factor;
}

/// A number as floats: (value + rest)·2^e. `value` is upper + lower, whose 12 bits each make their products exact.
template <typename Float, typename Integer>
struct Parts {
    Float value;
    Float upper;
    Float lower;
    Float rest;
    Integer exponentField;  ///< e·2^23: adding it to a float's bits multiplies by 2^e.
};

using ScalarParts = Parts<float, int32_t>;

__aicore__ inline float PowerOfTwo(int32_t exponent) {
    union {
        int32_t bits;
        float value;
    } both{(exponent + 127) << 23};
    return both.value;
}

/// In a moderate number, e is 0.
__aicore__ inline ScalarParts Split(const WideFloat& number, bool isModerate) {
    const int32_t kept = isModerate ? number.exponent : 0;
    const float unit = PowerOfTwo(kept - 23);
    const auto mantissa = static_cast<int64_t>((uint64_t{number.mantissaHigh} << 32 | number.mantissaLow) >> 2);
    const auto value = static_cast<int32_t>((mantissa + (int64_t{1} << 37)) >> 38);
    const int32_t upper = (value + (1 << 11)) >> 12 << 12;
    const auto rest = static_cast<int32_t>((mantissa - (int64_t{value} << 38)) >> 7);
    return {static_cast<float>(value) * unit, static_cast<float>(upper) * unit,
            static_cast<float>(value - upper) * unit, static_cast<float>(rest) * PowerOfTwo(kept - 54),
            static_cast<int32_t>(static_cast<uint32_t>(number.exponent - kept) << 23)};
}

}  // namespace NsLogSpace
