// The C API's comparisons, reductions, gathers, transposes and sorts on the unified buffer. dav-3510 has only the last
// two kinds.
#pragma once

#include "foothill/c_api/pointers.h"
#include "foothill/kernel/choice.h"
#include "foothill/kernel/fill.h"
#include "foothill/kernel/gather.h"
#include "foothill/kernel/reduce.h"
#include "foothill/kernel/sort.h"
#include "foothill/kernel/transpose.h"

namespace foothill::c_api {

/// Registers that only these calls use: 64 offsets for transposes, and then the count that Compact last kept. The core
/// holds them as the tags of addresses where no buffer can be.
constexpr uint32_t ADDRESS_REGISTERS = 64;
constexpr uint32_t KEPT_COUNT = ADDRESS_REGISTERS;

FOOTHILL_INLINE int32_t& RareRegister(uint32_t index) { return *foothillTagOf(kernel::Advance(nullptr, 1 + index)); }

FOOTHILL_INLINE int32_t& AddressRegister(uint32_t name, uint32_t index) {
    if (8 * name + index >= ADDRESS_REGISTERS) {
        foothillTrap("a transpose takes two adjacent registers from VA0 to VA7");
    }
    return RareRegister(8 * name + index);
}

template <typename T>
FOOTHILL_INLINE void Gather(T* dst, const void* src, const uint32_t* offsets, const kernel::Lanes& lanes,
                            uint32_t dstRepeat = isa::REPEAT_BLOCKS) {
    kernel::takes::Gather<T>();
    foothillGather(
        {sizeof(T), lanes.repeats, lanes.mask, isa::Operand{InUb(dst), 1, dstRepeat}, InUb(src), InUb(offsets)});
}

/// Pattern 0 takes its bits from `src1`. In counter mode each repeat looks at as many elements as the mask says.
template <typename T>
FOOTHILL_INLINE void Compact(T* dst, const T* src0, const T* src1, uint8_t pattern, const isa::Mask& mask,
                             const AscendC::GatherMaskParams& params) {
    FOOTHILL_REQUIRE_TYPE("asc_reduce or asc_squeeze", T, uint16_t, uint32_t);
    const auto elements = static_cast<uint32_t>(mask.counter ? mask.low : isa::REPEAT_BYTES / sizeof(T));
    const uint64_t kept =
        foothillCompact({sizeof(T), params.repeatTimes, elements, InUb(dst),
                         isa::Operand{InUb(src0), params.src0BlockStride, params.src0RepeatStride}, pattern != 0,
                         pattern, isa::Operand{InUb(src1), 1, params.src1RepeatStride}});
    RareRegister(KEPT_COUNT) = static_cast<int32_t>(kept);
}

template <AscendC::ReduceType TYPE, isa::ReduceScope SCOPE, typename T>
FOOTHILL_INLINE void Reduce(AscendC::ReduceOrder order, T* dst, const T* src, const kernel::Lanes& lanes,
                            uint16_t dstRepeat = 1, uint16_t srcBlock = 1, uint16_t srcRepeat = isa::REPEAT_BLOCKS) {
    kernel::takes::ReduceDataBlock<T>();
    kernel::IssueReduce<TYPE, SCOPE>(order, Tensor(dst), dstRepeat, Tensor(src), srcBlock, srcRepeat, lanes);
}

}  // namespace foothill::c_api

