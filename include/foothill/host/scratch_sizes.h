// How much scratch each high-level kernel call needs, in bytes.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "foothill/high_level/options.h"
#include "foothill/host/data_type.h"
#include "foothill/host/platform.h"
#include "graph/tensor.h"

namespace foothill::host {

/// Every call works in pieces, so one rule serves them all. The least lets most take a whole repeat at a time.
constexpr uint32_t LEAST_SCRATCH = 2048;
constexpr uint32_t MOST_SCRATCH = 32 * 1024;
constexpr uint32_t SCRATCH_FOR_AN_ELEMENT = 8;

constexpr uint32_t MostScratch(int64_t elements) {
    if (elements < 0 || elements > MOST_SCRATCH / SCRATCH_FOR_AN_ELEMENT) {
        return MOST_SCRATCH;
    }
    const auto bytes = static_cast<uint32_t>(elements * SCRATCH_FOR_AN_ELEMENT + 255) / 256 * 256;
    return bytes > LEAST_SCRATCH ? bytes : LEAST_SCRATCH;
}

inline bool ScratchRange(const ge::Shape& shape, uint32_t& most, uint32_t& least) {
    most = MostScratch(shape.GetShapeSize());
    least = LEAST_SCRATCH;
    return true;
}

inline void ScratchFactor(uint32_t typeSize, uint32_t& timesTheSource, uint32_t& extraBytes) {
    timesTheSource = typeSize == 0 ? 0 : (SCRATCH_FOR_AN_ELEMENT + typeSize - 1) / typeSize;
    extraBytes = LEAST_SCRATCH;
}

}  // namespace foothill::host

/// A size function whose parameters before its two results include `shape`.
#define FOOTHILL_SCRATCH_RANGE(Name, ...)                                                       \
    inline void Get##Name##MaxMinTmpSize(__VA_ARGS__, uint32_t& maxValue, uint32_t& minValue) { \
        foothill::host::ScratchRange(shape, maxValue, minValue);                                \
    }
/// The same for a factor, whose parameters include `typeSize`.
#define FOOTHILL_SCRATCH_FACTOR(Name, ...)                                                                    \
    inline void Get##Name##TmpBufferFactorSize(__VA_ARGS__, uint32_t& maxLiveNodeCount, uint32_t& extraBuf) { \
        foothill::host::ScratchFactor(typeSize, maxLiveNodeCount, extraBuf);                                  \
    }
#define FOOTHILL_SHAPE_SIZE_REUSE const TensorShape &shape, uint32_t /*typeSize*/, bool /*isReuseSource*/
#define FOOTHILL_PLATFORM const platform_ascendc::PlatformAscendC&                      /*ascendcPlatform*/

