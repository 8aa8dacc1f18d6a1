// The scalar unit's data cache. The device has none, so these order accesses and inform observers.
#pragma once

#include "foothill/kernel/tensor.h"

namespace foothill::kernel {

template <typename T>
FOOTHILL_INLINE AscendC::GlobalTensor<T> Uncached(T* address) {
    FOOTHILL_REQUIRE_TYPE("An access that bypasses the cache", T, int8_t, uint8_t, int16_t, uint16_t, int32_t, uint32_t,
                          int64_t, uint64_t);
    foothillCache({isa::CacheOp::BYPASS, address});
    AscendC::GlobalTensor<T> tensor;
    tensor.SetGlobalBuffer(address);
    return tensor;
}

}  // namespace foothill::kernel

namespace AscendC {

enum class CacheLine : uint8_t { SINGLE_CACHE_LINE, ENTIRE_DATA_CACHE };
enum class DcciDst : uint8_t { CACHELINE_ALL, CACHELINE_UB, CACHELINE_OUT, CACHELINE_ATOMIC };
enum class MemDsbT : uint8_t { ALL, DDR, UB, SEQ };

template <typename T, CacheLine entireType, DcciDst dcciDst = DcciDst::CACHELINE_OUT, template <typename> class Tensor>
FOOTHILL_INLINE void DataCacheCleanAndInvalid(const Tensor<T>& dst) {
    using foothill::isa::CacheOp;
    static_assert(dcciDst != DcciDst::CACHELINE_ATOMIC || foothill::kernel::IS_3510,
                  "only dav-3510 has CACHELINE_ATOMIC");
    foothillCache(
        {entireType == CacheLine::SINGLE_CACHE_LINE ? CacheOp::CLEAN_LINE : CacheOp::CLEAN_ALL, dst.Address()});
}

// Hints, which change no result. No preload is ever under way.
template <typename T>
inline void DataCachePreload(const GlobalTensor<uint64_t>& /*src*/, T /*cacheOffset*/) {}
inline void ICachePreLoad(int64_t /*preFetchLen*/) {}
inline int64_t GetICachePreloadStatus() { return 0; }

template <MemDsbT memory>
FOOTHILL_INLINE void DataSyncBarrier() {
    foothillCache({foothill::isa::CacheOp::BARRIER, nullptr});
}

template <typename T>
FOOTHILL_INLINE T ReadGmByPassDCache(T* addr) {
    return foothill::kernel::Uncached(addr).GetValue(0);
}

template <typename T>
FOOTHILL_INLINE void WriteGmByPassDCache(T* addr, T value) {
    foothill::kernel::Uncached(addr).SetValue(0, value);
}

}  // namespace AscendC
