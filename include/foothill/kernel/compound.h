// Arithmetic whose result has another type than its sources.
#pragma once

#include "foothill/kernel/operands.h"
#include "foothill/kernel/sync.h"

namespace foothill::kernel {

template <typename Dst, typename Src, typename ListedDst, typename ListedSrc>
constexpr bool IS_PAIR = (std::is_same_v<Dst, ListedDst> && std::is_same_v<Src, ListedSrc>);

template <isa::Op OP, bool COUNTED, typename Dst, typename Src>
FOOTHILL_INLINE void IssueCompound(const AscendC::LocalTensor<Dst>& dst, const AscendC::LocalTensor<Src>& src0,
                                   const AscendC::LocalTensor<Src>& src1, const Lanes& lanes,
                                   const AscendC::BinaryRepeatParams& strides = DENSE_BINARY<Dst, Src>) {
    constexpr bool FROM_INT64 = IS_3510 && COUNTED && std::is_same_v<Src, int64_t> && IS_ONE_OF<Dst, float, int32_t>;
    if constexpr (OP == isa::Op::MUL_CAST) {
        static_assert(FROM_INT64 || (std::is_same_v<Src, half> && IS_ONE_OF<Dst, int8_t, uint8_t>),
                      "MulCast on this chip takes no such types; half into int8_t or uint8_t works on all");
    } else if constexpr (OP == isa::Op::ADD_DEQ_RELU) {
        static_assert(IS_PAIR<Dst, Src, half, int32_t>, "AddDeqRelu takes only int32_t into half");
    } else {
        static_assert(FROM_INT64 || IS_PAIR<Dst, Src, half, float> ||
                          (std::is_same_v<Dst, int8_t> && IS_ONE_OF<Src, half, int16_t>),
                      "AddReluCast and SubReluCast on this chip take no such types; float into half, and half or "
                      "int16_t into int8_t, work on all");
    }
    IssueBinary(OP, dst, src0, src1, lanes, strides, foothillCore->deqScale);
}

constexpr uint64_t QuantizationOf(float scale, int16_t offset, bool isSigned) {
    return BitCast<uint32_t>(scale) | (static_cast<uint64_t>(offset) & 0x1FF) << 37 |
           static_cast<uint64_t>(isSigned) << 46;
}

template <bool PER_LANE, bool HIGH_HALF, typename Dst, typename Src>
FOOTHILL_INLINE void IssueDequant(const AscendC::LocalTensor<Dst>& dst, const AscendC::LocalTensor<Src>& src,
                                  const Lanes& lanes, const AscendC::UnaryRepeatParams& strides) {
    if constexpr (IS_PAIR<Dst, Src, half, int32_t>) {
        IssueUnary(isa::Op::CAST, dst, src, foothillCore->deqScale, lanes, strides);
    } else {
        static_assert(std::is_same_v<Src, int16_t> && IS_ONE_OF<Dst, int8_t, uint8_t>,
                      "CastDequant takes only int32_t into half, and int16_t into int8_t or uint8_t");
        foothillQuantize({HIGH_HALF, lanes.repeats, lanes.mask,
                          isa::Operand{dst.Address(), strides.dstBlkStride, strides.dstRepStride},
                          isa::Operand{src.Address(), strides.srcBlkStride, strides.srcRepStride}, PER_LANE,
                          foothillCore->quantizationTable, foothillCore->quantization});
    }
}

}  // namespace foothill::kernel

namespace AscendC {

#define FOOTHILL_COMPOUND(Name, OP)                                                                                    \
    template <typename T, typename U, bool isSetMask = true>                                                           \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<U>& src0, const LocalTensor<U>& src1,       \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                                 \
                              const BinaryRepeatParams& repeatParams) {                                                \
        using namespace foothill::kernel;                                                                              \
        IssueCompound<foothill::isa::Op::OP, false>(dst, src0, src1, Repeats<isSetMask>(mask, repeatTime),             \
                                                    repeatParams);                                                     \
    }                                                                                                                  \
    template <typename T, typename U>                                                                                  \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<U>& src0, const LocalTensor<U>& src1,       \
                              uint32_t count) {                                                                        \
        foothill::kernel::IssueCompound<foothill::isa::Op::OP, true>(dst, src0, src1, foothill::kernel::Count(count)); \
    }
