// Filling and copying within the unified buffer, by the vector unit.
#pragma once

#include "foothill/kernel/operands.h"

namespace foothill::kernel {

/// Moves bits, so a type that has no arithmetic goes as the word of its size.
template <typename T>
FOOTHILL_INLINE void IssueMove(isa::Op op, const isa::Operand& dst, const isa::Operand& src, uint64_t scalar,
                               const Lanes& lanes) {
    constexpr isa::Type TYPE = TypeOf<std::conditional_t<HAS_CODE<T>, WordOf<T>, T>>();
    foothillVector(
        {op, TYPE, TYPE, isa::Rounding::NEAREST_EVEN, lanes.repeats, lanes.mask, dst, src, isa::Operand{}, scalar});
}

/// A mask covers half a repeat of bytes, so each half is an instruction.
FOOTHILL_INLINE void CopyByteRepeats(isa::Operand dst, isa::Operand src, uint64_t lanes, uint32_t repeats) {
    constexpr uint64_t HALF = isa::REPEAT_BYTES / 2;
    for (uint64_t first = 0; first < lanes && first < isa::REPEAT_BYTES; first += HALF) {
        IssueMove<uint8_t>(isa::Op::COPY, dst, src, 0, {MaskArgument(lanes - first).AsBits(), repeats});
        dst.address = Advance(dst.address, HALF * dst.blockStride);
        src.address = Advance(src.address, HALF * src.blockStride);
    }
}

FOOTHILL_INLINE void CopyBytes(isa::Operand dst, isa::Operand src, const Lanes& lanes, uint64_t leading) {
    if (lanes.mask.counter) {
        const uint64_t whole = lanes.mask.low / isa::REPEAT_BYTES;
        CopyByteRepeats(dst, src, isa::REPEAT_BYTES, static_cast<uint32_t>(whole));
        dst.address = Advance(dst.address, whole * dst.repeatStride * isa::BLOCK_BYTES);
        src.address = Advance(src.address, whole * src.repeatStride * isa::BLOCK_BYTES);
        CopyByteRepeats(dst, src, lanes.mask.low % isa::REPEAT_BYTES, 1);
    } else if (leading != 0) {
        CopyByteRepeats(dst, src, leading, lanes.repeats);
    } else {
        IssueMove<uint8_t>(isa::Op::COPY, dst, src, 0, lanes);
    }
}

template <typename T>
FOOTHILL_INLINE void IssueSequence(const isa::Operand& dst, T first, const Lanes& lanes) {
    foothillSequence({TypeOf<T>(), lanes.repeats, lanes.mask, dst, BitsOfValue(first)});
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void Duplicate(const LocalTensor<T>& dst, const T& scalarValue, foothill::kernel::MaskArgument mask,
                               uint8_t repeatTime, uint16_t dstBlockStride, uint8_t dstRepeatStride) {
    using namespace foothill::kernel;
    takes::Duplicate<T>();
    IssueMove<T>(foothill::isa::Op::DUPLICATE, {dst.Address(), dstBlockStride, dstRepeatStride}, {},
                 BitsOfValue(scalarValue), Repeats<isSetMask>(mask, repeatTime));
}

template <typename T>
FOOTHILL_INLINE void Duplicate(const LocalTensor<T>& dst, const T& scalarValue, int32_t count) {
    using namespace foothill::kernel;
    takes::Duplicate<T, true>();
    IssueMove<T>(foothill::isa::Op::DUPLICATE, {dst.Address()}, {}, BitsOfValue(scalarValue),
                 Count(BITS_OF<T> == 4 ? count / 2 : count));
}

template <typename T, typename Tensor>
FOOTHILL_INLINE void Duplicate(const LocalTensor<T>& dst,
                               const foothill::kernel::ElementReference<Tensor, T>& scalarValue, int32_t count) {
    const T value = scalarValue;
    Duplicate(dst, value, count);
}

/// With the first element of `src`.
template <typename T>
FOOTHILL_INLINE void Duplicate(const LocalTensor<T>& dst, const LocalTensor<T>& src, int32_t count) {
    static_assert(foothill::kernel::IS_3510 || sizeof(T) == 0, "only dav-3510 has Duplicate from a tensor");
    Duplicate(dst, foothill::kernel::ValueOfBits<T>(foothillVectorScalar({sizeof(T), src.Address()})), count);
}

template <typename T>
FOOTHILL_INLINE void CreateVecIndex(const LocalTensor<T>& dst, const T& firstValue, foothill::kernel::MaskArgument mask,
                                    uint8_t repeatTime, uint16_t dstBlkStride, uint8_t dstRepStride) {
    using namespace foothill::kernel;
    takes::CreateVecIndex<T>();
    IssueSequence({dst.Address(), dstBlkStride, dstRepStride}, firstValue, Repeats<true>(mask, repeatTime));
}

template <typename T>
FOOTHILL_INLINE void CreateVecIndex(const LocalTensor<T>& dst, const T& firstValue, uint32_t count) {
    using namespace foothill::kernel;
    takes::CreateVecIndex<T, true>();
    IssueSequence(Adjacent(dst), firstValue, Count(count));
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
    foothill::kernel::takes::Brcb<T>();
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
    takes::Copy<T>();
    const foothill::isa::Operand to{dst.Address(), repeatParams.dstStride, repeatParams.dstRepeatSize};
    const foothill::isa::Operand from{src.Address(), repeatParams.srcStride, repeatParams.srcRepeatSize};
    const Lanes lanes = Repeats<isSetMask>(mask, repeatTime);
    if constexpr (sizeof(T) == 1) {
        CopyBytes(to, from, lanes, isSetMask ? mask.Leading() : 0);
    } else {
        IssueMove<T>(foothill::isa::Op::COPY, to, from, 0, lanes);
    }
}

template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void Copy(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count) {
    using namespace foothill::kernel;
    static_assert(IS_3510 || sizeof(T) == 0, "only dav-3510 has Copy with a count");
    takes::Copy<T>();
    IssueMove<T>(foothill::isa::Op::COPY, {dst.Address()}, {src.Address()}, 0,
                 Count(BITS_OF<T> == 4 ? count / 2 : count));
}

}  // namespace AscendC
