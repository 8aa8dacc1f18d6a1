// Transfers between global memory and the unified buffer.
#pragma once

#include "foothill/kernel/tensor.h"

enum pad_t : uint8_t {
    PAD_NONE,
    PAD_MODE1,
    PAD_MODE2,
    PAD_MODE3,
    PAD_MODE4,
    PAD_MODE5,
    PAD_MODE6,
    PAD_MODE7,
    PAD_MODE8
};

namespace AscendC {

/// Lengths and gaps count 32-byte blocks in DataCopy. In DataCopyPad, the length and the gap in global memory count
/// bytes.
struct DataCopyParams {
    constexpr DataCopyParams() : DataCopyParams(1, 0, 0, 0) {}
    constexpr DataCopyParams(uint16_t count, uint16_t length, uint16_t sourceGap, uint16_t destinationGap)
        : blockCount(count), blockLen(length), srcStride(sourceGap), dstStride(destinationGap) {}

    uint16_t blockCount;
    uint16_t blockLen;
    union {
        uint16_t srcStride;
        uint16_t srcGap;
    };
    union {
        uint16_t dstStride;
        uint16_t dstGap;
    };
};

struct DataCopyExtParams {
    using Stride = std::conditional_t<foothill::kernel::IS_3510, int64_t, uint32_t>;

    constexpr DataCopyExtParams() = default;
    constexpr DataCopyExtParams(uint16_t count, uint32_t length, Stride sourceGap, Stride destinationGap,
                                uint32_t reserved)
        : blockCount(count), blockLen(length), srcStride(sourceGap), dstStride(destinationGap), rsv(reserved) {}

    uint16_t blockCount = 1;
    uint32_t blockLen = 0;
    Stride srcStride = 0;
    Stride dstStride = 0;
    uint32_t rsv = 0;
};

enum class BlockMode : uint8_t {
    BLOCK_MODE_NORMAL,
    BLOCK_MODE_MATRIX,
    BLOCK_MODE_VECTOR,
    BLOCK_MODE_SMALL_CHANNEL,
    BLOCK_MODE_DEPTHWISE,
};
enum class DeqScale : uint8_t { DEQ_NONE, DEQ, VDEQ, DEQ8, VDEQ8, DEQ16, VDEQ16 };

/// These act only on copies from the Cube unit's memory. Other copies accept them and are unchanged.
struct DataCopyEnhancedParams {
    constexpr DataCopyEnhancedParams() = default;
    constexpr DataCopyEnhancedParams(BlockMode blocks, DeqScale scale, uint64_t scaleValue, uint8_t storeMode,
                                     bool relu, pad_t padding, uint64_t paddingValue)
        : blockMode(blocks),
          deqScale(scale),
          deqValue(scaleValue),
          sidStoreMode(storeMode),
          isRelu(relu),
          padMode(padding),
          padValue(paddingValue) {}

    BlockMode blockMode = BlockMode::BLOCK_MODE_NORMAL;
    DeqScale deqScale = DeqScale::DEQ_NONE;
    uint64_t deqValue = 0;
    uint8_t sidStoreMode = 0;
    bool isRelu = false;
    pad_t padMode = PAD_NONE;
    uint64_t padValue = 0;
    uint64_t deqTensorAddr = 0;
};

/// Compact blocks adjoin in the unified buffer.
enum class PaddingMode : uint8_t { Normal, Compact };

/// Paddings count elements.
template <typename T>
struct DataCopyPadExtParams {
    constexpr DataCopyPadExtParams() = default;
    constexpr DataCopyPadExtParams(bool pad, uint8_t left, uint8_t right, T value)
        : isPad(pad), leftPadding(left), rightPadding(right), paddingValue(value) {}

    bool isPad = false;
    uint8_t leftPadding = 0;
    uint8_t rightPadding = 0;
    T paddingValue{};
};

/// Its value is the bits of an element.
struct DataCopyPadParams : DataCopyPadExtParams<uint64_t> {
    using DataCopyPadExtParams::DataCopyPadExtParams;
};

}  // namespace AscendC