namespace AscendC {

using TensorShape = ge::Shape;
using TensorDataType = ge::DataType;

#define FOOTHILL_SIZES(Name)                                \
    FOOTHILL_SCRATCH_RANGE(Name, FOOTHILL_SHAPE_SIZE_REUSE) \
    FOOTHILL_SCRATCH_FACTOR(Name, uint32_t typeSize)
#define FOOTHILL_SIZES_AFTER(Name, First)                          \
    FOOTHILL_SCRATCH_RANGE(Name, First, FOOTHILL_SHAPE_SIZE_REUSE) \
    FOOTHILL_SCRATCH_FACTOR(Name, First, uint32_t typeSize)
#define FOOTHILL_PLATFORM_SIZES(Name) FOOTHILL_SIZES_AFTER(Name, FOOTHILL_PLATFORM)
// clang-format off
FOOTHILL_SIZES(Acos) FOOTHILL_SIZES(Acosh) FOOTHILL_SIZES(Asin) FOOTHILL_SIZES(Asinh) FOOTHILL_SIZES(Atan)
FOOTHILL_SIZES(Atanh) FOOTHILL_SIZES(Axpy) FOOTHILL_SIZES(Ceil) FOOTHILL_SIZES(Clamp) FOOTHILL_SIZES(Cos)
FOOTHILL_SIZES(Cosh) FOOTHILL_SIZES(Digamma) FOOTHILL_SIZES(Erf) FOOTHILL_SIZES(Erfc) FOOTHILL_SIZES(Floor)
FOOTHILL_SIZES(Fmod) FOOTHILL_SIZES(Frac) FOOTHILL_SIZES(GeGLU) FOOTHILL_SIZES(Hypot) FOOTHILL_SIZES(Lgamma)
FOOTHILL_SIZES(Sign) FOOTHILL_SIZES(Sin) FOOTHILL_SIZES(Sinh) FOOTHILL_SIZES(Tan) FOOTHILL_SIZES(Tanh)
FOOTHILL_SIZES(Trunc) FOOTHILL_SIZES(Xor)
FOOTHILL_PLATFORM_SIZES(BitwiseAnd) FOOTHILL_PLATFORM_SIZES(BitwiseNot) FOOTHILL_PLATFORM_SIZES(BitwiseOr)
FOOTHILL_PLATFORM_SIZES(BitwiseXor) FOOTHILL_PLATFORM_SIZES(Fma) FOOTHILL_PLATFORM_SIZES(IsInf)
FOOTHILL_PLATFORM_SIZES(IsNan) FOOTHILL_PLATFORM_SIZES(LogicalAnd) FOOTHILL_PLATFORM_SIZES(LogicalAnds)
FOOTHILL_PLATFORM_SIZES(LogicalNot) FOOTHILL_PLATFORM_SIZES(LogicalOr) FOOTHILL_PLATFORM_SIZES(LogicalOrs)
FOOTHILL_PLATFORM_SIZES(LogicalXor) FOOTHILL_PLATFORM_SIZES(Rint) FOOTHILL_PLATFORM_SIZES(Round)
FOOTHILL_PLATFORM_SIZES(SinCos) FOOTHILL_PLATFORM_SIZES(Where)
    // clang-format on
    FOOTHILL_SIZES_AFTER(Sin, const SinConfig& /*config*/) FOOTHILL_SIZES_AFTER(Cos, const CosConfig& /*config*/)
#undef FOOTHILL_PLATFORM_SIZES
#undef FOOTHILL_SIZES_AFTER
#undef FOOTHILL_SIZES

        FOOTHILL_SCRATCH_RANGE(Sigmoid, FOOTHILL_SHAPE_SIZE_REUSE)
            FOOTHILL_SCRATCH_RANGE(ReGlu, FOOTHILL_SHAPE_SIZE_REUSE)
                FOOTHILL_SCRATCH_RANGE(Gelu, const TensorShape& shape, uint32_t /*typeSize*/)
                    FOOTHILL_SCRATCH_FACTOR(Exp, uint32_t typeSize) FOOTHILL_SCRATCH_FACTOR(SwiGLU, uint32_t typeSize)
                        FOOTHILL_SCRATCH_FACTOR(Power, bool /*baseIsTensor*/, bool /*expIsTensor*/, bool /*typeIsInt*/,
                                                uint32_t typeSize)

                            inline bool GetExpMaxMinTmpSize(FOOTHILL_SHAPE_SIZE_REUSE, uint32_t& maxValue,
                                                            uint32_t& minValue) {
    return foothill::host::ScratchRange(shape, maxValue, minValue);
}
inline void GetPowerMaxMinTmpSize(const TensorShape& base, const TensorShape& exponent, bool /*typeIsInt*/,
                                  uint32_t /*typeSize*/, bool /*isReuseSource*/, uint32_t& maxValue,
                                  uint32_t& minValue) {
    foothill::host::ScratchRange(base.GetShapeSize() > exponent.GetShapeSize() ? base : exponent, maxValue, minValue);
}
inline void GetSwiGLUMaxMinTmpSize(const TensorShape& shape, uint32_t /*typeSize*/, uint32_t& maxValue,
                                   uint32_t& minValue, bool /*isReuseSource*/) {
    foothill::host::ScratchRange(shape, maxValue, minValue);
}

/// Declares Get<Name>MaxTmpSize and Get<Name>MinTmpSize.
#define FOOTHILL_SCRATCH_LIMITS(Name, ...)                                             \
    inline uint32_t Get##Name##MaxTmpSize(const TensorShape& shape, __VA_ARGS__) {     \
        return foothill::host::MostScratch(shape.GetShapeSize());                      \
    }                                                                                  \
    inline uint32_t Get##Name##MinTmpSize(const TensorShape& /*shape*/, __VA_ARGS__) { \
        return foothill::host::LEAST_SCRATCH;                                          \
    }