// Without a dst, into the compare register.
#define FOOTHILL_UB_COMPARE(name, MODE)                                                                               \
    template <typename T>                                                                                             \
    FOOTHILL_INLINE void name(uint8_t* dst, const T* src0, const T* src1, uint8_t repeat, uint8_t dstBlock,           \
                              uint8_t src0Block, uint8_t src1Block, uint8_t dstRepeat, uint8_t src0Repeat,            \
                              uint8_t src1Repeat) {                                                                   \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                           \
        AscendC::Compare(c_api::Tensor(dst), c_api::Tensor(src0), c_api::Tensor(src1), AscendC::CMPMODE::MODE, 0,     \
                         repeat, {dstBlock, src0Block, src1Block, dstRepeat, src0Repeat, src1Repeat});                \
    }                                                                                                                 \
    template <typename T>                                                                                             \
    FOOTHILL_INLINE void name(const T* src0, const T* src1, uint8_t repeat, uint8_t dstBlock, uint8_t src0Block,      \
                              uint8_t src1Block, uint8_t dstRepeat, uint8_t src0Repeat, uint8_t src1Repeat) {         \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                           \
        constexpr uint32_t BLOCK = isa::BLOCK_BYTES / sizeof(T);                                                      \
        for (uint32_t index = 0; index < repeat; ++index) {                                                           \
            AscendC::Compare<T, false>(c_api::Tensor(src0 + index * src0Repeat * BLOCK),                              \
                                       c_api::Tensor(src1 + index * src1Repeat * BLOCK), AscendC::CMPMODE::MODE, 0,   \
                                       {dstBlock, src0Block, src1Block, dstRepeat, src0Repeat, src1Repeat});          \
        }                                                                                                             \
    }                                                                                                                 \
    template <typename T>                                                                                             \
    FOOTHILL_INLINE void name##_scalar(uint8_t* dst, const T* src, std::common_type_t<T> value, uint8_t repeat,       \
                                       uint16_t /*dstBlock*/, uint16_t srcBlock, uint16_t /*dstRepeat*/,              \
                                       uint16_t srcRepeat) {                                                          \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                           \
        auto compare =                                                                                                \
            kernel::ScalarComparison(c_api::Tensor(src), value, AscendC::CMPMODE::MODE, repeat, {1, srcBlock, 0, 0}); \
        compare.src0.repeatStride = srcRepeat;                                                                        \
        kernel::CompareInto(c_api::Tensor(dst), compare);                                                             \
    }                                                                                                                 \
    FOOTHILL_WITH_SYNC(name)                                                                                          \
    FOOTHILL_WITH_SYNC(name##_scalar)
FOOTHILL_UB_COMPARE(asc_lt, LT)
FOOTHILL_UB_COMPARE(asc_gt, GT)
FOOTHILL_UB_COMPARE(asc_eq, EQ)
FOOTHILL_UB_COMPARE(asc_le, LE)
FOOTHILL_UB_COMPARE(asc_ge, GE)
FOOTHILL_UB_COMPARE(asc_ne, NE)
#undef FOOTHILL_UB_COMPARE

FOOTHILL_INLINE void asc_set_cmp_mask(const void* bits) {
    foothillMoveCompareRegister({true, foothill::c_api::InUb(bits)});
}
FOOTHILL_INLINE void asc_get_cmp_mask(void* bits) { foothillMoveCompareRegister({false, foothill::c_api::InUb(bits)}); }

/// Every repeat takes `src0` where a bit of the compare register is set.
template <typename T>
FOOTHILL_INLINE void asc_select(T* dst, const T* src0, const T* src1, uint32_t count) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_select);
    kernel::IssueSelect(c_api::Tensor(dst), nullptr, c_api::Tensor(src0), c_api::Tensor(src1),
                        AscendC::SELMODE::VSEL_CMPMASK_SPR, kernel::Count(count));
}
template <typename T>
FOOTHILL_INLINE void asc_select(T* dst, const T* src0, const T* src1, uint8_t repeat, uint8_t dstBlock,
                                uint8_t src0Block, uint8_t src1Block, uint8_t dstRepeat, uint8_t src0Repeat,
                                uint8_t src1Repeat) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_select);
    AscendC::Select<T, AscendC::SELMODE::VSEL_CMPMASK_SPR>(
        c_api::Tensor(dst), c_api::Tensor(src0), c_api::Tensor(src1), repeat,
        {dstBlock, src0Block, src1Block, dstRepeat, src0Repeat, src1Repeat});
}
FOOTHILL_WITH_SYNC(asc_select)

