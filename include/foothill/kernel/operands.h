// The strides of vector calls, and their lowering to instructions.
#pragma once

#include "foothill/kernel/call_types.h"
#include "foothill/kernel/mask.h"
#include "foothill/kernel/tensor.h"

namespace AscendC {

/// Strides are from start to start, in 32-byte blocks.
struct BinaryRepeatParams {
    constexpr BinaryRepeatParams() = default;
    constexpr BinaryRepeatParams(uint8_t dstBlock, uint8_t src0Block, uint8_t src1Block, uint8_t dstRepeat,
                                 uint8_t src0Repeat, uint8_t src1Repeat)
        : dstBlkStride(dstBlock),
          src0BlkStride(src0Block),
          src1BlkStride(src1Block),
          dstRepStride(dstRepeat),
          src0RepStride(src0Repeat),
          src1RepStride(src1Repeat) {}

    uint8_t dstBlkStride = 1;
    uint8_t src0BlkStride = 1;
    uint8_t src1BlkStride = 1;
    uint8_t dstRepStride = 8;
    uint8_t src0RepStride = 8;
    uint8_t src1RepStride = 8;

    // Reserved, and ignored.
    bool repeatStrideMode = false;
    bool strideSizeMode = false;
    uint32_t blockNumber = 8;
};

struct UnaryRepeatParams {
    constexpr UnaryRepeatParams() = default;
    constexpr UnaryRepeatParams(uint16_t dstBlock, uint16_t srcBlock, uint8_t dstRepeat, uint8_t srcRepeat)
        : dstBlkStride(dstBlock), srcBlkStride(srcBlock), dstRepStride(dstRepeat), srcRepStride(srcRepeat) {}

    uint16_t dstBlkStride = 1;
    uint16_t srcBlkStride = 1;
    uint8_t dstRepStride = 8;
    uint8_t srcRepStride = 8;

    // Reserved, and ignored.
    bool repeatStrideMode = false;
    bool strideSizeMode = false;
    bool halfBlock = false;
    uint32_t blockNumber = 8;
};

}  // namespace AscendC

namespace foothill::kernel {

/// The repeat stride of adjacent elements of type T, when the other operand is of type Other.
template <typename T, typename Other>
constexpr uint8_t DENSE_STRIDE = BITS_OF<T> >= BITS_OF<Other> ? 8 : 8 * BITS_OF<T> / BITS_OF<Other>;

template <typename Dst, typename Src>
constexpr AscendC::BinaryRepeatParams DENSE_BINARY{
    1, 1, 1, DENSE_STRIDE<Dst, Src>, DENSE_STRIDE<Src, Dst>, DENSE_STRIDE<Src, Dst>};
template <typename Dst, typename Src>
constexpr AscendC::UnaryRepeatParams DENSE_UNARY{1, 1, DENSE_STRIDE<Dst, Src>, DENSE_STRIDE<Src, Dst>};

/// For instructions whose repeat has at most 128 lanes.
template <typename T>
FOOTHILL_INLINE isa::Operand Adjacent(const AscendC::LocalTensor<T>& tensor) {
    return {tensor.Address(), 1, sizeof(T) == 1 ? isa::REPEAT_BLOCKS / 2 : isa::REPEAT_BLOCKS};
}

template <typename Dst, typename Src>
FOOTHILL_INLINE void IssueBinary(isa::Op op, const AscendC::LocalTensor<Dst>& dst,
                                 const AscendC::LocalTensor<Src>& src0, const AscendC::LocalTensor<Src>& src1,
                                 const Lanes& lanes,
                                 const AscendC::BinaryRepeatParams& strides = DENSE_BINARY<Dst, Src>,
                                 uint64_t scalar = 0) {
    foothillVector({op, TypeOf<Dst>(), TypeOf<Src>(), isa::Rounding::NEAREST_EVEN, lanes.repeats, lanes.mask,
                    isa::Operand{dst.Address(), strides.dstBlkStride, strides.dstRepStride},
                    isa::Operand{src0.Address(), strides.src0BlkStride, strides.src0RepStride},
                    isa::Operand{src1.Address(), strides.src1BlkStride, strides.src1RepStride}, scalar});
}

template <typename Dst, typename Src>
FOOTHILL_INLINE void IssueUnary(isa::Op op, const AscendC::LocalTensor<Dst>& dst, const AscendC::LocalTensor<Src>& src,
                                uint64_t scalar, const Lanes& lanes,
                                const AscendC::UnaryRepeatParams& strides = DENSE_UNARY<Dst, Src>,
                                isa::Rounding rounding = isa::Rounding::NEAREST_EVEN) {
    foothillVector({op, TypeOf<Dst>(), TypeOf<Src>(), rounding, lanes.repeats, lanes.mask,
                    isa::Operand{dst.Address(), strides.dstBlkStride, strides.dstRepStride},
                    isa::Operand{src.Address(), strides.srcBlkStride, strides.srcRepStride}, isa::Operand{}, scalar});
}

}  // namespace foothill::kernel
