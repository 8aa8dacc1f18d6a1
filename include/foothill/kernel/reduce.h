// Sums, maxima and minima over pairs, blocks, repeats or a whole tensor. An index is stored as the bits of an element.
#pragma once

#include "foothill/kernel/operands.h"

namespace AscendC {

enum class ReduceType : int8_t { NONE = -1, SUM, MAX, MIN };
enum class ReduceOrder : uint8_t { ORDER_VALUE_INDEX, ORDER_INDEX_VALUE, ORDER_ONLY_VALUE, ORDER_ONLY_INDEX };

}  // namespace AscendC

namespace foothill::kernel {

template <AscendC::ReduceType TYPE, isa::ReduceScope SCOPE, typename Dst, typename T>
FOOTHILL_INLINE void IssueReduce(AscendC::ReduceOrder order, const AscendC::LocalTensor<Dst>& dst,
                                 int32_t dstRepeatStride, const AscendC::LocalTensor<T>& src, int32_t srcBlockStride,
                                 int32_t srcRepeatStride, const Lanes& lanes, uint8_t* scratch = nullptr) {
    constexpr bool WIDENS = TYPE == AscendC::ReduceType::SUM && std::is_integral_v<T> && sizeof(T) == 2;
    using Wide = std::conditional_t<std::is_signed_v<T>, int32_t, uint32_t>;
    static_assert(std::is_same_v<Dst, std::conditional_t<WIDENS, Wide, T>>,
                  "a reduction's dst has the type of its src, but a sum of 16-bit integers has 32 bits");
    static_assert(TYPE != AscendC::ReduceType::NONE, "a reduction is a SUM, a MAX or a MIN");
    const auto output =
        TYPE == AscendC::ReduceType::SUM ? isa::ReduceOutput::VALUE : static_cast<isa::ReduceOutput>(order);
    foothillReduce(
        {TypeOf<T>(), static_cast<isa::Reduction>(TYPE), SCOPE, output, lanes.repeats, lanes.mask, dst.Address(),
         static_cast<uint32_t>(dstRepeatStride),
         isa::Operand{src.Address(), static_cast<uint32_t>(srcBlockStride), static_cast<uint32_t>(srcRepeatStride)},
         scratch});
}

template <AscendC::ReduceType TYPE, typename T>
FOOTHILL_INLINE void ReduceAll(const AscendC::LocalTensor<T>& dst, const AscendC::LocalTensor<T>& src,
                               const AscendC::LocalTensor<T>& scratch, const Lanes& lanes, int32_t repeatStride,
                               bool withIndex) {
    using AscendC::ReduceOrder;
    IssueReduce<TYPE, isa::ReduceScope::ALL>(withIndex ? ReduceOrder::ORDER_VALUE_INDEX : ReduceOrder::ORDER_ONLY_VALUE,
                                             dst, 0, src, 1, repeatStride, lanes, scratch.Address());
}

template <typename T>
FOOTHILL_INLINE T FromRegister(isa::ReductionRegister source) {
    FOOTHILL_REQUIRE_TYPE("A reduction's register", T, half, float);
    return ValueOfBits<T>(foothillReadReduction({source}));
}

}  // namespace foothill::kernel

namespace AscendC {

#define FOOTHILL_REDUCE_EXTREME(Name, TYPE)                                                                        \
    template <typename T>                                                                                          \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                                \
                              const LocalTensor<T>& sharedTmpBuffer, foothill::kernel::MaskArgument mask,          \
                              int32_t repeatTime, int32_t srcRepStride, bool calIndex = false) {                   \
        using namespace foothill::kernel;                                                                          \
        takes::Name<T>();                                                                                          \
        ReduceAll<TYPE>(dst, src, sharedTmpBuffer, Repeats<true>(mask, repeatTime), srcRepStride, calIndex);       \
    }                                                                                                              \
    template <typename T>                                                                                          \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                                \
                              const LocalTensor<T>& sharedTmpBuffer, int32_t count, bool calIndex = false) {       \
        foothill::kernel::takes::Name<T, true>();                                                                  \
        foothill::kernel::ReduceAll<TYPE>(dst, src, sharedTmpBuffer, foothill::kernel::Count(count), 8, calIndex); \
    }
