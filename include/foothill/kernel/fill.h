// Filling and copying within the unified buffer, by the vector unit.
#pragma once

#include "foothill/kernel/operands.h"

namespace foothill::kernel {

template <typename T, bool COUNTED = false>
FOOTHILL_INLINE void IssueMove(isa::Op op, const isa::Operand& dst, const isa::Operand& src, uint64_t scalar,
                               const Lanes& lanes) {
    if constexpr (!IS_3510 || !COUNTED || !IS_ONE_OF<T, bool, int8_t, uint8_t, int64_t, uint64_t>) {
        FOOTHILL_REQUIRE_TYPE("Duplicate or Copy", T, half, bfloat16_t, float, int16_t, uint16_t, int32_t, uint32_t);
    }
    foothillVector({op, TypeOf<T>(), TypeOf<T>(), isa::Rounding::NEAREST_EVEN, lanes.repeats, lanes.mask, dst, src,
                    isa::Operand{}, scalar});
}

template <typename T>
FOOTHILL_INLINE void IssueSequence(const isa::Operand& dst, T first, const Lanes& lanes) {
    FOOTHILL_REQUIRE_BUILT_TYPE("CreateVecIndex", T, (int8_t), half, float, int16_t,
                                int32_t FOOTHILL_AND_ON_3510(int64_t));
    foothillSequence({TypeOf<T>(), lanes.repeats, lanes.mask, dst, BitsOfValue(first)});
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void Duplicate(const LocalTensor<T>& dst, const T& scalarValue, foothill::kernel::MaskArgument mask,
                               uint8_t repeatTime, uint16_t dstBlockStride, uint8_t dstRepeatStride) {
    using namespace foothill::kernel;
    IssueMove<T>(foothill::isa::Op::DUPLICATE, {dst.Address(), dstBlockStride, dstRepeatStride}, {},
                 BitsOfValue(scalarValue), Repeats<isSetMask>(mask, repeatTime));
}

template <typename T>
FOOTHILL_INLINE void Duplicate(const LocalTensor<T>& dst, const T& scalarValue, int32_t count) {
    using namespace foothill::kernel;
    IssueMove<T, true>(foothill::isa::Op::DUPLICATE, {dst.Address()}, {}, BitsOfValue(scalarValue), Count(count));
}

template <typename T>
FOOTHILL_INLINE void CreateVecIndex(const LocalTensor<T>& dst, const T& firstValue, foothill::kernel::MaskArgument mask,
                                    uint8_t repeatTime, uint16_t dstBlkStride, uint8_t dstRepStride) {
    using namespace foothill::kernel;
    static_assert(sizeof(T) != 8, "CreateVecIndex takes int64_t only with a count");
    IssueSequence({dst.Address(), dstBlkStride, dstRepStride}, firstValue, Repeats<true>(mask, repeatTime));
}

template <typename T>
FOOTHILL_INLINE void CreateVecIndex(const LocalTensor<T>& dst, const T& firstValue, uint32_t count) {
    foothill::kernel::IssueSequence({dst.Address()}, firstValue, foothill::kernel::Count(count));
}

struct BrcbRepeatParams {
    constexpr BrcbRepeatParams() = default;
    constexpr BrcbRepeatParams(uint16_t dstBlock, uint16_t dstRepeat)
        : dstBlkStride(dstBlock), dstRepStride(dstRepeat) {}

    uint16_t dstBlkStride = 1;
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

/// Fills a block with each of 8·repeatTime elements.
template <typename T>
FOOTHILL_INLINE void Brcb(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint8_t repeatTime,
                          const BrcbRepeatParams& repeatParams) {
    FOOTHILL_REQUIRE_BUILT_TYPE("Brcb", T, (int8_t, uint8_t, int64_t, uint64_t), half, bfloat16_t, float, int16_t,
                                uint16_t, int32_t, uint32_t);
    foothillBroadcast(
        {sizeof(T), repeatTime, {dst.Address(), repeatParams.dstBlkStride, repeatParams.dstRepStride}, src.Address()});
}

struct CopyRepeatParams {
    constexpr CopyRepeatParams() = default;
    constexpr CopyRepeatParams(uint16_t dstBlock, uint16_t srcBlock, uint16_t dstRepeat, uint16_t srcRepeat)
        : dstStride(dstBlock), srcStride(srcBlock), dstRepeatSize(dstRepeat), srcRepeatSize(srcRepeat) {}

    uint16_t dstStride = 1;
    uint16_t srcStride = 1;
    uint16_t dstRepeatSize = 8;
    uint16_t srcRepeatSize = 8;
};

template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void Copy(const LocalTensor<T>& dst, const LocalTensor<T>& src, foothill::kernel::MaskArgument mask,
                          uint8_t repeatTime, const CopyRepeatParams& repeatParams) {
    using namespace foothill::kernel;
    FOOTHILL_REQUIRE_BUILT_TYPE("Copy with a mask", T, (int8_t, uint8_t, int64_t, uint64_t), half, bfloat16_t, float,
                                int16_t, uint16_t, int32_t, uint32_t);
    IssueMove<T, IS_LACKED>(
        foothill::isa::Op::COPY, {dst.Address(), repeatParams.dstStride, repeatParams.dstRepeatSize},
        {src.Address(), repeatParams.srcStride, repeatParams.srcRepeatSize}, 0, Repeats<isSetMask>(mask, repeatTime));
}

template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void Copy(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count) {
    using namespace foothill::kernel;
    static_assert(IS_3510 || sizeof(T) == 0, "only dav-3510 has Copy with a count");
    IssueMove<T, true>(foothill::isa::Op::COPY, {dst.Address()}, {src.Address()}, 0, Count(count));
}

}  // namespace AscendC