FOOTHILL_COMPOUND(AddReluCast, ADD_RELU_CAST)
FOOTHILL_COMPOUND(SubReluCast, SUB_RELU_CAST)
FOOTHILL_COMPOUND(MulCast, MUL_CAST)
FOOTHILL_COMPOUND(AddDeqRelu, ADD_DEQ_RELU)
#undef FOOTHILL_COMPOUND

template <bool isSetMask>
FOOTHILL_INLINE void AddDeqRelu(const LocalTensor<half>& dst, const LocalTensor<int32_t>& src0,
                                const LocalTensor<int32_t>& src1, foothill::kernel::MaskArgument mask,
                                uint8_t repeatTime, const BinaryRepeatParams& repeatParams) {
    AddDeqRelu<half, int32_t, isSetMask>(dst, src0, src1, mask, repeatTime, repeatParams);
}

// Both work in float.
#define FOOTHILL_EXP_SUB(Name)                                                                                   \
    template <typename T, typename U>                                                                            \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<U>& src0, const LocalTensor<U>& src1, \
                              uint32_t count) {                                                                  \
        using namespace foothill::kernel;                                                                        \
        takes::ExpSub<T, true>();                                                                                \
        takes::ExpSub<U, true>();                                                                                \
        IssueBinary(foothill::isa::Op::EXP_SUB, dst, src0, src1, Count(count));                                  \
    }
FOOTHILL_EXP_SUB(ExpSub)
FOOTHILL_EXP_SUB(FusedExpSub)
#undef FOOTHILL_EXP_SUB

constexpr int32_t VDEQ_TENSOR_SIZE = 16;

struct VdeqInfo {
    VdeqInfo() = default;
    VdeqInfo(const float* scales, const int16_t* offsets, const bool* signModes) {
        __builtin_memcpy(vdeqScale, scales, sizeof(vdeqScale));
        __builtin_memcpy(vdeqOffset, offsets, sizeof(vdeqOffset));
        __builtin_memcpy(vdeqSignMode, signModes, sizeof(vdeqSignMode));
    }

    float vdeqScale[VDEQ_TENSOR_SIZE] = {};
    int16_t vdeqOffset[VDEQ_TENSOR_SIZE] = {};
    bool vdeqSignMode[VDEQ_TENSOR_SIZE] = {};
};

inline void SetDeqScale(float scale, int16_t offset, bool signMode) {
    foothillCore->quantization = foothill::kernel::QuantizationOf(scale, offset, signMode);
}

/// Writes the parameters to `vdeq`, where CastDequant reads them.
template <typename T>
FOOTHILL_INLINE void SetDeqScale(const LocalTensor<T>& vdeq, const VdeqInfo& vdeqInfo) {
    FOOTHILL_REQUIRE_TYPE("SetDeqScale's vdeq", T, uint64_t);
    for (int32_t lane = 0; lane < VDEQ_TENSOR_SIZE; ++lane) {
        vdeq.SetValue(lane, foothill::kernel::QuantizationOf(vdeqInfo.vdeqScale[lane], vdeqInfo.vdeqOffset[lane],
                                                             vdeqInfo.vdeqSignMode[lane]));
    }
    foothill::kernel::HandOver<HardEvent::S_V>();
    foothillCore->quantizationTable = vdeq.Address();
}

// A block of int16 gives half a block of bytes: the second half with halfBlock.
#define FOOTHILL_DEQUANT(Name)                                                                            \
    template <typename T, typename U, bool isSetMask = true, bool isVecDeq = true, bool halfBlock = true> \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<U>& src,                       \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                    \
                              const UnaryRepeatParams& repeatParams) {                                    \
        using namespace foothill::kernel;                                                                 \
        IssueDequant<isVecDeq, halfBlock>(dst, src, Repeats<isSetMask>(mask, repeatTime), repeatParams);  \
    }                                                                                                     \
    template <typename T, typename U, bool isVecDeq = true, bool halfBlock = true>                        \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<U>& src, uint32_t count) {     \
        using namespace foothill::kernel;                                                                 \
        IssueDequant<isVecDeq, halfBlock>(dst, src, Count(count), DENSE_UNARY<half, U>);                  \
    }
FOOTHILL_DEQUANT(CastDequant)
FOOTHILL_DEQUANT(CastDeq)
#undef FOOTHILL_DEQUANT

}  // namespace AscendC
