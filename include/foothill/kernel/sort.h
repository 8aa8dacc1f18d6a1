// Sorting into records of 8 bytes, a score and then its index, with the greatest score first.
#pragma once

#include "foothill/kernel/operands.h"

namespace AscendC {

constexpr int32_t MRG_SORT_ELEMENT_LEN = foothill::isa::MERGED_LISTS;

struct MrgSort4Info {
    MrgSort4Info() = default;
    MrgSort4Info(const uint16_t* lengths, bool stopsAtFirstEnd, uint16_t validLists, uint16_t repeats)
        : elementLengths{lengths[0], lengths[1], lengths[2], lengths[3]},
          ifExhaustedSuspension(stopsAtFirstEnd),
          validBit(validLists),
          repeatTimes(static_cast<uint8_t>(repeats)) {}

    uint16_t elementLengths[MRG_SORT_ELEMENT_LEN] = {};
    bool ifExhaustedSuspension = false;
    uint16_t validBit = 0;
    uint8_t repeatTimes = 1;
};

template <typename T>
struct MrgSortSrcList {
    MrgSortSrcList() = default;
    MrgSortSrcList(const LocalTensor<T>& first, const LocalTensor<T>& second, const LocalTensor<T>& third,
                   const LocalTensor<T>& fourth)
        : src1(first), src2(second), src3(third), src4(fourth) {}

    LocalTensor<T> src1;
    LocalTensor<T> src2;
    LocalTensor<T> src3;
    LocalTensor<T> src4;
};

/// Each repeat sorts 32 scores by itself.
template <typename T>
FOOTHILL_INLINE void Sort32(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<uint32_t>& src1,
                            int32_t repeatTime) {
    foothill::kernel::takes::Sort32<T>();
    foothillSort({foothill::kernel::TypeOf<T>(), static_cast<uint32_t>(repeatTime), dst.Address(), src0.Address(),
                  src1.Address()});
}

template <typename T>
FOOTHILL_INLINE void MrgSort(const LocalTensor<T>& dst, const MrgSortSrcList<T>& src, const MrgSort4Info& params) {
    foothill::kernel::takes::MrgSort<T>();
    const uint16_t* lengths = params.elementLengths;
    foothillMerge({foothill::kernel::TypeOf<T>(),
                   params.ifExhaustedSuspension,
                   params.validBit,
                   params.repeatTimes,
                   dst.Address(),
                   {src.src1.Address(), src.src2.Address(), src.src3.Address(), src.src4.Address()},
                   {lengths[0], lengths[1], lengths[2], lengths[3]}});
}

/// How many records the last MrgSort took from each list.
FOOTHILL_INLINE void GetMrgSortResult(uint16_t& mrgSortList1, uint16_t& mrgSortList2, uint16_t& mrgSortList3,
                                      uint16_t& mrgSortList4) {
    const uint32_t first = foothillReadReduction({foothill::isa::ReductionRegister::MERGED_FIRST});
    const uint32_t last = foothillReadReduction({foothill::isa::ReductionRegister::MERGED_LAST});
    mrgSortList1 = static_cast<uint16_t>(first);
    mrgSortList2 = static_cast<uint16_t>(first >> 16);
    mrgSortList3 = static_cast<uint16_t>(last);
    mrgSortList4 = static_cast<uint16_t>(last >> 16);
}

}  // namespace AscendC