#define FOOTHILL_UB_REDUCE(name, TYPE, SCOPE, ORDER)                                                                \
    template <typename T>                                                                                           \
    FOOTHILL_INLINE void name(T* dst, const T* src, uint32_t count) {                                               \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                         \
        c_api::Reduce<AscendC::ReduceType::TYPE, isa::ReduceScope::SCOPE>(AscendC::ReduceOrder::ORDER_##ORDER, dst, \
                                                                          src, kernel::Count(count));               \
    }                                                                                                               \
    template <typename T>                                                                                           \
    FOOTHILL_INLINE void name(T* dst, const T* src, uint8_t repeat, uint16_t dstRepeat, uint16_t srcBlock,          \
                              uint16_t srcRepeat) {                                                                 \
        FOOTHILL_REQUIRE_MEMORY_CALL(name);                                                                         \
        c_api::Reduce<AscendC::ReduceType::TYPE, isa::ReduceScope::SCOPE>(                                          \
            AscendC::ReduceOrder::ORDER_##ORDER, dst, src, c_api::Repeats(repeat), dstRepeat, srcBlock, srcRepeat); \
    }                                                                                                               \
    FOOTHILL_WITH_SYNC(name)
#define FOOTHILL_UB_EXTREMES(kind, TYPE)                                                  \
    FOOTHILL_UB_REDUCE(asc_datablock_reduce_##kind, TYPE, BLOCK, ONLY_VALUE)              \
    FOOTHILL_UB_REDUCE(asc_repeat_reduce_##kind##_value_index, TYPE, REPEAT, VALUE_INDEX) \
    FOOTHILL_UB_REDUCE(asc_repeat_reduce_##kind##_index_value, TYPE, REPEAT, INDEX_VALUE) \
    FOOTHILL_UB_REDUCE(asc_repeat_reduce_##kind##_only_value, TYPE, REPEAT, ONLY_VALUE)   \
    FOOTHILL_UB_REDUCE(asc_repeat_reduce_##kind##_only_index, TYPE, REPEAT, ONLY_INDEX)   \
    template <typename T>                                                                 \
    FOOTHILL_INLINE void asc_get_reduce_##kind##_cnt(T& value, uint32_t& index) {         \
        AscendC::GetReduceRepeatMaxMinSpr(value);                                         \
        index = foothillReadReduction({foothill::isa::ReductionRegister::INDEX});         \
    }
FOOTHILL_UB_REDUCE(asc_pair_reduce_sum, SUM, PAIR, ONLY_VALUE)
FOOTHILL_UB_REDUCE(asc_datablock_reduce_sum, SUM, BLOCK, ONLY_VALUE)
FOOTHILL_UB_REDUCE(asc_repeat_reduce_sum, SUM, REPEAT, ONLY_VALUE)
FOOTHILL_UB_EXTREMES(max, MAX)
FOOTHILL_UB_EXTREMES(min, MIN)
#undef FOOTHILL_UB_EXTREMES
#undef FOOTHILL_UB_REDUCE

FOOTHILL_INLINE int64_t asc_get_acc_val() { return foothillReadReduction({foothill::isa::ReductionRegister::SUM}); }

/// Offsets count bytes.
template <typename T>
FOOTHILL_INLINE void asc_gather(T* dst, const T* src, const uint32_t* offsets, uint32_t count) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_gather);
    c_api::Gather(dst, src, offsets, kernel::Count(count));
}
template <typename T>
FOOTHILL_INLINE void asc_gather(T* dst, const T* src, const uint32_t* offsets, uint16_t dstRepeat, uint8_t repeat) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_gather);
    c_api::Gather(dst, src, offsets, c_api::Repeats(repeat), dstRepeat);
}
FOOTHILL_WITH_SYNC(asc_gather)

template <typename T>
FOOTHILL_INLINE void asc_gather_datablock(T* dst, const T* src, const uint32_t* offsets, uint16_t dstRepeat,
                                          uint8_t dstBlock, uint8_t repeat) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_gather_datablock);
    AscendC::GatherRepeatParams strides{dstBlock, 0};
    strides.dstRepStride = dstRepeat;
    AscendC::Gatherb(c_api::Tensor(dst), c_api::Tensor(src), c_api::Tensor(offsets), repeat, strides);
}
FOOTHILL_WITH_SYNC(asc_gather_datablock)

template <typename T>
FOOTHILL_INLINE void asc_reduce(T* dst, const T* src0, const T* src1, uint32_t count) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_reduce);
    c_api::Compact(dst, src0, src1, 0, kernel::Count(count).mask, {1, 1, 8, 8});
}
template <typename T>
FOOTHILL_INLINE void asc_reduce(T* dst, const T* src0, const T* src1, uint16_t repeat, uint8_t src0Block,
                                uint8_t pattern, uint16_t src0Repeat, uint8_t src1Repeat) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_reduce);
    c_api::Compact(dst, src0, src1, pattern, foothillCore->mask, {src0Block, repeat, src0Repeat, src1Repeat});
}
FOOTHILL_WITH_SYNC(asc_reduce)

template <typename T>
FOOTHILL_INLINE void asc_squeeze(T* dst, const T* src0, const T* src1, uint8_t repeat, uint8_t /*dstBlock*/,
                                 uint8_t src0Block, uint8_t /*src1Block*/, uint8_t /*dstRepeat*/, uint8_t src0Repeat,
                                 uint8_t src1Repeat) {
    asc_reduce(dst, src0, src1, repeat, src0Block, 0, src0Repeat, src1Repeat);
}

FOOTHILL_INLINE int64_t asc_get_rsvd_count() { return foothill::c_api::RareRegister(foothill::c_api::KEPT_COUNT); }

