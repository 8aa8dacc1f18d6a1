// The compiler's built-in functions, which kernels call when they want single instructions. Most are the C API's calls
// under another name.
#pragma once

#include "foothill/c_api/scalar.h"
#include "foothill/c_api/vector.h"
#include "foothill/c_api/vector_cast_table.h"
#include "foothill/c_api/vector_cross_lane.h"
#include "foothill/kernel/data_copy.h"

#define FOOTHILL_BUILTIN(name, call)                    \
    template <typename... Arguments>                    \
    FOOTHILL_INLINE auto name(Arguments... arguments) { \
        return call(arguments...);                      \
    }

FOOTHILL_BUILTIN(pipe_barrier, asc_sync_pipe)
FOOTHILL_BUILTIN(set_flag, asc_sync_notify)
FOOTHILL_BUILTIN(wait_flag, asc_sync_wait)
FOOTHILL_BUILTIN(dsb, asc_sync_data_barrier)
FOOTHILL_BUILTIN(set_mask_count, asc_set_mask_count)
FOOTHILL_BUILTIN(set_mask_norm, asc_set_mask_norm)
FOOTHILL_BUILTIN(set_vector_mask, asc_set_vector_mask)
FOOTHILL_BUILTIN(set_atomic_none, asc_set_atomic_none)
FOOTHILL_BUILTIN(get_block_idx, asc_get_block_idx)
FOOTHILL_BUILTIN(get_block_num, asc_get_block_num)
FOOTHILL_BUILTIN(get_subblockid, asc_get_sub_block_id)
FOOTHILL_BUILTIN(get_subblockdim, asc_get_sub_block_num)
FOOTHILL_BUILTIN(get_sys_cnt, asc_get_system_cycle)
FOOTHILL_BUILTIN(get_ctrl, asc_get_ctrl)
FOOTHILL_BUILTIN(set_ctrl, asc_set_ctrl)
FOOTHILL_BUILTIN(get_imm, asc_get_phy_buf_addr)
FOOTHILL_BUILTIN(bcnt1, asc_popc)
FOOTHILL_BUILTIN(bcnt0, asc_zero_bits_cnt)
FOOTHILL_BUILTIN(sff1, asc_ffs)
FOOTHILL_BUILTIN(sff0, asc_ffz)
FOOTHILL_BUILTIN(clz, asc_clz)
FOOTHILL_BUILTIN(sflbits, asc_sflbits)
FOOTHILL_BUILTIN(sbitset1, asc_set_nthbit)
FOOTHILL_BUILTIN(sbitset0, asc_clear_nthbit)

#if __NPU_ARCH__ == 2201
FOOTHILL_BUILTIN(vadd, asc_add)
FOOTHILL_BUILTIN(vsub, asc_sub)
FOOTHILL_BUILTIN(vmul, asc_mul)
FOOTHILL_BUILTIN(vdiv, asc_div)
FOOTHILL_BUILTIN(vmax, asc_max)
FOOTHILL_BUILTIN(vmin, asc_min)
FOOTHILL_BUILTIN(vand, asc_and)
FOOTHILL_BUILTIN(vor, asc_or)
FOOTHILL_BUILTIN(vmla, asc_fma)
FOOTHILL_BUILTIN(vmadd, asc_mul_add)
FOOTHILL_BUILTIN(vmaddrelu, asc_mul_add_relu)
FOOTHILL_BUILTIN(vaddrelu, asc_add_relu)
FOOTHILL_BUILTIN(vsubrelu, asc_sub_relu)
FOOTHILL_BUILTIN(vabs, asc_abs)
FOOTHILL_BUILTIN(vrelu, asc_relu)
FOOTHILL_BUILTIN(vnot, asc_not)
FOOTHILL_BUILTIN(vexp, asc_exp)
FOOTHILL_BUILTIN(vln, asc_log)
FOOTHILL_BUILTIN(vsqrt, asc_sqrt)
FOOTHILL_BUILTIN(vrsqrt, asc_rsqrt)
FOOTHILL_BUILTIN(vrec, asc_rcp)
FOOTHILL_BUILTIN(vcopy, asc_copy)
FOOTHILL_BUILTIN(vadds, asc_add_scalar)
FOOTHILL_BUILTIN(vmuls, asc_mul_scalar)
FOOTHILL_BUILTIN(vmaxs, asc_max_scalar)
FOOTHILL_BUILTIN(vmins, asc_min_scalar)
FOOTHILL_BUILTIN(vaxpy, asc_axpy)
FOOTHILL_BUILTIN(vlrelu, asc_leakyrelu)
FOOTHILL_BUILTIN(vshl, asc_shiftleft)
FOOTHILL_BUILTIN(vcpadd, asc_pair_reduce_sum)
FOOTHILL_BUILTIN(vcgadd, asc_datablock_reduce_sum)
FOOTHILL_BUILTIN(vcgmax, asc_datablock_reduce_max)
FOOTHILL_BUILTIN(vcgmin, asc_datablock_reduce_min)
FOOTHILL_BUILTIN(vreducev2, asc_reduce)
FOOTHILL_BUILTIN(vbrcb, asc_brcb)
FOOTHILL_BUILTIN(vtranspose, asc_transpose)
FOOTHILL_BUILTIN(scatter_vnchwconv_b8, asc_transto5hd_b8)
FOOTHILL_BUILTIN(scatter_vnchwconv_b16, asc_transto5hd_b16)
FOOTHILL_BUILTIN(scatter_vnchwconv_b32, asc_transto5hd_b32)
FOOTHILL_BUILTIN(set_cmpmask, asc_set_cmp_mask)
FOOTHILL_BUILTIN(get_cmpmask, asc_get_cmp_mask)
FOOTHILL_BUILTIN(get_rsvd_cnt, asc_get_rsvd_count)
FOOTHILL_BUILTIN(get_acc_val, asc_get_acc_val)

