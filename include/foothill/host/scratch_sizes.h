// How much scratch each high-level kernel call needs, in bytes.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "foothill/host/platform.h"

namespace ge {

class Shape {
public:
    Shape() = default;
    explicit Shape(std::vector<int64_t> dims) : dims_(std::move(dims)) {}

    size_t GetDimNum() const { return dims_.size(); }
    int64_t GetDim(size_t axis) const { return axis < dims_.size() ? dims_[axis] : 0; }
    std::vector<int64_t> GetDims() const { return dims_; }

    /// 0 with no dimensions, and -1 if a length is unknown or the product overflows.
    int64_t GetShapeSize() const {
        int64_t size = dims_.empty() ? 0 : 1;
        for (const int64_t length : dims_) {
            if (length < 0 || __builtin_mul_overflow(size, length, &size)) {
                return -1;
            }
        }
        return size;
    }

private:
    std::vector<int64_t> dims_;
};

}  // namespace ge

namespace AscendC {

using TensorShape = ge::Shape;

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
