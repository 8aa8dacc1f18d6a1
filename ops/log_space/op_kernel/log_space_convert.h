// From non-negative floats to the output type.
#pragma once

#include "kernel_operator.h"

namespace NsLogSpace {

/// values -= 2^BITS·round(values / 2^BITS), which is exact and leaves [-2^(BITS-1), 2^(BITS-1)). Casts saturate, so
/// this is what makes them wrap. Infinity becomes NaN, which casts to 0.
template <uint32_t BITS>
__aicore__ inline void WrapIntoSignedRange(const AscendC::LocalTensor<float>& values,
                                           const AscendC::LocalTensor<float>& scratch, int32_t count) {
    constexpr auto MODULUS = static_cast<float>(int64_t{1} << BITS);
    AscendC::Muls(scratch, values, 1 / MODULUS, count);
    AscendC::PipeBarrier<PIPE_V>();
    AscendC::Cast(scratch, scratch, AscendC::RoundMode::CAST_ROUND, count);
    AscendC::PipeBarrier<PIPE_V>();
    AscendC::Axpy(values, scratch, -MODULUS, count);
    AscendC::PipeBarrier<PIPE_V>();
}

/// Overwrites `values` and `scratch`.
template <typename T>
__aicore__ inline void Convert(const AscendC::LocalTensor<T>& out, const AscendC::LocalTensor<float>& values,
                               const AscendC::LocalTensor<float>& scratch, int32_t count) {
    using AscendC::RoundMode;
    if constexpr (std::is_same_v<T, half> || std::is_same_v<T, bfloat16_t>) {
        AscendC::Cast(out, values, RoundMode::CAST_RINT, count);
    } else {
        // Truncating before the wrap is flooring after it.
        WrapIntoSignedRange<8 * sizeof(T)>(values, scratch, count);
        if constexpr (sizeof(T) == 1) {
            // No cast leads from float to 8 bits. The two 8-bit types share their bits.
            const AscendC::LocalTensor<half> halves = scratch.ReinterpretCast<half>();
            AscendC::Cast(halves, values, RoundMode::CAST_FLOOR, count);
            AscendC::PipeBarrier<PIPE_V>();
            AscendC::Cast(out.template ReinterpretCast<int8_t>(), halves, RoundMode::CAST_FLOOR, count);
        } else {
            AscendC::Cast(out, values, RoundMode::CAST_FLOOR, count);
        }
    }
    AscendC::PipeBarrier<PIPE_V>();
}

}  // namespace NsLogSpace
