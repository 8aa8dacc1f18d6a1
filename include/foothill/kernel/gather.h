// Collecting and scattering by byte offsets, and collecting by bits.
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
    foothillGather({sizeof(T), lanes.repeats, lanes.mask, dst, src.Address(), offsets.Address(), baseOffset});
}

template <typename T>
FOOTHILL_INLINE isa::CompactInstruction Compaction(const AscendC::LocalTensor<T>& dst,
                                                   const AscendC::LocalTensor<T>& src, bool counted, uint32_t count,
                                                   const AscendC::GatherMaskParams& params) {
    takes::GatherMask<T>();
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
    takes::Gather<T>();
    IssueGather({dst.Address(), 1, dstRepStride}, src, srcBaseOffset, srcOffset, Repeats<true>(mask, repeatTime));
}

template <typename T>
FOOTHILL_INLINE void Gather(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                            const LocalTensor<uint32_t>& srcOffset, uint32_t srcBaseOffset, uint32_t count) {
    using namespace foothill::kernel;
    takes::Gather<T, true>();
    IssueGather(Adjacent(dst), src, srcBaseOffset, srcOffset, Count(count));
}

template <typename T>
FOOTHILL_INLINE void Scatter(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                             const LocalTensor<uint32_t>& dstOffset, uint32_t dstBaseAddr,
                             foothill::kernel::MaskArgument mask, uint8_t repeatTime, uint8_t srcRepStride) {
    using namespace foothill::kernel;
    takes::Scatter<T>();
    foothillScatter({sizeof(T), repeatTime, Repeats<true>(mask, repeatTime).mask, dst.Address(),
                     foothill::isa::Operand{src.Address(), 1, srcRepStride}, dstOffset.Address(), dstBaseAddr});
}

template <typename T>
FOOTHILL_INLINE void Scatter(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                             const LocalTensor<uint32_t>& dstOffset, uint32_t dstBaseAddr, uint32_t count) {
    using namespace foothill::kernel;
    takes::Scatter<T, true>();
    foothillScatter({sizeof(T), 1, Count(count).mask, dst.Address(), Adjacent(src), dstOffset.Address(), dstBaseAddr});
}

/// Eight whole blocks in each repeat.
template <typename T>
FOOTHILL_INLINE void Gatherb(const LocalTensor<T>& dst, const LocalTensor<T>& src, const LocalTensor<uint32_t>& offset,
                             uint8_t repeatTime, const GatherRepeatParams& repeatParams) {
    foothill::kernel::takes::Gatherb<T>();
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