#define FOOTHILL_BUILTIN_COMPARE(mode)         \
    FOOTHILL_BUILTIN(vcmp_##mode, asc_##mode)  \
    FOOTHILL_BUILTIN(vcmpv_##mode, asc_##mode) \
    FOOTHILL_BUILTIN(vcmpvs_##mode, asc_##mode##_scalar)
FOOTHILL_BUILTIN_COMPARE(lt)
FOOTHILL_BUILTIN_COMPARE(gt)
FOOTHILL_BUILTIN_COMPARE(eq)
FOOTHILL_BUILTIN_COMPARE(le)
FOOTHILL_BUILTIN_COMPARE(ge)
FOOTHILL_BUILTIN_COMPARE(ne)
#undef FOOTHILL_BUILTIN_COMPARE

#define FOOTHILL_BUILTIN_CAST(name, builtin, Dst, Src, MODE) FOOTHILL_UB_CAST_REPEATS(builtin, Dst, Src, MODE)
FOOTHILL_UB_CASTS(FOOTHILL_BUILTIN_CAST)
#undef FOOTHILL_BUILTIN_CAST

FOOTHILL_INLINE void set_va_reg_sb(ub_addr8_t name, const uint64_t* addresses) {
    uint8_t* blocks[8];
    for (uint32_t index = 0; index < 8; ++index) {
        blocks[index] = foothill::kernel::UbAddress(addresses[index]);
    }
    asc_set_va_reg(name, blocks);
}

/// The extreme's bits in the low word, and its index in the high one.
FOOTHILL_INLINE int64_t get_max_min_cnt() {
    using foothill::isa::ReductionRegister;
    const uint64_t value = foothillReadReduction({ReductionRegister::EXTREME});
    return static_cast<int64_t>(value | uint64_t{foothillReadReduction({ReductionRegister::INDEX})} << 32);
}

inline void set_deqscale(half scale) { AscendC::SetDeqScale(scale); }

template <typename T>
FOOTHILL_INLINE void vshr(T* dst, const T* src, std::common_type_t<T> bits, uint8_t repeat, uint16_t dstBlock,
                          uint16_t srcBlock, uint16_t dstRepeat, uint16_t srcRepeat, bool rounds = false) {
    using namespace foothill;
    kernel::takes::ShiftRight<T>();
    c_api::Unary(rounds && std::is_signed_v<T> ? isa::Op::SHIFT_RIGHT_ROUNDED : isa::Op::SHIFT_RIGHT, dst, src,
                 kernel::BitsOfValue(bits), c_api::Repeats(repeat), {dstBlock, srcBlock, dstRepeat, srcRepeat});
}

template <typename T>
FOOTHILL_INLINE void vector_dup(T* dst, std::common_type_t<T> value, uint8_t repeat, uint16_t dstBlock,
                                uint16_t /*srcBlock*/, uint16_t dstRepeat, uint16_t /*srcRepeat*/) {
    asc_duplicate(dst, value, repeat, dstBlock, dstRepeat);
}

/// `mode` is a SELMODE. With a scalar, which the compare register then holds, `src1` has the bits.
template <typename T, typename Second>
FOOTHILL_INLINE void vsel(T* dst, const T* src0, const Second* src1, uint8_t repeat, uint8_t dstBlock,
                          uint8_t src0Block, uint8_t src1Block, uint8_t dstRepeat, uint8_t src0Repeat,
                          uint8_t src1Repeat, uint8_t mode = 0) {
    using AscendC::SELMODE;
    using foothill::c_api::Tensor;
    const AscendC::BinaryRepeatParams strides{dstBlock, src0Block, src1Block, dstRepeat, src0Repeat, src1Repeat};
    const auto second = Tensor(static_cast<const uint8_t*>(static_cast<const void*>(src1)));
    if (static_cast<SELMODE>(mode) == SELMODE::VSEL_TENSOR_SCALAR_MODE) {
        AscendC::Select(Tensor(dst), second, Tensor(src0), repeat, strides);
    } else if (static_cast<SELMODE>(mode) == SELMODE::VSEL_TENSOR_TENSOR_MODE) {
        AscendC::Select<T, SELMODE::VSEL_TENSOR_TENSOR_MODE>(Tensor(dst), Tensor(src0),
                                                             second.template ReinterpretCast<T>(), repeat, strides);
    } else {
        AscendC::Select<T, SELMODE::VSEL_CMPMASK_SPR>(Tensor(dst), Tensor(src0), second.template ReinterpretCast<T>(),
                                                      repeat, strides);
    }
}

enum Order_t : uint8_t { VALUE_INDEX, INDEX_VALUE, ONLY_VALUE, ONLY_INDEX };

#define FOOTHILL_BUILTIN_EXTREME(name, TYPE)                                                                         \
    template <typename T>                                                                                            \
    FOOTHILL_INLINE void name(T* dst, const T* src, uint8_t repeat, uint16_t dstRepeat, uint16_t srcBlock,           \
                              uint16_t srcRepeat, Order_t order) {                                                   \
        using namespace foothill;                                                                                    \
        c_api::Reduce<AscendC::ReduceType::TYPE, isa::ReduceScope::REPEAT>(static_cast<AscendC::ReduceOrder>(order), \
                                                                           dst, src, c_api::Repeats(repeat),         \
                                                                           dstRepeat, srcBlock, srcRepeat);          \
    }
FOOTHILL_BUILTIN_EXTREME(vcmax, MAX)
FOOTHILL_BUILTIN_EXTREME(vcmin, MIN)
#undef FOOTHILL_BUILTIN_EXTREME

template <typename T>
FOOTHILL_INLINE void vcadd(T* dst, const T* src, uint8_t repeat, uint16_t dstRepeat, uint16_t srcBlock,
                           uint16_t srcRepeat, bool accumulates = false) {
    if (accumulates) {
        foothillUnsupported("vcadd into the accumulator; ReduceSum with a count does the same");
    }
    asc_repeat_reduce_sum(dst, src, repeat, dstRepeat, srcBlock, srcRepeat);
}

template <typename T>
FOOTHILL_INLINE void vgather(T* dst, const uint32_t* offsets, uint32_t base, uint16_t dstRepeat, uint8_t repeat) {
    foothill::c_api::Gather(dst, foothill::kernel::UbAddress(base), offsets, foothill::c_api::Repeats(repeat),
                            dstRepeat);
}

// Lengths and gaps count blocks.
#define FOOTHILL_BUILTIN_COPY(name, ROUTE, Dst, Src)                                                            \
    FOOTHILL_INLINE void name(void* dst, const void* src, uint8_t /*stream*/, uint16_t bursts, uint16_t blocks, \
                              uint16_t srcGap, uint16_t dstGap) {                                               \
        using namespace foothill;                                                                               \
        kernel::CopyBlocks<uint8_t>(isa::Route::ROUTE, c_api::Dst(dst), c_api::Src(src),                        \
                                    {bursts, blocks, srcGap, dstGap});                                          \
    }
FOOTHILL_BUILTIN_COPY(copy_gm_to_ubuf, GM_TO_UB, InUb, InGm)
FOOTHILL_BUILTIN_COPY(copy_ubuf_to_gm, UB_TO_GM, InGm, InUb)
FOOTHILL_BUILTIN_COPY(copy_ubuf_to_ubuf, UB_TO_UB, InUb, InUb)
#undef FOOTHILL_BUILTIN_COPY

// As DataCopyPad, with the value of set_mov_pad_val.
#define FOOTHILL_BUILTIN_PADDED_COPIES(bits)                                                                         \
    FOOTHILL_INLINE void copy_gm_to_ubuf_align_b##bits(void* dst, const void* src, uint8_t /*stream*/,               \
                                                       uint16_t bursts, uint32_t bytes, uint8_t left, uint8_t right, \
                                                       uint32_t srcGap, uint32_t dstGap) {                           \
        using namespace foothill;                                                                                    \
        kernel::LoadBytes<uint##bits##_t>(c_api::InUb(dst), c_api::InGm(src),                                        \
                                          AscendC::DataCopyExtParams{bursts, bytes, srcGap, dstGap, 0},              \
                                          AscendC::DataCopyPadParams{false, left, right, 0});                        \
    }                                                                                                                \
    FOOTHILL_INLINE void copy_ubuf_to_gm_align_b##bits(void* dst, const void* src, uint8_t /*stream*/,               \
                                                       uint16_t bursts, uint32_t bytes, uint8_t /*left*/,            \
                                                       uint8_t /*right*/, uint32_t srcGap, uint32_t dstGap) {        \
        using namespace foothill;                                                                                    \
        foothillCopy(                                                                                                \
            kernel::BytewiseTransfer<uint##bits##_t>(isa::Route::UB_TO_GM, c_api::InGm(dst), c_api::InUb(src),       \
                                                     AscendC::DataCopyExtParams{bursts, bytes, srcGap, dstGap, 0})); \
    }
FOOTHILL_BUILTIN_PADDED_COPIES(8)
FOOTHILL_BUILTIN_PADDED_COPIES(16)
FOOTHILL_BUILTIN_PADDED_COPIES(32)
#undef FOOTHILL_BUILTIN_PADDED_COPIES

inline void set_mov_pad_val(uint64_t bits) { AscendC::SetPadValue(bits); }
#endif

#undef FOOTHILL_BUILTIN
