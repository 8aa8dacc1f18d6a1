// The C API's conversions on the unified buffer, which only dav-2201 has.
#pragma once

#include "foothill/c_api/pointers.h"
#include "foothill/c_api/vector_cast_table.h"
#include "foothill/kernel/cast.h"
#include "foothill/kernel/compound.h"

#if __NPU_ARCH__ == 2201
#define FOOTHILL_UB_CAST(name, builtin, Dst, Src, MODE)                                          \
    FOOTHILL_UB_CAST_REPEATS(name, Dst, Src, MODE)                                               \
    FOOTHILL_INLINE void name(Dst* dst, const Src* src, uint32_t count) {                        \
        foothill::c_api::Unary(foothill::isa::Op::CAST, dst, src, foothillCore->deqScale,        \
                               foothill::kernel::Count(count), foothill::c_api::DENSE<Dst, Src>, \
                               foothill::isa::Rounding::MODE);                                   \
    }                                                                                            \
    FOOTHILL_WITH_SYNC(name)
FOOTHILL_UB_CASTS(FOOTHILL_UB_CAST)
#undef FOOTHILL_UB_CAST

// Into the high or the low half of each block. The vdeq ones have parameters for each of a block's lanes.
#define FOOTHILL_UB_DEQUANT(name, PER_LANE, HIGH_HALF)                                                               \
    template <typename T>                                                                                            \
    FOOTHILL_INLINE void name(T* dst, const int16_t* src, uint32_t count) {                                          \
        using namespace foothill;                                                                                    \
        kernel::IssueDequant<PER_LANE, HIGH_HALF>(c_api::Tensor(dst), c_api::Tensor(src), kernel::Count(count), {}); \
    }                                                                                                                \
    template <typename T>                                                                                            \
    FOOTHILL_INLINE void name(T* dst, const int16_t* src, uint8_t repeat, uint16_t dstBlock, uint16_t srcBlock,      \
                              uint8_t dstRepeat, uint8_t srcRepeat) {                                                \
        using namespace foothill;                                                                                    \
        kernel::IssueDequant<PER_LANE, HIGH_HALF>(c_api::Tensor(dst), c_api::Tensor(src), c_api::Repeats(repeat),    \
                                                  {dstBlock, srcBlock, dstRepeat, srcRepeat});                       \
    }                                                                                                                \
    FOOTHILL_WITH_SYNC(name)
FOOTHILL_UB_DEQUANT(asc_deq_int162b8_h, false, true)
FOOTHILL_UB_DEQUANT(asc_deq_int162b8_l, false, false)
FOOTHILL_UB_DEQUANT(asc_vdeq_int162b8_h, true, true)
FOOTHILL_UB_DEQUANT(asc_vdeq_int162b8_l, true, false)
#undef FOOTHILL_UB_DEQUANT

constexpr int32_t ASC_VDEQ_SIZE = AscendC::VDEQ_TENSOR_SIZE;

inline void asc_set_deq_scale(half scale) { AscendC::SetDeqScale(scale); }
inline void asc_set_deq_scale(float scale, int16_t offset, bool signMode) {
    AscendC::SetDeqScale(scale, offset, signMode);
}
FOOTHILL_INLINE void asc_set_deq_scale(uint64_t* table, const float* scales, const int16_t* offsets,
                                       const bool* signModes) {
    AscendC::SetDeqScale(foothill::c_api::Tensor(table), {scales, offsets, signModes});
}
#endif