template <typename T>
FOOTHILL_INLINE void asc_brcb(T* dst, const T* src, uint16_t dstBlock, uint16_t dstRepeat, uint8_t repeat) {
    FOOTHILL_REQUIRE_MEMORY_CALL(asc_brcb);
    FOOTHILL_REQUIRE_TYPE("asc_brcb", T, uint16_t, uint32_t);
    AscendC::Brcb(c_api::Tensor(dst), c_api::Tensor(src), repeat, {dstBlock, dstRepeat});
}
FOOTHILL_WITH_SYNC(asc_brcb)

template <typename T>
FOOTHILL_INLINE void asc_transpose(T* dst, const T* src) {
    FOOTHILL_REQUIRE_TYPE("asc_transpose", T, int16_t, uint16_t);
    AscendC::Transpose(foothill::c_api::Tensor(dst), foothill::c_api::Tensor(src));
}
FOOTHILL_WITH_SYNC(asc_transpose)

enum ub_addr8_t : uint8_t { VA0, VA1, VA2, VA3, VA4, VA5, VA6, VA7 };

template <typename T>
FOOTHILL_INLINE void asc_set_va_reg(ub_addr8_t name, T* const* addresses) {
    for (uint32_t index = 0; index < 8; ++index) {
        foothill::c_api::AddressRegister(name, index) =
            static_cast<int32_t>(foothill::c_api::InUb(addresses[index]) - foothillCore->ub);
    }
    foothillCore->throughPointers = false;
}

// Each register is the first of a pair, which holds 16 addresses.
#define FOOTHILL_UB_TRANSPOSE(name, Word)                                                                             \
    FOOTHILL_INLINE void name(ub_addr8_t dst, ub_addr8_t src, uint8_t repeat, uint16_t dstRepeat, uint16_t srcRepeat, \
                              bool dstHighHalf = false, bool srcHighHalf = false) {                                   \
        const auto blocksOf = [](uint32_t first) {                                                                    \
            return [first](uint32_t block) {                                                                          \
                return foothill::kernel::Advance(foothillCore->ub, foothill::c_api::AddressRegister(first, block));   \
            };                                                                                                        \
        };                                                                                                            \
        foothillCore->throughPointers = true;                                                                         \
        foothill::kernel::IssueTranspose<Word>({dstHighHalf, srcHighHalf, repeat, dstRepeat, srcRepeat},              \
                                               blocksOf(dst), blocksOf(src));                                         \
    }                                                                                                                 \
    template <typename... Arguments>                                                                                  \
    FOOTHILL_INLINE void name##_sync(Arguments... arguments) {                                                        \
        name(arguments...);                                                                                           \
        asc_sync();                                                                                                   \
    }
FOOTHILL_UB_TRANSPOSE(asc_transto5hd_b8, uint8_t)
FOOTHILL_UB_TRANSPOSE(asc_transto5hd_b16, uint16_t)
FOOTHILL_UB_TRANSPOSE(asc_transto5hd_b32, uint32_t)
#undef FOOTHILL_UB_TRANSPOSE

template <typename T>
FOOTHILL_INLINE void asc_bitsort(T* dst, const T* src0, const uint32_t* src1, int32_t repeat) {
    using foothill::c_api::Tensor;
    AscendC::Sort32(Tensor(dst), Tensor(src0), Tensor(src1), repeat);
}
FOOTHILL_WITH_SYNC(asc_bitsort)

constexpr int32_t ASC_C_API_MRGSORT_ELEMENT_LEN = AscendC::MRG_SORT_ELEMENT_LEN;

template <typename T>
FOOTHILL_INLINE void asc_mrgsort4(T* dst, T* const* src, uint8_t repeat, uint16_t length0, uint16_t length1,
                                  uint16_t length2, uint16_t length3, bool stopsAtFirstEnd, uint8_t validLists) {
    using foothill::c_api::Tensor;
    const uint16_t lengths[] = {length0, length1, length2, length3};
    AscendC::MrgSort(Tensor(dst), {Tensor(src[0]), Tensor(src[1]), Tensor(src[2]), Tensor(src[3])},
                     {lengths, stopsAtFirstEnd, validLists, repeat});
}
FOOTHILL_WITH_SYNC(asc_mrgsort4)

FOOTHILL_INLINE void asc_get_vms4_sr(uint16_t* counts) {
    AscendC::GetMrgSortResult(counts[0], counts[1], counts[2], counts[3]);
}