FOOTHILL_SCRATCH_LIMITS(Gelu, uint32_t /*typeSize*/)

inline void GetSiluTmpSize(const TensorShape& /*srcShape*/, uint32_t /*typeSize*/, bool /*isReuseSource*/,
                           uint32_t& maxValue, uint32_t& minValue) {
    maxValue = minValue = 0;
}
inline void GetSwishTmpSize(const TensorShape& srcShape, uint32_t typeSize, bool isReuseSource, uint32_t& maxValue,
                            uint32_t& minValue) {
    GetSiluTmpSize(srcShape, typeSize, isReuseSource, maxValue, minValue);
}

/// Only half needs scratch: a float for each element at most, and one repeat at least.
inline void GetLog2MaxMinTmpSize(const TensorShape& srcShape, uint32_t typeSize, bool /*isReuseSource*/,
                                 uint32_t& maxValue, uint32_t& minValue) {
    constexpr uint32_t REPEAT_BYTES = 256;
    const auto elements = static_cast<uint64_t>(srcShape.GetShapeSize());
    const uint32_t asFloats = elements > UINT32_MAX / 4 ? UINT32_MAX : static_cast<uint32_t>(elements * 4);
    minValue = typeSize == 2 ? REPEAT_BYTES : 0;
    maxValue = typeSize == 2 && asFloats > minValue ? asFloats : minValue;
}

/// The scratch that is worth having is `maxLiveNodeCount` times the source's bytes, and `extraBuf` more.
inline void GetLog2TmpBufferFactorSize(uint32_t typeSize, uint32_t& maxLiveNodeCount, uint32_t& extraBuf) {
    maxLiveNodeCount = typeSize == 2 ? 2 : 0;
    extraBuf = 0;
}

#define FOOTHILL_NEEDS_NO_SCRATCH(Name)                                                                    \
    inline void Get##Name##MaxMinTmpSize(const TensorShape& /*srcShape*/, uint32_t /*typeSize*/,           \
                                         bool /*isReuseSource*/, uint32_t& maxValue, uint32_t& minValue) { \
        maxValue = minValue = 0;                                                                           \
    }                                                                                                      \
    inline void Get##Name##TmpBufferFactorSize(uint32_t /*typeSize*/, uint32_t& maxLiveNodeCount,          \
                                               uint32_t& extraBuf) {                                       \
        maxLiveNodeCount = extraBuf = 0;                                                                   \
    }
FOOTHILL_NEEDS_NO_SCRATCH(Log)
FOOTHILL_NEEDS_NO_SCRATCH(Log10)
#undef FOOTHILL_NEEDS_NO_SCRATCH

inline void GetArangeMaxMinTmpSize(uint32_t& maxValue, uint32_t& minValue) { maxValue = minValue = 0; }
inline void GetArithProgressionMaxMinTmpSize(uint32_t& maxValue, uint32_t& minValue) { maxValue = minValue = 0; }

/// Foothill's Broadcast uses no scratch. One block lets a kernel that reserves this much have a buffer.
inline void GetBroadCastMaxMinTmpSize(const platform_ascendc::PlatformAscendC& /*ascendcPlatform*/,
                                      const TensorShape& /*srcShape*/, const TensorShape& /*dstShape*/,
                                      uint32_t /*typeSize*/, bool /*isReuseSource*/, uint32_t& maxValue,
                                      uint32_t& minValue) {
    maxValue = minValue = 32;
}

}  // namespace AscendC
