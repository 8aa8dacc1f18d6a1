// Logarithms: Ln, and then a multiplication for the other bases. So Log2 of a power of two need not be whole.
#pragma once

#include "foothill/high_level/steps.h"
#include "foothill/kernel/arithmetic.h"
#include "foothill/kernel/cast.h"
#include "foothill/kernel/elementary.h"

namespace foothill::kernel {

constexpr float LOG2_OF_E = 1.44269504088896341F;
constexpr float LOG10_OF_E = 0.434294481903251828F;

template <typename T>
FOOTHILL_INLINE void ScaledLn(const AscendC::LocalTensor<T>& dst, const AscendC::LocalTensor<T>& src, float factor,
                              uint32_t count) {
    AscendC::Ln(dst, src, static_cast<int32_t>(count));
    VectorBarrier();
    AscendC::Muls(dst, dst, static_cast<T>(factor), static_cast<int32_t>(count));
}

/// Works in float, on as many whole repeats at a time as the scratch holds.
FOOTHILL_INLINE void ScaledLnInFloat(const AscendC::LocalTensor<half>& dst, const AscendC::LocalTensor<half>& src,
                                     const AscendC::LocalTensor<uint8_t>& scratch, float factor, uint32_t count) {
    const AscendC::LocalTensor<float> wide = scratch.ReinterpretCast<float>();
    const uint32_t step = wide.GetSize() / REPEAT_ELEMENTS<float> * REPEAT_ELEMENTS<float>;
    if (step == 0) {
        foothillTrap("Log2 of half needs at least 256 bytes of scratch, in sharedTmpBuffer or else free in UB");
    }
    for (uint32_t done = 0; done < count; done += step) {
        const uint32_t part = Lesser(step, count - done);
        AscendC::Cast(wide, src[done], AscendC::RoundMode::CAST_NONE, part);
        VectorBarrier();
        ScaledLn(wide, wide, factor, part);
        VectorBarrier();
        AscendC::Cast(dst[done], wide, AscendC::RoundMode::CAST_NONE, part);
        VectorBarrier();
    }
}

/// Where dav-3510 works in registers, this stands in: the end of the unified buffer, which it keeps for the API.
FOOTHILL_INLINE AscendC::LocalTensor<uint8_t> BorrowApiReserve() { return BorrowUb(254 * 1024, 2 * 1024); }

}  // namespace foothill::kernel

namespace AscendC {

template <typename T, bool isReuseSource = false>
FOOTHILL_INLINE void Log(const LocalTensor<T>& dstTensor, const LocalTensor<T>& srcTensor, uint32_t calCount) {
    FOOTHILL_REQUIRE_TYPE("Log", T, half, float);
    Ln(dstTensor, srcTensor, static_cast<int32_t>(calCount));
}

template <typename T, bool isReuseSource = false>
FOOTHILL_INLINE void Log2(const LocalTensor<T>& dstTensor, const LocalTensor<T>& srcTensor,
                          const LocalTensor<uint8_t>& sharedTmpBuffer, uint32_t calCount) {
    using namespace foothill::kernel;
    FOOTHILL_REQUIRE_TYPE("Log2", T, half, float);
    if constexpr (std::is_same_v<T, half>) {
        ScaledLnInFloat(dstTensor, srcTensor, IS_3510 ? BorrowApiReserve() : sharedTmpBuffer, LOG2_OF_E, calCount);
    } else {
        ScaledLn(dstTensor, srcTensor, LOG2_OF_E, calCount);
    }
}

template <typename T, bool isReuseSource = false>
FOOTHILL_INLINE void Log2(const LocalTensor<T>& dstTensor, const LocalTensor<T>& srcTensor, uint32_t calCount) {
    using namespace foothill::kernel;
    constexpr bool NEEDS_SCRATCH = std::is_same_v<T, half> && !IS_3510;
    Log2(dstTensor, srcTensor, NEEDS_SCRATCH ? BorrowFreeUb() : LocalTensor<uint8_t>(), calCount);
}

template <typename T, bool isReuseSource = false>
FOOTHILL_INLINE void Log10(const LocalTensor<T>& dstTensor, const LocalTensor<T>& srcTensor, uint32_t calCount) {
    using namespace foothill::kernel;
    FOOTHILL_REQUIRE_TYPE("Log10", T, half, float);
    if constexpr (std::is_same_v<T, half> && IS_3510) {
        ScaledLnInFloat(dstTensor, srcTensor, BorrowApiReserve(), LOG10_OF_E, calCount);
    } else {
        ScaledLn(dstTensor, srcTensor, LOG10_OF_E, calCount);
    }
}

template <typename T, bool isReuseSource = false>
FOOTHILL_INLINE void Log(const LocalTensor<T>& dstTensor, const LocalTensor<T>& srcTensor) {
    Log(dstTensor, srcTensor, srcTensor.GetSize());
}

template <typename T, bool isReuseSource = false>
FOOTHILL_INLINE void Log2(const LocalTensor<T>& dstTensor, const LocalTensor<T>& srcTensor,
                          const LocalTensor<uint8_t>& sharedTmpBuffer) {
    Log2(dstTensor, srcTensor, sharedTmpBuffer, srcTensor.GetSize());
}

template <typename T, bool isReuseSource = false>
FOOTHILL_INLINE void Log2(const LocalTensor<T>& dstTensor, const LocalTensor<T>& srcTensor) {
    Log2(dstTensor, srcTensor, srcTensor.GetSize());
}

template <typename T, bool isReuseSource = false>
FOOTHILL_INLINE void Log10(const LocalTensor<T>& dstTensor, const LocalTensor<T>& srcTensor) {
    Log10(dstTensor, srcTensor, srcTensor.GetSize());
}

}  // namespace AscendC
