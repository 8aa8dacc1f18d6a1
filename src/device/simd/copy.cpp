// Loops for transfers.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "device/simd/copy.cpp"
#include <hwy/foreach_target.h>

#include "device/host_cache.h"
#include "device/simd/lanes-inl.h"
#include "device/simd/loops.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::device::simd::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<uint8_t> DB;
constexpr size_t VECTOR_BYTES = hn::MaxLanes(DB);
constexpr size_t LINE_BYTES = 64;
constexpr size_t PREFETCHED_BURSTS = 8;
constexpr size_t PREFETCHED_LOAD_BYTES = 1024;
constexpr size_t PREFETCHED_STORE_BYTES = 512;

HWY_INLINE void MoveVector(uint8_t* dst, const uint8_t* src) { hn::StoreU(hn::LoadU(DB, src), DB, dst); }

/// `toPrefetch` is where the bytes lie that will be needed later, as `src` is for those of now.
HWY_INLINE void MoveBurst(uint8_t* dst, const uint8_t* src, size_t bytes, uintptr_t toPrefetch) {
    size_t offset = 0;
#pragma GCC unroll 2
    for (; offset + LINE_BYTES < bytes; offset += LINE_BYTES) {
        __builtin_prefetch(reinterpret_cast<const void*>(toPrefetch + offset));
#pragma GCC unroll 4
        for (size_t part = 0; part < LINE_BYTES; part += VECTOR_BYTES) {
            MoveVector(dst + offset + part, src + offset + part);
        }
    }
    for (; offset + VECTOR_BYTES < bytes; offset += VECTOR_BYTES) {
        MoveVector(dst + offset, src + offset);
    }
    __builtin_prefetch(reinterpret_cast<const void*>(toPrefetch + bytes - 1));
    MoveVector(dst + bytes - VECTOR_BYTES, src + bytes - VECTOR_BYTES);
}

void Move(const Bursts& bursts) {
    const size_t bytes = bursts.bytes;
    const size_t dstPitch = bursts.dstPitch;
    const size_t srcPitch = bursts.srcPitch;
    // The C library's string instructions win only once source and destination no longer fit the first cache.
    const bool inlined = VECTOR_BYTES > 1 && bytes >= VECTOR_BYTES && bytes <= 16384;
    // The host's own prefetcher follows neither stores nor short bursts far apart well enough.
    const uintptr_t pitch = bursts.dstIsFar ? dstPitch : srcPitch;
    const size_t ahead = bursts.dstIsFar ? PREFETCHED_STORE_BYTES : PREFETCHED_LOAD_BYTES;
    uintptr_t toPrefetch = reinterpret_cast<uintptr_t>(bursts.dstIsFar ? bursts.dst : bursts.src) +
                           (bursts.count == 1 ? ahead : PREFETCHED_BURSTS * pitch);
    uint8_t* dst = bursts.dst;
    const uint8_t* src = bursts.src;
    for (uint32_t left = bursts.count; left > 0; --left, dst += dstPitch, src += srcPitch, toPrefetch += pitch) {
        if (inlined) {
            MoveBurst(dst, src, bytes, toPrefetch);
        } else {
            std::memmove(dst, src, bytes);
        }
    }
}

void Stream(const Bursts& bursts) {
    if (VECTOR_BYTES == 1 || bursts.bytes < LINE_BYTES) {
        Move(bursts);
        return;
    }
    for (uint32_t burst = 0; burst < bursts.count; ++burst) {
        uint8_t* dst = bursts.dst + burst * bursts.dstPitch;
        const uint8_t* src = bursts.src + burst * bursts.srcPitch;
        const size_t head = -reinterpret_cast<uintptr_t>(dst) % LINE_BYTES;
        const size_t end = head + (bursts.bytes - head) / LINE_BYTES * LINE_BYTES;
        std::memcpy(dst, src, head);
        for (size_t offset = head; offset < end; offset += VECTOR_BYTES) {
            hn::Stream(hn::LoadU(DB, src + offset), DB, dst + offset);
        }
        std::memcpy(dst + end, src + end, bursts.bytes - end);
    }
}

const CopyLoops* CopyTable() {
    static const CopyLoops TABLE{.move = Move, .stream = Stream, .streamFromBytes = HostCacheBytes()};
    return &TABLE;
}

}  // namespace
}  // namespace foothill::device::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::device::simd {

HWY_EXPORT(CopyTable);

const CopyLoops* BestCopyLoops() { return HWY_DYNAMIC_DISPATCH(CopyTable)(); }

}  // namespace foothill::device::simd
#endif
