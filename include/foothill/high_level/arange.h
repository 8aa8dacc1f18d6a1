// Arithmetic progressions.
#pragma once

#include "foothill/high_level/steps.h"
#include "foothill/kernel/arithmetic.h"

namespace foothill::kernel {

/// first + index·step, which wraps for integers.
template <typename T>
FOOTHILL_INLINE T Term(T first, T step, uint32_t index) {
    if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(static_cast<uint64_t>(first) + static_cast<uint64_t>(step) * index);
    } else {
        return static_cast<T>(static_cast<float>(first) + static_cast<float>(step) * static_cast<float>(index));
    }
}

/// Extends a progression of `length` terms to `count`, each run of that length from the one before it.
template <typename T>
FOOTHILL_INLINE void ExtendProgression(const AscendC::LocalTensor<T>& terms, T step, uint32_t length, uint32_t count) {
    const T leap = Term(T{0}, step, length);
    for (uint32_t done = length; done < count; done += length) {
        AscendC::Adds(terms[done], terms[done - length], leap, static_cast<int32_t>(Lesser(length, count - done)));
        VectorBarrier();
    }
}

}  // namespace foothill::kernel

namespace AscendC {

/// Scalars write the first block, and additions the rest, so a floating-point progression gathers rounding errors.
template <typename T>
FOOTHILL_INLINE void Arange(const LocalTensor<T>& dst, const T firstValue, const T diffValue, const int32_t count) {
    using namespace foothill::kernel;
    FOOTHILL_REQUIRE_TYPE("Arange", T, half, float, int16_t, int32_t FOOTHILL_AND_ON_3510(int64_t));
    if (count <= 0) {
        foothillTrap("Arange takes a count above 0");
    }
    const auto length = static_cast<uint32_t>(count);
    foothillRequireMemory(foothill::isa::Space::UB, dst.Address(), BytesOf<T>(length), "Arange", "dst");
    HandOver<HardEvent::V_S>();
    for (uint32_t index = 0; index < Lesser(length, BLOCK_ELEMENTS<T>); ++index) {
        dst.SetValue(index, Term(firstValue, diffValue, index));
    }
    HandOver<HardEvent::S_V>();
    ExtendProgression(dst, diffValue, BLOCK_ELEMENTS<T>, Lesser(length, REPEAT_ELEMENTS<T>));
    ExtendProgression(dst, diffValue, REPEAT_ELEMENTS<T>, length);
}

template <typename T>
FOOTHILL_INLINE void ArithProgression(const LocalTensor<T>& dst, const T firstValue, const T diffValue,
                                      const int32_t count) {
    Arange(dst, firstValue, diffValue, count);
}

}  // namespace AscendC