namespace foothill::kernel {

template <typename T>
FOOTHILL_INLINE isa::CopyInstruction Transfer(isa::Route route, uint8_t* dst, const uint8_t* src, uint32_t bursts,
                                              uint64_t burstBytes) {
    // The reference lists bool only for dav-3510, but the vendor's own samples copy it on dav-2201.
    FOOTHILL_REQUIRE_TYPE("A copy", T, bool, int4b_t, int8_t, uint8_t, int16_t, uint16_t, int32_t, uint32_t, int64_t,
                          uint64_t, half, bfloat16_t, float,
                          double FOOTHILL_AND_ON_3510(int4x2_t, FOOTHILL_FLOAT8, FOOTHILL_FLOAT4, FOOTHILL_COMPLEX));
    return {route, isa::Filler::FIRST_ELEMENT, sizeof(T), false, bursts, burstBytes, dst, src, 0, 0, 0, 0, 0};
}

FOOTHILL_INLINE void IssueCopy(const isa::CopyInstruction& copy) {
    if (IS_3510 && copy.route != isa::Route::UB_TO_UB) {
        const isa::CopyNest& nest = foothillCore->copyNests[static_cast<size_t>(copy.route)];
        if (nest.active) {
            foothillNestedCopy(copy, nest);
            return;
        }
    }
    foothillCopy(copy);
}

template <typename T>
FOOTHILL_INLINE void CopyBlocks(isa::Route route, uint8_t* dst, const uint8_t* src, uint32_t count) {
    IssueCopy(Transfer<T>(route, dst, src, 1, BytesOf<T>(count)));
}

template <typename T>
FOOTHILL_INLINE void CopyBlocks(isa::Route route, uint8_t* dst, const uint8_t* src,
                                const AscendC::DataCopyParams& params) {
    constexpr uint64_t BLOCK = isa::BLOCK_BYTES;
    isa::CopyInstruction copy = Transfer<T>(route, dst, src, params.blockCount, params.blockLen * BLOCK);
    copy.dstGap = params.dstStride * BLOCK;
    copy.srcGap = params.srcStride * BLOCK;
    IssueCopy(copy);
}

template <typename T, AscendC::PaddingMode MODE = AscendC::PaddingMode::Normal, typename Params>
FOOTHILL_INLINE isa::CopyInstruction BytewiseTransfer(isa::Route route, uint8_t* dst, const uint8_t* src,
                                                      const Params& params) {
    constexpr bool PACKED = MODE == AscendC::PaddingMode::Compact;
    static_assert(IS_3510 || !PACKED, "only dav-3510 has PaddingMode::Compact");
    constexpr uint64_t UB_UNIT = PACKED ? 0 : isa::BLOCK_BYTES;
    if constexpr (std::is_signed_v<decltype(params.srcStride)>) {
        const int64_t lowest = route == isa::Route::GM_TO_UB ? -int64_t{params.blockLen} : 0;
        if (params.srcStride < lowest || params.dstStride < 0 || params.srcStride >= int64_t{1} << 40 ||
            params.dstStride >= int64_t{1} << 40) {
            foothillTrap(
                "DataCopyPad takes strides from 0 to 2^40 - 1, and for a source in global memory down to -blockLen");
        }
    }
    isa::CopyInstruction copy = Transfer<T>(route, dst, src, params.blockCount, params.blockLen);
    copy.bytewise = true;
    copy.packed = PACKED;
    copy.dstGap = static_cast<uint64_t>(params.dstStride) * (route == isa::Route::GM_TO_UB ? UB_UNIT : 1);
    copy.srcGap = static_cast<uint64_t>(params.srcStride) * (route == isa::Route::GM_TO_UB ? 1 : UB_UNIT);
    return copy;
}

template <typename T, AscendC::PaddingMode MODE = AscendC::PaddingMode::Normal, typename Params, typename Value>
FOOTHILL_INLINE void LoadBytes(uint8_t* dst, const uint8_t* src, const Params& params,
                               const AscendC::DataCopyPadExtParams<Value>& pad) {
    isa::CopyInstruction copy = BytewiseTransfer<T, MODE>(isa::Route::GM_TO_UB, dst, src, params);
    if (!copy.packed) {
        copy.leftPadBytes = pad.leftPadding * sizeof(T);
        copy.rightPadBytes = pad.rightPadding * sizeof(T);
    }
    if (pad.leftPadding != 0 || pad.rightPadding != 0 || copy.packed) {
        copy.filler = pad.isPad || foothillCore->hasPadValue ? isa::Filler::VALUE : isa::Filler::ARBITRARY;
        copy.padValue = pad.isPad ? BitsOfValue(pad.paddingValue) : foothillCore->padValue;
    }
    IssueCopy(copy);
}

}  // namespace foothill::kernel

