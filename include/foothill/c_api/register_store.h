// The C API's stores of registers. Offsets are as for its loads.
#pragma once

#include "foothill/c_api/register_types.h"

#define FOOTHILL_C_STORE(name, DIVISOR, ...)                                                                       \
    template <typename T>                                                                                          \
    FOOTHILL_INLINE void name(FOOTHILL_C_POINTER dst, FOOTHILL_C_IN src, const vector_bool& mask) {                \
        FOOTHILL_REQUIRE_TYPE(#name, T, __VA_ARGS__);                                                              \
        foothill::reg::Store<sizeof(T), sizeof(T) / DIVISOR>(#name, dst, src, mask);                               \
    }                                                                                                              \
    template <typename T, typename Offset>                                                                         \
    FOOTHILL_INLINE void name(FOOTHILL_C_POINTER dst, FOOTHILL_C_IN src, Offset offset, const vector_bool& mask) { \
        name(foothill::reg::Plus(dst, offset), src, mask);                                                         \
    }                                                                                                              \
    template <typename T>                                                                                          \
    FOOTHILL_INLINE void name##_postupdate(FOOTHILL_C_POINTER& dst, FOOTHILL_C_IN src, int32_t offset,             \
                                           const vector_bool& mask) {                                              \
        name(dst, src, mask);                                                                                      \
        dst = foothill::reg::Plus(dst, offset);                                                                    \
    }
FOOTHILL_C_STORE(asc_storealign, 1, FOOTHILL_C_MOVABLE)
FOOTHILL_C_STORE(asc_storealign_pack, 2, FOOTHILL_B16, FOOTHILL_B32, FOOTHILL_B64)
FOOTHILL_C_STORE(asc_storealign_pack_quarter, 4, FOOTHILL_B32)
#undef FOOTHILL_C_STORE

FOOTHILL_C_ALSO_NAMED(asc_storealign_pack_v2, asc_storealign_pack_quarter)
FOOTHILL_C_ALSO_NAMED(asc_storealign_pack_postupdate_v2, asc_storealign_pack_quarter_postupdate)

#define FOOTHILL_C_STORE_MASK(name, PACK)                                                     \
    template <typename T, typename Offset = int32_t>                                          \
    FOOTHILL_INLINE void name(T* dst, const vector_bool& src, Offset offset = 0) {            \
        FOOTHILL_REQUIRE_TYPE(#name " of a mask", T, uint8_t, uint16_t, uint32_t);            \
        foothill::reg::StoreMask<PACK>(#name, foothill::reg::PlusBytes(dst, offset), src);    \
    }                                                                                         \
    template <typename T>                                                                     \
    FOOTHILL_INLINE void name##_postupdate(T*& dst, const vector_bool& src, int32_t offset) { \
        name(dst, src);                                                                       \
        dst = foothill::reg::PlusBytes(dst, offset);                                          \
    }
FOOTHILL_C_STORE_MASK(asc_storealign, false)
FOOTHILL_C_STORE_MASK(asc_storealign_pack, true)
#undef FOOTHILL_C_STORE_MASK

template <typename T, typename Offset = int32_t>
FOOTHILL_INLINE void asc_storealign_1st(FOOTHILL_C_POINTER dst, FOOTHILL_C_IN src, Offset offset = 0) {
    FOOTHILL_REQUIRE_TYPE("asc_storealign_1st", T, FOOTHILL_C_MOVABLE);
    foothill::reg::StoreFirst<sizeof(T)>("asc_storealign_1st", foothill::reg::Plus(dst, offset), src, 1);
}
template <typename T>
FOOTHILL_INLINE void asc_storealign_1st_postupdate(FOOTHILL_C_POINTER& dst, FOOTHILL_C_IN src, int32_t offset) {
    asc_storealign_1st(dst, src);
    dst = foothill::reg::Plus(dst, offset);
}

template <typename T, typename Offset = int32_t>
FOOTHILL_INLINE void asc_storealign_intlv(FOOTHILL_C_POINTER dst, FOOTHILL_C_IN src0, FOOTHILL_C_IN src1,
                                          Offset offset = 0) {
    FOOTHILL_REQUIRE_TYPE("asc_storealign_intlv", T, FOOTHILL_C_MOVABLE);
    foothill::reg::StoreInterleaved<sizeof(T)>("asc_storealign_intlv", foothill::reg::Plus(dst, offset), src0, src1);
}

template <typename T>
FOOTHILL_INLINE void asc_storealign(FOOTHILL_C_POINTER dst, FOOTHILL_C_IN src, uint16_t blockStride,
                                    uint16_t repeatStride, const vector_bool& mask) {
    using namespace foothill::reg;
    FOOTHILL_REQUIRE_TYPE("asc_storealign with strides", T, FOOTHILL_FLOAT8, FOOTHILL_C_UP_TO_32);
    StoreBlocks("asc_storealign", PlusBytes(dst, int64_t{repeatStride} * BLOCK_BYTES), src, blockStride, mask);
}
template <typename T>
FOOTHILL_INLINE void asc_storealign_postupdate(FOOTHILL_C_POINTER& dst, FOOTHILL_C_IN src, uint16_t blockStride,
                                               uint16_t repeatStride, const vector_bool& mask) {
    asc_storealign(dst, src, blockStride, 0, mask);
    dst = foothill::reg::PlusBytes(dst, int64_t{repeatStride} * foothill::isa::BLOCK_BYTES);
}

template <typename T>
FOOTHILL_INLINE void asc_store(FOOTHILL_C_POINTER dst, FOOTHILL_C_IN src,
                               uint32_t count = foothill::c_api::Vector<T>::LANES) {
    FOOTHILL_REQUIRE_TYPE("asc_store", T, FOOTHILL_C_MOVABLE, int64_t);
    foothill::reg::StoreFirst<sizeof(T)>("asc_store", dst, src, count);
}

template <typename T>
FOOTHILL_INLINE void asc_storeunalign(FOOTHILL_C_POINTER dst, vector_store_unalign& run, FOOTHILL_C_IN src,
                                      uint32_t count) {
    FOOTHILL_REQUIRE_TYPE("asc_storeunalign", T, FOOTHILL_C_MOVABLE, int64_t);
    foothill::reg::Append("asc_storeunalign", run, dst, src, count);
}
template <typename T>
FOOTHILL_INLINE void asc_storeunalign_postupdate(FOOTHILL_C_POINTER& dst, vector_store_unalign& run, FOOTHILL_C_IN src,
                                                 uint32_t count) {
    asc_storeunalign(dst, run, src, count);
    dst = foothill::reg::Plus(dst, count);
}
template <typename T>
FOOTHILL_INLINE void asc_storeunalign_postupdate(FOOTHILL_C_POINTER dst, vector_store_unalign& run, FOOTHILL_C_IN src,
                                                 addr_reg offset) {
    FOOTHILL_REQUIRE_TYPE("asc_storeunalign_postupdate", T, FOOTHILL_C_MOVABLE, int64_t);
    foothill::reg::Append("asc_storeunalign_postupdate", run, dst, src, offset);
}
/// Appends what the last asc_squeeze_with_status kept.
template <typename T>
FOOTHILL_INLINE void asc_storeunalign_postupdate(FOOTHILL_C_POINTER dst, vector_store_unalign& run, FOOTHILL_C_IN src) {
    FOOTHILL_REQUIRE_TYPE("asc_storeunalign_postupdate", T, FOOTHILL_C_MOVABLE, int64_t);
    foothill::reg::AppendSqueezed("asc_storeunalign_postupdate", run, dst, src);
}
template <typename T>
FOOTHILL_INLINE void asc_storeunalign_postupdate(T*& dst, vector_store_unalign& run, const vector_bool& src) {
    FOOTHILL_REQUIRE_TYPE("asc_storeunalign_postupdate of a mask", T, uint8_t, uint16_t, uint32_t);
    foothill::reg::AppendMask("asc_storeunalign_postupdate", run, dst, src);
}

template <typename Offset = int32_t>
FOOTHILL_INLINE void asc_storeunalign_post(void* /*dst*/, vector_store_unalign& run, Offset /*offset*/ = 0) {
    foothill::reg::Finish("asc_storeunalign_post", run);
}
template <typename T>
FOOTHILL_INLINE void asc_storeunalign_post_postupdate(T*& dst, vector_store_unalign& run, int32_t offset) {
    asc_storeunalign_post(dst, run);
    dst = foothill::reg::Plus(dst, offset);
}

/// Of 8-bit elements it stores the even lanes.
template <typename T>
FOOTHILL_INLINE void asc_scatter(T* dst, FOOTHILL_C_IN src,
                                 const foothill::c_api::Vector<foothill::reg::Word<sizeof(T) == 4 ? 4 : 2>>& index,
                                 const vector_bool& mask) {
    FOOTHILL_REQUIRE_TYPE("asc_scatter", T, FOOTHILL_C_UP_TO_32);
    foothill::reg::Scatter("asc_scatter", dst, src, index, mask);
}
/// The earlier order of the arguments.
template <typename T, typename Indices>
FOOTHILL_INLINE void asc_scatter(FOOTHILL_C_IN src, T* dst, const Indices& index, const vector_bool& mask) {
    asc_scatter(dst, src, index, mask);
}
