// Collecting elements or blocks by byte offsets, and elements by bits.
#pragma once

#include "foothill/kernel/operands.h"

namespace AscendC {

struct GatherRepeatParams {
    constexpr GatherRepeatParams() = default;
    constexpr GatherRepeatParams(uint8_t dstBlock, uint8_t dstRepeat)
        : dstBlkStride(dstBlock), dstRepStride(dstRepeat) {}

    uint8_t dstBlkStride = 1;
    uint16_t dstRepStride = 8;

    // Reserved, and ignored.
    uint32_t blockNumber = 8;
    uint8_t src0BlkStride = 1;
    uint8_t src1BlkStride = 1;
    uint8_t src0RepStride = 8;
    uint8_t src1RepStride = 8;
    bool repeatStrideMode = false;
    bool strideSizeMode = false;
};

struct GatherMaskParams {
    constexpr GatherMaskParams() = default;
    constexpr GatherMaskParams(uint8_t src0Block, uint16_t repeats, uint16_t src0Repeat, uint8_t src1Repeat)
        : src0BlockStride(src0Block),
          repeatTimes(repeats),
          src0RepeatStride(src0Repeat),
          src1RepeatStride(src1Repeat) {}

    uint8_t src0BlockStride = 1;
    uint16_t repeatTimes = 0;
    uint16_t src0RepeatStride = 8;
    uint8_t src1RepeatStride = 8;
};

enum class GatherMaskMode : uint8_t { VERSION_V1, VERSION_V2 };
constexpr GatherMaskMode defaultGatherMaskMode = GatherMaskMode::VERSION_V2;

}  // namespace AscendC

namespace foothill::kernel {

template <typename T>
FOOTHILL_INLINE void IssueGather(const isa::Operand& dst, const AscendC::LocalTensor<T>& src, uint32_t baseOffset,
                                 const AscendC::LocalTensor<uint32_t>& offsets, const Lanes& lanes) {
    FOOTHILL_REQUIRE_BUILT_TYPE("Gather", T, (int8_t, uint8_t), half, bfloat16_t, float, int16_t, uint16_t, int32_t,
                                uint32_t FOOTHILL_AND_ON_3510(int64_t, uint64_t));
    foothillGather({sizeof(T), lanes.repeats, lanes.mask, dst, src.Address(), offsets.Address(), baseOffset});
}

template <typename T>
FOOTHILL_INLINE isa::CompactInstruction Compaction(const AscendC::LocalTensor<T>& dst,
                                                   const AscendC::LocalTensor<T>& src, bool counted, uint32_t count,
                                                   const AscendC::GatherMaskParams& params) {
    FOOTHILL_REQUIRE_BUILT_TYPE("GatherMask", T, (int8_t, uint8_t), half, bfloat16_t, float, int16_t, uint16_t, int32_t,
                                uint32_t);
    foothillCore->mask = {};
    const auto elements = static_cast<uint32_t>(counted ? count : isa::REPEAT_BYTES / sizeof(T));
    return {sizeof(T),
            params.repeatTimes,
            elements,
            dst.Address(),
            isa::Operand{src.Address(), params.src0BlockStride, params.src0RepeatStride},
            false,
            0,
            isa::Operand{}};
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T>
FOOTHILL_INLINE void Gather(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                            const LocalTensor<uint32_t>& srcOffset, uint32_t srcBaseOffset,
                            foothill::kernel::MaskArgument mask, uint8_t repeatTime, uint16_t dstRepStride) {
    using namespace foothill::kernel;
    IssueGather({dst.Address(), 1, dstRepStride}, src, srcBaseOffset, srcOffset, Repeats<true>(mask, repeatTime));
}

template <typename T>
FOOTHILL_INLINE void Gather(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                            const LocalTensor<uint32_t>& srcOffset, uint32_t srcBaseOffset, uint32_t count) {
    foothill::kernel::IssueGather({dst.Address()}, src, srcBaseOffset, srcOffset, foothill::kernel::Count(count));
}

/// Eight whole blocks in each repeat.
template <typename T>
FOOTHILL_INLINE void Gatherb(const LocalTensor<T>& dst, const LocalTensor<T>& src, const LocalTensor<uint32_t>& offset,
                             uint8_t repeatTime, const GatherRepeatParams& repeatParams) {
    FOOTHILL_REQUIRE_TYPE(
        "Gatherb", T, uint16_t,
        uint32_t FOOTHILL_AND_ON_3510(int8_t, uint8_t, int16_t, half, bfloat16_t, int32_t, float, int64_t, uint64_t));
    const uint32_t blockStride = repeatParams.dstBlkStride == 0 ? 1 : repeatParams.dstBlkStride;
    foothillGather({foothill::isa::BLOCK_BYTES, repeatTime, foothill::isa::Mask{},
                    foothill::isa::Operand{dst.Address(), blockStride, repeatParams.dstRepStride}, src.Address(),
                    offset.Address()});
}

/// With `reduceMode`, each repeat looks at `mask` elements.
template <typename T, typename U, GatherMaskMode mode = defaultGatherMaskMode>
FOOTHILL_INLINE void GatherMask(const LocalTensor<T>& dst, const LocalTensor<T>& src0,
                                const LocalTensor<U>& src1Pattern, bool reduceMode, uint32_t mask,
                                const GatherMaskParams& gatherMaskParams, uint64_t& rsvdCnt) {
    static_assert(std::is_unsigned_v<U> && sizeof(U) == sizeof(T),
                  "GatherMask's pattern is unsigned, and as wide as src0");
    foothill::isa::CompactInstruction compact =
        foothill::kernel::Compaction(dst, src0, reduceMode, mask, gatherMaskParams);
    compact.bits = {src1Pattern.Address(), 1, gatherMaskParams.src1RepeatStride};
    rsvdCnt = foothillCompact(compact);
}

/// Patterns 1 and 2 keep one element of each two, 3 to 6 one of each four, and 7 all.
template <typename T, GatherMaskMode mode = defaultGatherMaskMode>
FOOTHILL_INLINE void GatherMask(const LocalTensor<T>& dst, const LocalTensor<T>& src0, uint8_t src1Pattern,
                                bool reduceMode, uint32_t mask, const GatherMaskParams& gatherMaskParams,
                                uint64_t& rsvdCnt) {
    foothill::isa::CompactInstruction compact =
        foothill::kernel::Compaction(dst, src0, reduceMode, mask, gatherMaskParams);
    compact.fixedPattern = true;
    compact.pattern = src1Pattern;
    rsvdCnt = foothillCompact(compact);
}

}  // namespace AscendC