namespace AscendC {

#define FOOTHILL_DATA_COPY(Dst, Src, route)                                                                       \
    template <typename T>                                                                                         \
    FOOTHILL_INLINE void DataCopy(const Dst<T>& dst, const Src<T>& src, uint32_t count) {                         \
        foothill::kernel::CopyBlocks<T>(foothill::isa::Route::route, dst.Address(), src.Address(), count);        \
    }                                                                                                             \
    template <typename T>                                                                                         \
    FOOTHILL_INLINE void DataCopy(const Dst<T>& dst, const Src<T>& src, const DataCopyParams& repeatParams) {     \
        foothill::kernel::CopyBlocks<T>(foothill::isa::Route::route, dst.Address(), src.Address(), repeatParams); \
    }                                                                                                             \
    template <typename T>                                                                                         \
    FOOTHILL_INLINE void DataCopy(const Dst<T>& dst, const Src<T>& src, const DataCopyParams& intriParams,        \
                                  const DataCopyEnhancedParams& /*enhancedParams*/) {                             \
        DataCopy(dst, src, intriParams);                                                                          \
    }
// NOLINTBEGIN(bugprone-macro-parentheses)
FOOTHILL_DATA_COPY(LocalTensor, GlobalTensor, GM_TO_UB)
FOOTHILL_DATA_COPY(GlobalTensor, LocalTensor, UB_TO_GM)
FOOTHILL_DATA_COPY(LocalTensor, LocalTensor, UB_TO_UB)
// NOLINTEND(bugprone-macro-parentheses)
#undef FOOTHILL_DATA_COPY

template <typename T, PaddingMode mode = PaddingMode::Normal>
FOOTHILL_INLINE void DataCopyPad(const LocalTensor<T>& dst, const GlobalTensor<T>& src, const DataCopyExtParams& params,
                                 const DataCopyPadExtParams<T>& padParams) {
    foothill::kernel::LoadBytes<T, mode>(dst.Address(), src.Address(), params, padParams);
}

template <typename T, PaddingMode mode = PaddingMode::Normal>
FOOTHILL_INLINE void DataCopyPad(const LocalTensor<T>& dst, const GlobalTensor<T>& src, const DataCopyParams& params,
                                 const DataCopyPadParams& padParams) {
    foothill::kernel::LoadBytes<T, mode>(dst.Address(), src.Address(), params, padParams);
}

template <typename T, PaddingMode mode = PaddingMode::Normal>
FOOTHILL_INLINE void DataCopyPad(const GlobalTensor<T>& dst, const LocalTensor<T>& src,
                                 const DataCopyExtParams& params) {
    foothill::kernel::IssueCopy(foothill::kernel::BytewiseTransfer<T, mode>(foothill::isa::Route::UB_TO_GM,
                                                                            dst.Address(), src.Address(), params));
}

template <typename T, PaddingMode mode = PaddingMode::Normal>
FOOTHILL_INLINE void DataCopyPad(const GlobalTensor<T>& dst, const LocalTensor<T>& src, const DataCopyParams& params) {
    foothill::kernel::IssueCopy(foothill::kernel::BytewiseTransfer<T, mode>(foothill::isa::Route::UB_TO_GM,
                                                                            dst.Address(), src.Address(), params));
}

/// The padding of later DataCopyPad calls whose isPad is false.
template <typename T, TPosition pos = TPosition::MAX>
inline void SetPadValue(T paddingValue) {
    foothillCore->hasPadValue = true;
    foothillCore->padValue = foothill::kernel::BitsOfValue(paddingValue);
}

}  // namespace AscendC
