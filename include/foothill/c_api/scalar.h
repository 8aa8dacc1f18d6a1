// The C API's scalar unit: bits, conversions, atomics, caches and system registers.
#pragma once

#include "foothill/c_api/system.h"
#include "foothill/kernel/atomic.h"
#include "foothill/kernel/cache.h"
#include "foothill/kernel/cross_core.h"
#include "foothill/kernel/system.h"

inline int64_t asc_popc(uint64_t value) { return AscendC::GetBitCount<1>(value); }
inline int64_t asc_zero_bits_cnt(uint64_t value) { return AscendC::GetBitCount<0>(value); }
inline int64_t asc_ffs(uint64_t value) { return AscendC::GetSFFValue<1>(value); }
inline int64_t asc_ffz(uint64_t value) { return AscendC::GetSFFValue<0>(value); }
inline int64_t asc_clz(uint64_t value) { return AscendC::CountLeadingZero(value); }
inline int64_t asc_sflbits(int64_t value) { return AscendC::CountBitsCntSameAsSignBit(value); }
inline uint64_t asc_set_nthbit(uint64_t bits, int64_t index) { return bits | uint64_t{1} << (index & 63); }
inline uint64_t asc_clear_nthbit(uint64_t bits, int64_t index) { return bits & ~(uint64_t{1} << (index & 63)); }

inline int32_t asc_float2int32_rn(float value) {
    return foothill::kernel::ToInt32<AscendC::RoundMode::CAST_RINT>(value);
}
inline int32_t asc_float2int32_rna(float value) {
    return foothill::kernel::ToInt32<AscendC::RoundMode::CAST_ROUND>(value);
}
inline int32_t asc_float2int32_rd(float value) {
    return foothill::kernel::ToInt32<AscendC::RoundMode::CAST_FLOOR>(value);
}
inline int32_t asc_float2int32_ru(float value) {
    return foothill::kernel::ToInt32<AscendC::RoundMode::CAST_CEIL>(value);
}

template <typename T>
FOOTHILL_INLINE void asc_store_dev(T* address, std::common_type_t<T> value) {
    AscendC::WriteGmByPassDCache(address, value);
}

#define FOOTHILL_ATOMIC_MODES(suffix, T)                                               \
    FOOTHILL_INLINE void asc_set_atomic_add_##suffix() { AscendC::SetAtomicAdd<T>(); } \
    FOOTHILL_INLINE void asc_set_atomic_max_##suffix() { AscendC::SetAtomicMax<T>(); } \
    FOOTHILL_INLINE void asc_set_atomic_min_##suffix() { AscendC::SetAtomicMin<T>(); }
FOOTHILL_ATOMIC_MODES(float, float)
FOOTHILL_ATOMIC_MODES(float16, half)
FOOTHILL_ATOMIC_MODES(bfloat, bfloat16_t)
FOOTHILL_ATOMIC_MODES(int, int32_t)
FOOTHILL_ATOMIC_MODES(int16, int16_t)
FOOTHILL_ATOMIC_MODES(int8, int8_t)
#undef FOOTHILL_ATOMIC_MODES
inline void asc_set_atomic_none() { AscendC::DisableDmaAtomic(); }

#if __NPU_ARCH__ == 3510
namespace foothill::c_api {

/// Replaces the element with `change(old)`, and returns the old one.
template <typename T, typename Change>
FOOTHILL_INLINE T ChangeAtomically(T* address, Change change) {
    FOOTHILL_REQUIRE_TYPE("A scalar atomic", T, float, int32_t, uint32_t, int64_t, uint64_t);
    using Word = kernel::WordOf<T>;
    Word old = 0;
    Word guess = 0;
    do {
        guess = old;
        old = AscendC::AtomicCas(reinterpret_cast<Word*>(address), guess,
                                 BitCast<Word>(static_cast<T>(change(BitCast<T>(guess)))));
    } while (old != guess);
    return BitCast<T>(old);
}

}  // namespace foothill::c_api

#define FOOTHILL_C_ATOMIC(name, result)                               \
    template <typename T>                                             \
    FOOTHILL_INLINE T name(T* address, std::common_type_t<T> value) { \
        return result;                                                \
    }
#define FOOTHILL_C_CHANGE(name, changed) \
    FOOTHILL_C_ATOMIC(name,              \
                      foothill::c_api::ChangeAtomically(address, [value]([[maybe_unused]] T old) { return changed; }))