FOOTHILL_REDUCE_EXTREME(ReduceMax, ReduceType::MAX)
FOOTHILL_REDUCE_EXTREME(ReduceMin, ReduceType::MIN)
#undef FOOTHILL_REDUCE_EXTREME

template <typename T>
FOOTHILL_INLINE void ReduceSum(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                               const LocalTensor<T>& sharedTmpBuffer, foothill::kernel::MaskArgument mask,
                               int32_t repeatTime, int32_t srcRepStride) {
    using namespace foothill::kernel;
    takes::ReduceSum<T>();
    if (sharedTmpBuffer.Address() == nullptr) {
        foothillTrap("ReduceSum sharedTmpBuffer was never given a buffer");
    }
    ReduceAll<ReduceType::SUM>(dst, src, sharedTmpBuffer, Repeats<true>(mask, repeatTime), srcRepStride, false);
}

/// Adds the repeats' sums in sequence, and so uses no scratch.
template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void ReduceSum(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                               const LocalTensor<T>& /*sharedTmpBuffer*/, int32_t count) {
    using namespace foothill::kernel;
    takes::ReduceSum<T, true>();
    ReduceAll<ReduceType::SUM>(dst, src, LocalTensor<T>(), Count<isSetMask>(count), 8, false);
}

template <ReduceType reduceType, typename T, typename U, bool isSetMask = true>
FOOTHILL_INLINE void ReduceRepeat(const LocalTensor<T>& dst, const LocalTensor<U>& src,
                                  foothill::kernel::MaskArgument mask, int32_t repeatTime, int32_t dstRepStride,
                                  int32_t srcBlkStride, int32_t srcRepStride,
                                  ReduceOrder order = ReduceOrder::ORDER_VALUE_INDEX) {
    using namespace foothill::kernel;
    takes::ReduceRepeat<U>();
    IssueReduce<reduceType, foothill::isa::ReduceScope::REPEAT>(order, dst, dstRepStride, src, srcBlkStride,
                                                                srcRepStride, Repeats<isSetMask>(mask, repeatTime));
}

template <ReduceType reduceType, typename T, typename U, bool isSetMask = true>
FOOTHILL_INLINE void ReduceDataBlock(const LocalTensor<T>& dst, const LocalTensor<U>& src,
                                     foothill::kernel::MaskArgument mask, int32_t repeatTime, int32_t dstRepStride,
                                     int32_t srcBlkStride, int32_t srcRepStride) {
    using namespace foothill::kernel;
    takes::ReduceDataBlock<U>();
    IssueReduce<reduceType, foothill::isa::ReduceScope::BLOCK>(ReduceOrder::ORDER_ONLY_VALUE, dst, dstRepStride, src,
                                                               srcBlkStride, srcRepStride,
                                                               Repeats<isSetMask>(mask, repeatTime));
}

template <ReduceType reduceType, typename T, typename U, bool isSetMask = true>
FOOTHILL_INLINE void ReducePairElem(const LocalTensor<T>& dst, const LocalTensor<U>& src,
                                    foothill::kernel::MaskArgument mask, int32_t repeatTime, int32_t dstRepStride,
                                    int32_t srcBlkStride, int32_t srcRepStride) {
    using namespace foothill::kernel;
    static_assert(reduceType == ReduceType::SUM, "ReducePairElem on this chip only sums");
    takes::ReducePairElem<U>();
    IssueReduce<reduceType, foothill::isa::ReduceScope::PAIR>(ReduceOrder::ORDER_ONLY_VALUE, dst, dstRepStride, src,
                                                              srcBlkStride, srcRepStride,
                                                              Repeats<isSetMask>(mask, repeatTime));
}

