// The C API's loads of registers. An offset counts elements for a vector and bytes for a mask; it is added before the
// access, or by a `_postupdate` call to the pointer afterwards.
#pragma once

#include "foothill/c_api/register_types.h"

#define FOOTHILL_C_LOAD(name, SHAPE, ...)                                                                 \
    template <typename T, typename Offset = int32_t>                                                      \
    FOOTHILL_INLINE void name(FOOTHILL_C_OUT dst, const FOOTHILL_C_POINTER src, Offset offset = 0) {      \
        using namespace foothill::reg;                                                                    \
        FOOTHILL_REQUIRE_TYPE(#name, T, __VA_ARGS__);                                                     \
        Load<LoadShape::SHAPE, sizeof(T)>(#name, dst, Plus(src, offset));                                 \
    }                                                                                                     \
    template <typename T>                                                                                 \
    FOOTHILL_INLINE void name##_postupdate(FOOTHILL_C_OUT dst, FOOTHILL_C_POINTER& src, int32_t offset) { \
        name(dst, src);                                                                                   \
        src = foothill::reg::Plus(src, offset);                                                           \
    }
FOOTHILL_C_LOAD(asc_loadalign, WHOLE, FOOTHILL_C_MOVABLE, FOOTHILL_B64)
FOOTHILL_C_LOAD(asc_loadalign_brc, ELEMENT, FOOTHILL_C_MOVABLE)
FOOTHILL_C_LOAD(asc_loadalign_brc_elem, ELEMENT, FOOTHILL_C_MOVABLE)
FOOTHILL_C_LOAD(asc_loadalign_brc_datablock, BLOCK, FOOTHILL_C_MOVABLE)
FOOTHILL_C_LOAD(asc_loadalign_brc_elem2datablock, ELEMENT_TO_BLOCK, FOOTHILL_B16, FOOTHILL_B32)
FOOTHILL_C_LOAD(asc_loadalign_upsample, UPSAMPLE, FOOTHILL_REG_CODES, FOOTHILL_B8, FOOTHILL_B16)
FOOTHILL_C_LOAD(asc_loadalign_downsample, DOWNSAMPLE, FOOTHILL_REG_CODES, FOOTHILL_B8, FOOTHILL_B16)
FOOTHILL_C_LOAD(asc_loadalign_unpack, UNPACK, FOOTHILL_C_MOVABLE)
FOOTHILL_C_LOAD(asc_loadalign_unpack4, UNPACK4, FOOTHILL_REG_CODES, FOOTHILL_B8)
#undef FOOTHILL_C_LOAD

FOOTHILL_C_ALSO_NAMED(asc_loadalign_brc_v2, asc_loadalign_brc_datablock)
FOOTHILL_C_ALSO_NAMED(asc_loadalign_brc_postupdate_v2, asc_loadalign_brc_datablock_postupdate)
FOOTHILL_C_ALSO_NAMED(asc_loadalign_brc_v3, asc_loadalign_brc_elem2datablock)
FOOTHILL_C_ALSO_NAMED(asc_loadalign_brc_postupdate_v3, asc_loadalign_brc_elem2datablock_postupdate)
FOOTHILL_C_ALSO_NAMED(asc_loadalign_unpack_v2, asc_loadalign_unpack4)
FOOTHILL_C_ALSO_NAMED(asc_loadalign_unpack_postupdate_v2, asc_loadalign_unpack4_postupdate)

#define FOOTHILL_C_LOAD_MASK(name, SHAPE)                                               \
    template <typename T, typename Offset = int32_t>                                    \
    FOOTHILL_INLINE void name(vector_bool& dst, const T* src, Offset offset = 0) {      \
        using namespace foothill::reg;                                                  \
        FOOTHILL_REQUIRE_TYPE(#name " of a mask", T, uint8_t, uint16_t, uint32_t);      \
        LoadMask<LoadShape::SHAPE>(#name, dst, PlusBytes(src, offset));                 \
    }                                                                                   \
    template <typename T>                                                               \
    FOOTHILL_INLINE void name##_postupdate(vector_bool& dst, T*& src, int32_t offset) { \
        name(dst, src);                                                                 \
        src = foothill::reg::PlusBytes(src, offset);                                    \
    }
FOOTHILL_C_LOAD_MASK(asc_loadalign, WHOLE)
FOOTHILL_C_LOAD_MASK(asc_loadalign_upsample, UPSAMPLE)
FOOTHILL_C_LOAD_MASK(asc_loadalign_downsample, DOWNSAMPLE)
#undef FOOTHILL_C_LOAD_MASK

FOOTHILL_INLINE void asc_loadalign_postupdate(vector_bool& dst, uint32_t*& src) {
    asc_loadalign_postupdate(dst, src, sizeof(vector_bool));
}

template <typename T, typename Offset = int32_t>
FOOTHILL_INLINE void asc_loadalign_deintlv(FOOTHILL_C_OUT dst0, FOOTHILL_C_OUT dst1, const FOOTHILL_C_POINTER src,
                                           Offset offset = 0) {
    FOOTHILL_REQUIRE_TYPE("asc_loadalign_deintlv", T, FOOTHILL_C_MOVABLE);
    foothill::reg::LoadDeinterleaved<sizeof(T)>("asc_loadalign_deintlv", dst0, dst1, foothill::reg::Plus(src, offset));
}
template <typename T>
FOOTHILL_INLINE void asc_loadalign_deintlv_postupdate(FOOTHILL_C_OUT dst0, FOOTHILL_C_OUT dst1, FOOTHILL_C_POINTER& src,
                                                      int32_t offset) {
    asc_loadalign_deintlv(dst0, dst1, src);
    src = foothill::reg::Plus(src, offset);
}

// Eight blocks at a stride. Both strides count blocks, and the second is the offset.
template <typename T>
FOOTHILL_INLINE void asc_loadalign(FOOTHILL_C_OUT dst, const FOOTHILL_C_POINTER src, uint16_t blockStride,
                                   uint16_t repeatStride, const vector_bool& mask) {
    using namespace foothill::reg;
    FOOTHILL_REQUIRE_TYPE("asc_loadalign with strides", T, FOOTHILL_C_MOVABLE, int64_t);
    LoadBlocks("asc_loadalign", dst, PlusBytes(src, int64_t{repeatStride} * BLOCK_BYTES), blockStride, mask);
}
template <typename T>
FOOTHILL_INLINE void asc_loadalign_postupdate(FOOTHILL_C_OUT dst, FOOTHILL_C_POINTER& src, uint16_t blockStride,
                                              uint16_t repeatStride, const vector_bool& mask) {
    asc_loadalign(dst, src, blockStride, 0, mask);
    src = foothill::reg::PlusBytes(src, int64_t{repeatStride} * foothill::isa::BLOCK_BYTES);
}

template <typename T>
FOOTHILL_INLINE void asc_load(FOOTHILL_C_OUT dst, const FOOTHILL_C_POINTER src) {
    FOOTHILL_REQUIRE_TYPE("asc_load", T, FOOTHILL_C_MOVABLE, int64_t);
    foothill::reg::Load<foothill::reg::LoadShape::UNALIGNED, sizeof(T)>("asc_load", dst, src);
}

FOOTHILL_INLINE void asc_loadunalign_pre(vector_load_unalign& run, const void* /*src*/, addr_reg /*offset*/ = {}) {
    run.prepared = true;
}
template <typename T>
FOOTHILL_INLINE void asc_loadunalign(FOOTHILL_C_OUT dst, vector_load_unalign& run, const FOOTHILL_C_POINTER src) {
    FOOTHILL_REQUIRE_TYPE("asc_loadunalign", T, FOOTHILL_C_MOVABLE, int64_t);
    foothill::reg::LoadUnaligned("asc_loadunalign", dst, run, src);
}
template <typename T>
FOOTHILL_INLINE void asc_loadunalign_postupdate(FOOTHILL_C_OUT dst, vector_load_unalign& run, FOOTHILL_C_POINTER& src,
                                                uint32_t count) {
    asc_loadunalign(dst, run, src);
    src = foothill::reg::Plus(src, count);
}
template <typename T>
FOOTHILL_INLINE void asc_loadunalign_postupdate(FOOTHILL_C_OUT dst, vector_load_unalign& run,
                                                const FOOTHILL_C_POINTER src, addr_reg& offset, uint32_t increment) {
    asc_loadunalign(dst, run, foothill::reg::Plus(src, offset));
    offset.bytes += increment * uint32_t{sizeof(T)};
}

/// Indices count elements. Where they are wider than the results, those fill the even lanes.
template <typename Result, typename T, typename Index>
FOOTHILL_INLINE void asc_gather(foothill::c_api::Vector<Result>& dst, const T* src,
                                const foothill::c_api::Vector<Index>& index, const vector_bool& mask) {
    using Widened = std::conditional_t<std::is_signed_v<T>, int16_t, uint16_t>;
    FOOTHILL_REQUIRE_TYPE("asc_gather", T, FOOTHILL_FLOAT8, FOOTHILL_C_UP_TO_32);
    static_assert(std::is_same_v<Result, std::conditional_t<foothill::kernel::IS_ONE_OF<T, FOOTHILL_B8>, Widened, T>>,
                  "asc_gather gives its source's type, but widens 8-bit integers to 16 bits");
    static_assert(
        (std::is_same_v<Index, uint16_t> && sizeof(T) <= 2) || (std::is_same_v<Index, uint32_t> && sizeof(T) >= 2),
        "asc_gather takes uint16_t indices for 8 and 16 bits, and uint32_t indices for 16 and 32");
    foothill::reg::Gather("asc_gather", dst, src, index, mask);
}

template <typename T>
FOOTHILL_INLINE void asc_gather_datablock(FOOTHILL_C_OUT dst, const FOOTHILL_C_POINTER src,
                                          const vector_uint32_t& index,
                                          const vector_bool& mask = asc_create_mask_b8(PAT_ALL)) {
    foothill::reg::GatherBlocks("asc_gather_datablock", dst, src, index, mask);
}