FOOTHILL_C_ATOMIC(asc_atomic_add, AscendC::AtomicAdd(address, value))
FOOTHILL_C_ATOMIC(asc_atomic_sub, AscendC::AtomicAdd<T>(address, -value))
FOOTHILL_C_ATOMIC(asc_atomic_max, AscendC::AtomicMax(address, value))
FOOTHILL_C_ATOMIC(asc_atomic_min, AscendC::AtomicMin(address, value))
FOOTHILL_C_CHANGE(asc_atomic_exch, value)
FOOTHILL_C_CHANGE(asc_atomic_and, (old & value))
FOOTHILL_C_CHANGE(asc_atomic_or, old | value)
FOOTHILL_C_CHANGE(asc_atomic_xor, old ^ value)
FOOTHILL_C_CHANGE(asc_atomic_inc, old >= value ? 0 : old + 1)
FOOTHILL_C_CHANGE(asc_atomic_dec, old == 0 || old > value ? value : old - 1)
#undef FOOTHILL_C_CHANGE
#undef FOOTHILL_C_ATOMIC

template <typename T>
FOOTHILL_INLINE T asc_atomic_cas(T* address, std::common_type_t<T> compare, std::common_type_t<T> value) {
    return foothill::c_api::ChangeAtomically(address, [=](T old) { return old == compare ? value : old; });
}
#endif

FOOTHILL_INLINE void asc_dcci_single(const void* address) {
    foothillCache({foothill::isa::CacheOp::CLEAN_LINE, address});
}
FOOTHILL_INLINE void asc_dcci_entire_out() { foothillCache({foothill::isa::CacheOp::CLEAN_ALL, nullptr}); }
FOOTHILL_INLINE void asc_dcci_entire_all() { asc_dcci_entire_out(); }
FOOTHILL_INLINE void asc_dcci_entire_atomic() { asc_dcci_entire_out(); }
FOOTHILL_INLINE void asc_dci() { asc_dcci_entire_out(); }
// No cache stands between the scalar unit and the unified buffer here, and preloads are hints.
inline void asc_ub_dcci_single(const void* /*address*/) {}
inline void asc_dcci_entire_ub() {}
inline void asc_datacache_preload(const uint64_t* /*address*/, int64_t /*offset*/) {}
inline void asc_icache_preload(const void* /*address*/, int64_t /*length*/ = 0) {}
inline int64_t asc_get_icache_preload_status() { return AscendC::GetICachePreloadStatus(); }

enum mem_dsb_t : uint8_t { DSB_ALL, DSB_DDR, DSB_UB, DSB_SEQ };
FOOTHILL_INLINE void asc_sync_data_barrier(mem_dsb_t /*memory*/) { AscendC::DataSyncBarrier<AscendC::MemDsbT::ALL>(); }

/// Between all vector cores.
FOOTHILL_INLINE void asc_sync_inter_arrive(pipe_t pipe, int64_t flag) {
    foothillSignal(foothill::kernel::FlagChannel(0, static_cast<uint64_t>(flag)),
                   static_cast<foothill::isa::Pipe>(pipe));
}
FOOTHILL_INLINE void asc_sync_inter_wait(pipe_t pipe, int64_t flag) {
    foothill::kernel::AwaitFlag(0, pipe, static_cast<uint64_t>(flag));
}

#define FOOTHILL_WITH_CUBE(name)                                             \
    FOOTHILL_INLINE void name(pipe_t /*pipe*/, int64_t /*flag*/) {           \
        foothillUnsupported(#name ", which is for kernels with Cube cores"); \
    }
FOOTHILL_WITH_CUBE(asc_sync_block_arrive)
FOOTHILL_WITH_CUBE(asc_sync_block_wait)
FOOTHILL_WITH_CUBE(asc_sync_subblock_arrive)
FOOTHILL_WITH_CUBE(asc_sync_subblock_wait)
FOOTHILL_WITH_CUBE(asc_sync_intra_arrive)
FOOTHILL_WITH_CUBE(asc_sync_intra_wait)
#undef FOOTHILL_WITH_CUBE

inline int64_t asc_get_sub_block_id() { return AscendC::GetSubBlockIdx(); }
inline int64_t asc_get_sub_block_num() { return AscendC::GetSubBlockNum(); }
inline void asc_get_arch_ver(uint32_t& version) { AscendC::GetArchVersion(version); }
inline int64_t asc_get_system_cycle() { return AscendC::GetSystemCycle(); }
FOOTHILL_INLINE int64_t asc_get_program_counter() { return AscendC::GetProgramCounter(); }
inline int64_t asc_get_ctrl() { return static_cast<int64_t>(foothill::kernel::ReadControl()); }
FOOTHILL_INLINE void asc_set_ctrl(uint64_t config) { foothill::kernel::WriteControl(config); }
inline uint64_t asc_get_phy_buf_addr(uint64_t offset) { return reinterpret_cast<uintptr_t>(foothillCore->ub) + offset; }
