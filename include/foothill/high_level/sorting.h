// Sorting. A record is a score and an index in 8 bytes.
#pragma once

#include "foothill/high_level/math.h"
#include "foothill/high_level/steps.h"
#include "foothill/kernel/data_copy.h"
#include "foothill/kernel/gather.h"
#include "foothill/kernel/sort.h"
#include "kernel_tiling/kernel_tiling.h"

namespace AscendC {

/// In elements of T.
template <typename T>
constexpr uint32_t GetSortLen(uint32_t elemCount) {
    return elemCount * (8 / sizeof(T));
}
template <typename T>
constexpr uint32_t GetSortOffset(uint32_t elemOffset) {
    return GetSortLen<T>(elemOffset);
}

/// These chips sort scores as they are, so `concat` becomes another view of `src`.
template <typename T>
FOOTHILL_INLINE void Concat(LocalTensor<T>& concat, const LocalTensor<T>& src, const LocalTensor<T>& /*tmp*/,
                            int32_t /*repeatTime*/) {
    FOOTHILL_REQUIRE_TYPE("Concat", T, half, float);
    concat = src;
}

/// Each repeat splits 32 records.
template <typename T>
FOOTHILL_INLINE void Extract(const LocalTensor<T>& dstValue, const LocalTensor<uint32_t>& dstIndex,
                             const LocalTensor<T>& sorted, int32_t repeatTime) {
    FOOTHILL_REQUIRE_TYPE("Extract", T, half, float);
    const GatherMaskParams params(1, static_cast<uint16_t>(repeatTime), 8, 0);
    uint64_t kept = 0;
    GatherMask(dstValue, sorted, uint8_t{sizeof(T) == 2 ? 3 : 1}, false, 0, params, kept);
    foothill::kernel::VectorBarrier();
    GatherMask(dstIndex, sorted.template ReinterpretCast<uint32_t>(), uint8_t{2}, false, 0, params, kept);
    foothill::kernel::VectorBarrier();
}

template <typename T, bool isExhaustedSuspension = false>
FOOTHILL_INLINE void MrgSort(const LocalTensor<T>& dst, const MrgSortSrcList<T>& sortList,
                             const uint16_t* elementCountList, uint32_t* sortedNum, uint16_t validBit,
                             int32_t repeatTime) {
    MrgSort(dst, sortList, {elementCountList, isExhaustedSuspension, validBit, static_cast<uint16_t>(repeatTime)});
    if constexpr (isExhaustedSuspension) {
        uint16_t taken[MRG_SORT_ELEMENT_LEN];
        foothill::kernel::HandOver<HardEvent::V_S>();
        GetMrgSortResult(taken[0], taken[1], taken[2], taken[3]);
        for (int32_t list = 0; list < MRG_SORT_ELEMENT_LEN; ++list) {
            sortedNum[list] = taken[list];
        }
    }
    foothill::kernel::VectorBarrier();
}

/// Sorts runs of 32 scores, and then with isFullSort merges them four at a time, to and fro between `tmp` and `dst`.
template <typename T, bool isFullSort>
FOOTHILL_INLINE void Sort(const LocalTensor<T>& dst, const LocalTensor<T>& concat, const LocalTensor<uint32_t>& index,
                          const LocalTensor<T>& tmp, int32_t repeatTime) {
    using namespace foothill::kernel;
    const uint32_t total = isFullSort ? 32 * static_cast<uint32_t>(repeatTime) : 0;
    // 255 repeats take four passes.
    bool isInDst = total <= 32 || (total > 128 && total <= 512) || total > 2048;
    Sort32(isInDst ? dst : tmp, concat, index, repeatTime);
    VectorBarrier();
    for (uint32_t run = 32; run < total; run *= 4, isInDst = !isInDst) {
        for (uint32_t first = 0; first < total; first += 4 * run) {
            const LocalTensor<T> from = (isInDst ? dst : tmp)[GetSortOffset<T>(first)];
            const LocalTensor<T> to = (isInDst ? tmp : dst)[GetSortOffset<T>(first)];
            MrgSort4Info lists;
            for (uint32_t list = 0; list < 4 && first + list * run < total; ++list) {
                lists.elementLengths[list] = static_cast<uint16_t>(Lesser(run, total - first - list * run));
                lists.validBit |= 1U << list;
            }
            const uint32_t step = GetSortLen<T>(run);
            if (lists.validBit == 1) {
                DataCopy(to, from, GetSortLen<T>(total - first));
            } else {
                MrgSort(to, {from, from[step], from[2 * step], from[3 * step]}, lists);
            }
        }
        VectorBarrier();
    }
}

/// `outter` rows of `n` elements, padded to `inner`.
struct TopKInfo {
    int32_t outter = 1;
    int32_t inner;
    int32_t n;
};

// clang-format off
FOOTHILL_CALL(TopK,
    (typename T, bool isInitIndex = false, bool isHasfinish = false, bool isReuseSrc = false,
     TopKMode topkMode = TopKMode::TOPK_NORMAL, const TopKConfig& config = defaultTopKConfig),
    (FOOTHILL_OF(T) dstValue, FOOTHILL_OF(int32_t) dstIndex, FOOTHILL_OF(T) src, FOOTHILL_OF(int32_t) srcIndex,
     FOOTHILL_OF(bool) finish), (int32_t k, const TopkTiling& /*tiling*/, const TopKInfo& info, bool isLargest = true),
    static_assert(foothill::kernel::IS_ONE_OF<T, half, float> ||
                  (foothill::kernel::IS_3510 && config.algo == TopKAlgo::RADIX_SELECT),
                  "TopK takes only half and float, but for dav-3510's RADIX_SELECT");
    constexpr bool IS_SMALL = topkMode == TopKMode::TOPK_NSMALL;
    if (info.inner % 32 != 0 || info.n > info.inner || (IS_SMALL && info.inner != 32)) {
        foothillTrap("TopK takes an inner that is a multiple of 32 and no less than n, and in TOPK_NSMALL 32");
    }
    const auto kept = static_cast<uint32_t>(k);
    const auto inner = static_cast<uint32_t>(info.inner);
    foothillRanking(call, {static_cast<uint32_t>(info.n), kept,
                           config.order == TopKOrder::UNSET ? isLargest : config.order == TopKOrder::LARGEST, true,
                           ArrayOf(dstValue), ArrayOf(src), ArrayOf(dstIndex), isInitIndex ? ArrayOf(srcIndex) : Array{},
                           static_cast<uint32_t>(info.outter), IS_SMALL ? kept : Padded<T>(kept), inner,
                           IS_SMALL ? kept : Padded<int32_t>(kept), IS_SMALL ? inner : 0,
                           isHasfinish ? ArrayOf(finish) : Array{}}))

#if __NPU_ARCH__ == 3510
#define FOOTHILL_SORT(TYPES, OPERANDS, ...)                                                                          \
    FOOTHILL_CALL(Sort, (TYPES, bool isReuseSource = false, const SortConfig& config = DEFAULT_SORT_CONFIG), OPERANDS, \
        (uint32_t calCount),                                                                                         \
        FOOTHILL_REQUIRE_TYPE("Sort", T, FOOTHILL_NUMBERS);                                                          \
        foothillRanking(call, {calCount, calCount, config.isDescend, false, ArrayOf(dst), __VA_ARGS__}))
#define FOOTHILL_AND_INDEX_TYPE(T) T, typename U
FOOTHILL_SORT(typename T, (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src), ArrayOf(src))
FOOTHILL_SORT(typename T, (FOOTHILL_OF(T) dst, FOOTHILL_OF(uint32_t) dstIndex, FOOTHILL_OF(T) src), ArrayOf(src),
    ArrayOf(dstIndex))
FOOTHILL_SORT(FOOTHILL_AND_INDEX_TYPE(typename T),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(U) dstIndex, FOOTHILL_OF(T) src, FOOTHILL_OF(U) srcIndex), ArrayOf(src),
    ArrayOf(dstIndex), ArrayOf(srcIndex))
#undef FOOTHILL_AND_INDEX_TYPE
#undef FOOTHILL_SORT
#endif
// clang-format on

}  // namespace AscendC
