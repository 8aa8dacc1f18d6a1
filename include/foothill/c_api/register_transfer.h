// The C API's loads and stores of registers. An offset counts elements for a vector and bytes for a mask; it is added
// before the access, or by a `_postupdate` call to the pointer afterwards.
#pragma once

#include "foothill/c_api/register_types.h"
#include "foothill/reg/transfer.h"

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOOTHILL_LOAD(name, postName, SHAPE, ...)                                                 \
    template <typename T, typename Offset = int32_t>                                              \
    FOOTHILL_INLINE void name(foothill::c_api::Vector<T>& dst, const T* src, Offset offset = 0) { \
        using namespace foothill::reg;                                                            \
        FOOTHILL_REQUIRE_LANES(#name, T, __VA_ARGS__);                                            \
        Load<LoadShape::SHAPE, sizeof(T)>(#name, dst, Plus(src, offset));                         \
    }                                                                                             \
    template <typename T>                                                                         \
    FOOTHILL_INLINE void postName(foothill::c_api::Vector<T>& dst, T*& src, int32_t offset) {     \
        name(dst, src);                                                                           \
        src = foothill::reg::Plus(src, offset);                                                   \
    }
#define FOOTHILL_LOAD_AS(name, ...) FOOTHILL_LOAD(name, name##_postupdate, __VA_ARGS__)
FOOTHILL_LOAD_AS(asc_loadalign, WHOLE, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32, FOOTHILL_B64)
FOOTHILL_LOAD_AS(asc_loadalign_brc, ELEMENT, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32)
FOOTHILL_LOAD_AS(asc_loadalign_brc_elem, ELEMENT, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32)
FOOTHILL_LOAD_AS(asc_loadalign_brc_datablock, BLOCK, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32)
FOOTHILL_LOAD_AS(asc_loadalign_brc_elem2datablock, ELEMENT_TO_BLOCK, FOOTHILL_B16, FOOTHILL_B32)
FOOTHILL_LOAD_AS(asc_loadalign_upsample, UPSAMPLE, FOOTHILL_B8, FOOTHILL_B16)
FOOTHILL_LOAD_AS(asc_loadalign_downsample, DOWNSAMPLE, FOOTHILL_B8, FOOTHILL_B16)
FOOTHILL_LOAD_AS(asc_loadalign_unpack, UNPACK, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32)
FOOTHILL_LOAD_AS(asc_loadalign_unpack4, UNPACK4, FOOTHILL_B8)
#undef FOOTHILL_LOAD_AS
#undef FOOTHILL_LOAD

#define FOOTHILL_LOAD_MASK(name, SHAPE)                                                 \
    template <typename T, typename Offset = int32_t>                                    \
    FOOTHILL_INLINE void name(vector_bool& dst, const T* src, Offset offset = 0) {      \
        using namespace foothill::reg;                                                  \
        FOOTHILL_REQUIRE_LANES(#name " of a mask", T, uint8_t, uint16_t, uint32_t);     \
        LoadMask<LoadShape::SHAPE>(#name, dst, PlusBytes(src, offset));                 \
    }                                                                                   \
    template <typename T>                                                               \
    FOOTHILL_INLINE void name##_postupdate(vector_bool& dst, T*& src, int32_t offset) { \
        name(dst, src);                                                                 \
        src = foothill::reg::PlusBytes(src, offset);                                    \
    }
FOOTHILL_LOAD_MASK(asc_loadalign, WHOLE)
FOOTHILL_LOAD_MASK(asc_loadalign_upsample, UPSAMPLE)
FOOTHILL_LOAD_MASK(asc_loadalign_downsample, DOWNSAMPLE)
#undef FOOTHILL_LOAD_MASK

#define FOOTHILL_STORE(name, DIVISOR, ...)                                                                             \
    template <typename T>                                                                                              \
    FOOTHILL_INLINE void name(T* dst, const foothill::c_api::Vector<T>& src, const vector_bool& mask) {                \
        FOOTHILL_REQUIRE_LANES(#name, T, __VA_ARGS__);                                                                 \
        foothill::reg::Store<sizeof(T), sizeof(T) / DIVISOR>(#name, dst, src, mask);                                   \
    }                                                                                                                  \
    template <typename T, typename Offset>                                                                             \
    FOOTHILL_INLINE void name(T* dst, const foothill::c_api::Vector<T>& src, Offset offset, const vector_bool& mask) { \
        name(foothill::reg::Plus(dst, offset), src, mask);                                                             \
    }                                                                                                                  \
    template <typename T>                                                                                              \
    FOOTHILL_INLINE void name##_postupdate(T*& dst, const foothill::c_api::Vector<T>& src, int32_t offset,             \
                                           const vector_bool& mask) {                                                  \
        name(dst, src, mask);                                                                                          \
        dst = foothill::reg::Plus(dst, offset);                                                                        \
    }
FOOTHILL_STORE(asc_storealign, 1, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32)
FOOTHILL_STORE(asc_storealign_pack, 2, FOOTHILL_B16, FOOTHILL_B32, FOOTHILL_B64)
FOOTHILL_STORE(asc_storealign_pack_quarter, 4, FOOTHILL_B32)
#undef FOOTHILL_STORE

#define FOOTHILL_STORE_MASK(name, PACK)                                                       \
    template <typename T, typename Offset = int32_t>                                          \
    FOOTHILL_INLINE void name(T* dst, const vector_bool& src, Offset offset = 0) {            \
        FOOTHILL_REQUIRE_LANES(#name " of a mask", T, uint8_t, uint16_t, uint32_t);           \
        foothill::reg::StoreMask<PACK>(#name, foothill::reg::PlusBytes(dst, offset), src);    \
    }                                                                                         \
    template <typename T>                                                                     \
    FOOTHILL_INLINE void name##_postupdate(T*& dst, const vector_bool& src, int32_t offset) { \
        name(dst, src);                                                                       \
        dst = foothill::reg::PlusBytes(dst, offset);                                          \
    }
FOOTHILL_STORE_MASK(asc_storealign, false)
FOOTHILL_STORE_MASK(asc_storealign_pack, true)
#undef FOOTHILL_STORE_MASK
// NOLINTEND(bugprone-macro-parentheses)

// Eight blocks at a stride. Both strides count blocks, and the second is the offset.
template <typename T>
FOOTHILL_INLINE void asc_loadalign(foothill::c_api::Vector<T>& dst, const T* src, uint16_t blockStride,
                                   uint16_t repeatStride, const vector_bool& mask) {
    using namespace foothill::reg;
    FOOTHILL_REQUIRE_LANES("asc_loadalign with strides", T, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32, int64_t);
    LoadBlocks("asc_loadalign", dst, PlusBytes(src, int64_t{repeatStride} * BLOCK_BYTES), blockStride, mask);
}
template <typename T>
FOOTHILL_INLINE void asc_loadalign_postupdate(foothill::c_api::Vector<T>& dst, T*& src, uint16_t blockStride,
                                              uint16_t repeatStride, const vector_bool& mask) {
    asc_loadalign(dst, src, blockStride, 0, mask);
    src = foothill::reg::PlusBytes(src, int64_t{repeatStride} * foothill::isa::BLOCK_BYTES);
}
template <typename T>
FOOTHILL_INLINE void asc_storealign(T* dst, const foothill::c_api::Vector<T>& src, uint16_t blockStride,
                                    uint16_t repeatStride, const vector_bool& mask) {
    using namespace foothill::reg;
    FOOTHILL_REQUIRE_LANES("asc_storealign", T, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32);
    StoreBlocks("asc_storealign", PlusBytes(dst, int64_t{repeatStride} * BLOCK_BYTES), src, blockStride, mask);
}
template <typename T>
FOOTHILL_INLINE void asc_storealign_postupdate(T*& dst, const foothill::c_api::Vector<T>& src, uint16_t blockStride,
                                               uint16_t repeatStride, const vector_bool& mask) {
    asc_storealign(dst, src, blockStride, 0, mask);
    dst = foothill::reg::PlusBytes(dst, int64_t{repeatStride} * foothill::isa::BLOCK_BYTES);
}

template <typename T>
FOOTHILL_INLINE void asc_load(foothill::c_api::Vector<T>& dst, const T* src) {
    FOOTHILL_REQUIRE_LANES("asc_load", T, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32, int64_t);
    foothill::reg::Load<foothill::reg::LoadShape::UNALIGNED, sizeof(T)>("asc_load", dst, src);
}
template <typename T>
FOOTHILL_INLINE void asc_store(T* dst, const foothill::c_api::Vector<T>& src,
                               uint32_t count = foothill::c_api::Vector<T>::LANES) {
    FOOTHILL_REQUIRE_LANES("asc_store", T, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32, int64_t);
    foothill::reg::StoreFirst<sizeof(T)>("asc_store", dst, src, count);
}

/// Indices count elements. With 32-bit indices, 16-bit elements fill the even lanes.
template <typename Result, typename T, typename Index>
FOOTHILL_INLINE void asc_gather(foothill::c_api::Vector<Result>& dst, const T* src,
                                const foothill::c_api::Vector<Index>& index, const vector_bool& mask) {
    using Widened = std::conditional_t<std::is_signed_v<T>, int16_t, uint16_t>;
    FOOTHILL_REQUIRE_LANES("asc_gather", T, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32);
    static_assert(std::is_same_v<Result, std::conditional_t<sizeof(T) == 1, Widened, T>>,
                  "asc_gather gives its source's type, but widens 8-bit integers to 16 bits");
    static_assert(foothill::kernel::IS_ONE_OF<Index, foothill::reg::Word<sizeof(Result)>,
                                              std::conditional_t<sizeof(T) == 2, uint32_t, void>>,
                  "asc_gather takes unsigned indices as wide as its results");
    foothill::reg::Gather("asc_gather", dst, src, index, mask);
}

/// The first eight indices are the blocks' offsets in bytes.
template <typename T>
FOOTHILL_INLINE void asc_gather_datablock(foothill::c_api::Vector<T>& dst, const T* src, const vector_uint32_t& index,
                                          const vector_bool& mask = foothill::reg::PatternMask<1>(PAT_ALL)) {
    FOOTHILL_REQUIRE_REGISTERS("asc_gather_datablock", T);
    foothill::reg::GatherBlocks("asc_gather_datablock", dst, src, index.lanes, mask);
}

/// Of 8-bit elements it stores the even lanes.
template <typename T>
FOOTHILL_INLINE void asc_scatter(T* dst, const foothill::c_api::Vector<T>& src,
                                 const foothill::c_api::Vector<foothill::reg::Word<sizeof(T) == 4 ? 4 : 2>>& index,
                                 const vector_bool& mask) {
    FOOTHILL_REQUIRE_LANES("asc_scatter", T, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32);
    foothill::reg::Scatter("asc_scatter", dst, src, index, mask);
}