// The older spellings. Those for blocks and pairs take the repeats before the mask.
#define FOOTHILL_WHOLE_REDUCE(Name, TYPE)                                                                         \
    template <typename T, bool isSetMask = true>                                                                  \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                               \
                              foothill::kernel::MaskArgument mask, int32_t repeatTime, int32_t dstRepStride,      \
                              int32_t srcBlkStride, int32_t srcRepStride,                                         \
                              ReduceOrder order = ReduceOrder::ORDER_VALUE_INDEX) {                               \
        ReduceRepeat<TYPE, T, T, isSetMask>(dst, src, mask, repeatTime, dstRepStride, srcBlkStride, srcRepStride, \
                                            order);                                                               \
    }
#define FOOTHILL_PART_REDUCE(Name, Newer, TYPE)                                                                \
    template <typename T, bool isSetMask = true>                                                               \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, int32_t repeatTime,        \
                              foothill::kernel::MaskArgument mask, int32_t dstRepStride, int32_t srcBlkStride, \
                              int32_t srcRepStride) {                                                          \
        Newer<TYPE, T, T, isSetMask>(dst, src, mask, repeatTime, dstRepStride, srcBlkStride, srcRepStride);    \
    }
FOOTHILL_WHOLE_REDUCE(WholeReduceSum, ReduceType::SUM)
FOOTHILL_WHOLE_REDUCE(WholeReduceMax, ReduceType::MAX)
FOOTHILL_WHOLE_REDUCE(WholeReduceMin, ReduceType::MIN)
FOOTHILL_PART_REDUCE(BlockReduceSum, ReduceDataBlock, ReduceType::SUM)
FOOTHILL_PART_REDUCE(BlockReduceMax, ReduceDataBlock, ReduceType::MAX)
FOOTHILL_PART_REDUCE(BlockReduceMin, ReduceDataBlock, ReduceType::MIN)
FOOTHILL_PART_REDUCE(PairReduceSum, ReducePairElem, ReduceType::SUM)
#undef FOOTHILL_WHOLE_REDUCE
#undef FOOTHILL_PART_REDUCE

template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void RepeatReduceSum(const LocalTensor<T>& dst, const LocalTensor<T>& src, int32_t repeatTime,
                                     int32_t mask, int32_t /*dstBlkStride*/, int32_t srcBlkStride, int32_t dstRepStride,
                                     int32_t srcRepStride) {
    WholeReduceSum<T, isSetMask>(dst, src, mask, repeatTime, dstRepStride, srcBlkStride, srcRepStride);
}

#define FOOTHILL_REDUCTION_REGISTERS(GetExtreme, GetSum)                                            \
    template <typename T>                                                                           \
    FOOTHILL_INLINE void GetExtreme(T& maxMinValue) {                                               \
        maxMinValue = foothill::kernel::FromRegister<T>(foothill::isa::ReductionRegister::EXTREME); \
    }                                                                                               \
    template <typename T>                                                                           \
    FOOTHILL_INLINE void GetExtreme(T& maxMinValue, T& maxMinIndex) {                               \
        GetExtreme(maxMinValue);                                                                    \
        maxMinIndex = foothill::kernel::FromRegister<T>(foothill::isa::ReductionRegister::INDEX);   \
    }                                                                                               \
    template <typename T>                                                                           \
    FOOTHILL_INLINE T GetSum() {                                                                    \
        return foothill::kernel::FromRegister<T>(foothill::isa::ReductionRegister::SUM);            \
    }                                                                                               \
    FOOTHILL_INLINE int64_t GetSum() { return foothillReadReduction({foothill::isa::ReductionRegister::SUM}); }
FOOTHILL_REDUCTION_REGISTERS(GetReduceRepeatMaxMinSpr, GetReduceRepeatSumSpr)
FOOTHILL_REDUCTION_REGISTERS(GetReduceMaxMinCount, GetAccVal)
#undef FOOTHILL_REDUCTION_REGISTERS

}  // namespace AscendC
