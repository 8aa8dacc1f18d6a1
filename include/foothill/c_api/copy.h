// The C API's transfers between global memory and the unified buffer. Sizes count bytes.
#pragma once

#include "foothill/c_api/pointers.h"
#include "foothill/kernel/data_copy.h"
#include "foothill/reg/widths.h"

/// The host has no such cache, so these change nothing.
enum class asc_load_l2_cache_mode : uint8_t {
    NORMAL_FIRST_VICTIM,
    NORMAL_LAST_VICTIM,
    NORMAL_PERSISTENT,
    NOTALLOC_KEEP = 4,
    NOTALLOC_CLEAN,
    NOTALLOC_DROP,
};
enum class asc_store_l2_cache_mode : uint8_t {
    NORMAL_FIRST_VICTIM,
    NORMAL_LAST_VICTIM,
    NORMAL_PERSISTENT,
    NOTALLOC_CLEAN = 4,
};

namespace foothill::c_api {

using isa::Route;

FOOTHILL_INLINE void Issue(isa::CopyInstruction copy) {
    if (copy.route != Route::UB_TO_GM) {
        copy.dst = InUb(copy.dst);
    }
    if (copy.route != Route::GM_TO_UB) {
        copy.src = InUb(copy.src);
    }
    kernel::IssueCopy(copy);
}

FOOTHILL_INLINE isa::CopyInstruction Bursts(Route route, void* dst, const void* src, uint32_t count, uint64_t bytes) {
    isa::CopyInstruction copy{};
    copy.route = route;
    copy.filler = isa::Filler::FIRST_ELEMENT;
    copy.elementBytes = 1;
    copy.bytewise = true;
    copy.bursts = count;
    copy.burstBytes = bytes;
    copy.dst = static_cast<uint8_t*>(dst);
    copy.src = static_cast<const uint8_t*>(src);
    return copy;
}

/// dav-2201's untyped copies move whole blocks.
FOOTHILL_INLINE void CopyBytes(Route route, void* dst, const void* src, uint32_t bytes) {
    isa::CopyInstruction copy = Bursts(route, dst, src, 1, bytes);
    copy.bytewise = __NPU_ARCH__ == 3510 && route != Route::UB_TO_UB;
    Issue(copy);
}

FOOTHILL_INLINE void CopyWithGaps(isa::CopyInstruction copy, uint64_t srcGapBlocks, uint64_t dstGapBlocks) {
    copy.srcGap = srcGapBlocks * isa::BLOCK_BYTES;
    copy.dstGap = dstGapBlocks * isa::BLOCK_BYTES;
    Issue(copy);
}

FOOTHILL_INLINE void CopyBlocks(Route route, void* dst, const void* src, uint32_t count, uint64_t blocks,
                                uint64_t srcGap, uint64_t dstGap) {
    isa::CopyInstruction copy = Bursts(route, dst, src, count, blocks * isa::BLOCK_BYTES);
    copy.bytewise = false;
    CopyWithGaps(copy, srcGap, dstGap);
}

/// dav-3510's strides count bytes from start to start. A gap that they make negative wraps.
FOOTHILL_INLINE void CopyWithStrides(isa::CopyInstruction copy, uint64_t gmStride, uint64_t ubStride) {
    constexpr uint64_t BLOCK = isa::BLOCK_BYTES;
    const bool inbound = copy.route == Route::GM_TO_UB;
    const uint64_t padded = copy.leftPadBytes + copy.burstBytes + copy.rightPadBytes;
    if (copy.bursts > 1 && gmStride >> 40 != 0) {
        foothillTrap("a copy takes a stride below 2^40 bytes in global memory");
    }
    if (copy.bursts > 1 && ubStride % BLOCK != 0) {
        if (ubStride != copy.burstBytes) {
            foothillTrap("a copy takes a stride in UB that is a multiple of 32 bytes, or equal to len_burst");
        }
        // Bursts that adjoin leave no room for padding between them.
        copy.packed = true;
        copy.leftPadBytes = 0;
        copy.rightPadBytes = 0;
    }
    if (copy.bursts > 1) {
        (inbound ? copy.srcGap : copy.dstGap) = gmStride - copy.burstBytes;
        (inbound ? copy.dstGap : copy.srcGap) = copy.packed ? 0 : ubStride - (padded + BLOCK - 1) / BLOCK * BLOCK;
    }
    Issue(copy);
}

template <typename T>
FOOTHILL_INLINE isa::CopyInstruction LoadBursts(T* dst, const T* src, uint32_t count, uint32_t bytes, uint32_t left = 0,
                                                uint32_t right = 0, bool constant = false) {
    FOOTHILL_REQUIRE_TYPE("asc_copy_gm2ub_align", T, FOOTHILL_B8, FOOTHILL_B16,
                          FOOTHILL_B32 FOOTHILL_AND_ON_3510(hifloat8_t, fp8_e4m3fn_t, fp8_e5m2_t));
    isa::CopyInstruction copy = Bursts(Route::GM_TO_UB, dst, src, count, bytes);
    copy.elementBytes = sizeof(T);
    copy.leftPadBytes = left * sizeof(T);
    copy.rightPadBytes = right * sizeof(T);
    if (constant) {
        copy.filler = foothillCore->hasPadValue ? isa::Filler::VALUE : isa::Filler::ARBITRARY;
        copy.padValue = foothillCore->padValue;
    }
    return copy;
}

template <typename T>
FOOTHILL_INLINE isa::CopyInstruction StoreBursts(T* dst, const T* src, uint32_t count, uint32_t bytes) {
    if constexpr (__NPU_ARCH__ == 3510 || sizeof(T) != 8) {
        FOOTHILL_REQUIRE_TYPE("asc_copy_ub2gm_align", T, FOOTHILL_B8, FOOTHILL_B16,
                              FOOTHILL_B32 FOOTHILL_AND_ON_3510(hifloat8_t, fp8_e4m3fn_t, fp8_e5m2_t));
    }
    return Bursts(Route::UB_TO_GM, dst, src, count, bytes);
}

}  // namespace foothill::c_api

#define FOOTHILL_COPY(name, ROUTE)                                                \
    FOOTHILL_INLINE void name(void* dst, const void* src, uint32_t size) {        \
        foothill::c_api::CopyBytes(foothill::isa::Route::ROUTE, dst, src, size);  \
    }                                                                             \
    FOOTHILL_INLINE void name##_sync(void* dst, const void* src, uint32_t size) { \
        name(dst, src, size);                                                     \
        asc_sync();                                                               \
    }
FOOTHILL_COPY(asc_copy_gm2ub, GM_TO_UB)
FOOTHILL_COPY(asc_copy_ub2gm, UB_TO_GM)
FOOTHILL_COPY(asc_copy_ub2ub, UB_TO_UB)
#undef FOOTHILL_COPY

#define FOOTHILL_TYPED_COPY(name, Describe)                                   \
    template <typename T>                                                     \
    FOOTHILL_INLINE void name(T* dst, const T* src, uint32_t size) {          \
        foothill::c_api::Issue(foothill::c_api::Describe(dst, src, 1, size)); \
    }                                                                         \
    template <typename T>                                                     \
    FOOTHILL_INLINE void name##_sync(T* dst, const T* src, uint32_t size) {   \
        name(dst, src, size);                                                 \
        asc_sync();                                                           \
    }
// NOLINTBEGIN(bugprone-macro-parentheses)
FOOTHILL_TYPED_COPY(asc_copy_gm2ub_align, LoadBursts)
FOOTHILL_TYPED_COPY(asc_copy_ub2gm_align, StoreBursts)
// NOLINTEND(bugprone-macro-parentheses)
#undef FOOTHILL_TYPED_COPY

template <typename T>
inline void asc_set_copy_pad_val(T value) {
    FOOTHILL_REQUIRE_TYPE("asc_set_copy_pad_val", T, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32);
    foothillCore->hasPadValue = true;
    foothillCore->padValue = foothill::kernel::BitsOfValue(value);
}

/// The length and the gaps count blocks.
FOOTHILL_INLINE void asc_copy_ub2ub(void* dst, const void* src, uint16_t bursts, uint16_t length, uint16_t srcGap,
                                    uint16_t dstGap) {
    foothill::c_api::CopyBlocks(foothill::isa::Route::UB_TO_UB, dst, src, bursts, length, srcGap, dstGap);
}

#if __NPU_ARCH__ == 3510

FOOTHILL_INLINE void asc_copy_gm2ub(void* dst, const void* src, uint16_t bursts, uint16_t bytes, uint16_t srcStride,
                                    uint16_t dstStride) {
    using namespace foothill::c_api;
    CopyWithStrides(Bursts(Route::GM_TO_UB, dst, src, bursts, bytes), srcStride, dstStride);
}

FOOTHILL_INLINE void asc_copy_ub2gm(void* dst, const void* src, uint16_t bursts, uint16_t bytes, uint16_t dstStride,
                                    uint16_t srcStride) {
    using namespace foothill::c_api;
    CopyWithStrides(Bursts(Route::UB_TO_GM, dst, src, bursts, bytes), dstStride, srcStride);
}

template <typename T, typename CacheMode>
FOOTHILL_INLINE void asc_copy_gm2ub_align(T* dst, const T* src, uint16_t bursts, uint32_t bytes, uint8_t leftPadding,
                                          uint8_t rightPadding, bool constantPadding, CacheMode /*mode*/,
                                          uint64_t srcStride, uint32_t dstStride) {
    using namespace foothill::c_api;
    static_assert(std::is_same_v<CacheMode, asc_load_l2_cache_mode> || std::is_integral_v<CacheMode>,
                  "asc_copy_gm2ub_align takes an asc_load_l2_cache_mode");
    CopyWithStrides(LoadBursts(dst, src, bursts, bytes, leftPadding, rightPadding, constantPadding), srcStride,
                    dstStride);
}

template <typename T, typename CacheMode>
FOOTHILL_INLINE void asc_copy_ub2gm_align(T* dst, const T* src, uint16_t bursts, uint32_t bytes, CacheMode /*mode*/,
                                          uint64_t dstStride, uint32_t srcStride) {
    using namespace foothill::c_api;
    static_assert(std::is_same_v<CacheMode, asc_store_l2_cache_mode> || std::is_integral_v<CacheMode>,
                  "asc_copy_ub2gm_align takes an asc_store_l2_cache_mode");
    CopyWithStrides(StoreBursts(dst, src, bursts, bytes), dstStride, srcStride);
}

#else

FOOTHILL_INLINE void asc_copy_gm2ub(void* dst, const void* src, uint16_t bursts, uint16_t blocks, uint16_t srcGap,
                                    uint16_t dstGap) {
    foothill::c_api::CopyBlocks(foothill::isa::Route::GM_TO_UB, dst, src, bursts, blocks, srcGap, dstGap);
}

FOOTHILL_INLINE void asc_copy_ub2gm(void* dst, const void* src, uint16_t bursts, uint16_t blocks, uint16_t srcGap,
                                    uint16_t dstGap) {
    foothill::c_api::CopyBlocks(foothill::isa::Route::UB_TO_GM, dst, src, bursts, blocks, srcGap, dstGap);
}

template <typename T>
FOOTHILL_INLINE void asc_copy_gm2ub_align(T* dst, const T* src, uint16_t bursts, uint32_t bytes, uint8_t leftPadding,
                                          uint8_t rightPadding, uint32_t srcGap, uint32_t dstGap) {
    using namespace foothill::c_api;
    const bool padded = leftPadding != 0 || rightPadding != 0;
    CopyWithGaps(LoadBursts(dst, src, bursts, bytes, leftPadding, rightPadding, padded), srcGap, dstGap);
}

template <typename T>
FOOTHILL_INLINE void asc_copy_ub2gm_align(T* dst, const T* src, uint16_t bursts, uint32_t bytes, uint8_t leftPadding,
                                          uint8_t rightPadding, uint32_t srcGap, uint32_t dstGap) {
    using namespace foothill::c_api;
    // On the way out, the chip moves each burst's own bytes whatever the padding.
    if (leftPadding * sizeof(T) > foothill::isa::BLOCK_BYTES || rightPadding * sizeof(T) > foothill::isa::BLOCK_BYTES) {
        foothillTrap("asc_copy_ub2gm_align takes at most 32 bytes of padding on each side");
    }
    CopyWithGaps(StoreBursts(dst, src, bursts, bytes), srcGap, dstGap);
}

#endif
