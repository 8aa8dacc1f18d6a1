// The loads and stores of AscendC::Reg.
#pragma once

#include "foothill/reg/cpp/types.h"
#include "foothill/reg/transfer.h"

namespace AscendC::Reg {

enum class LoadDist : uint8_t {
    DIST_NORM,
    DIST_BRC_B8,
    DIST_BRC_B16,
    DIST_BRC_B32,
    DIST_US_B8,
    DIST_US_B16,
    DIST_DS_B8,
    DIST_DS_B16,
    DIST_UNPACK_B8,
    DIST_UNPACK_B16,
    DIST_UNPACK_B32,
    DIST_UNPACK4_B8,
    DIST_BLK,
    DIST_E2B_B16,
    DIST_E2B_B32,
    DIST_DINTLV_B8,
    DIST_DINTLV_B16,
    DIST_DINTLV_B32,
};

enum class StoreDist : uint8_t {
    DIST_NORM,
    DIST_NORM_B8,
    DIST_NORM_B16,
    DIST_NORM_B32,
    DIST_PACK_B16,
    DIST_PACK_B32,
    DIST_PACK_B64,
    DIST_PACK4_B32,
    DIST_FIRST_ELEMENT_B8,
    DIST_FIRST_ELEMENT_B16,
    DIST_FIRST_ELEMENT_B32,
    DIST_INTLV_B8,
    DIST_INTLV_B16,
    DIST_INTLV_B32,
};

enum class MaskDist : uint8_t { DIST_NORM, DIST_US, DIST_DS, DIST_PACK };
enum class DataCopyMode : uint8_t { DATA_BLOCK_COPY };

}  // namespace AscendC::Reg

namespace foothill::reg {

struct LoadForm {
    LoadShape shape;
    uint32_t width;
};
/// By LoadDist. A pair of registers has only a width.
inline constexpr LoadForm LOAD_FORMS[] = {
    {LoadShape::WHOLE, 1},
    {LoadShape::ELEMENT, 1},
    {LoadShape::ELEMENT, 2},
    {LoadShape::ELEMENT, 4},
    {LoadShape::UPSAMPLE, 1},
    {LoadShape::UPSAMPLE, 2},
    {LoadShape::DOWNSAMPLE, 1},
    {LoadShape::DOWNSAMPLE, 2},
    {LoadShape::UNPACK, 1},
    {LoadShape::UNPACK, 2},
    {LoadShape::UNPACK, 4},
    {LoadShape::UNPACK4, 1},
    {LoadShape::BLOCK, 4},
    {LoadShape::ELEMENT_TO_BLOCK, 2},
    {LoadShape::ELEMENT_TO_BLOCK, 4},
    {LoadShape::WHOLE, 1},
    {LoadShape::WHOLE, 2},
    {LoadShape::WHOLE, 4},
};

struct StoreForm {
    uint32_t width;
    uint32_t kept;
};
/// By StoreDist. The first takes its width from the register.
inline constexpr StoreForm STORE_FORMS[] = {{0, 0}, {1, 1}, {2, 2}, {4, 4}, {2, 1}, {4, 2}, {8, 4},
                                            {4, 1}, {1, 1}, {2, 2}, {4, 4}, {1, 1}, {2, 2}, {4, 4}};

template <AscendC::Reg::PostLiteral MODE, typename T>
FOOTHILL_INLINE void MoveOn(T*& address, int64_t bytes) {
    static_assert(MODE == AscendC::Reg::PostLiteral::POST_MODE_UPDATE, "this form takes only POST_MODE_UPDATE");
    address = PlusBytes(address, bytes);
}

/// Where a strided form starts. It adds the stride either now, or to the pointer for the next time.
template <AscendC::Reg::PostLiteral MODE, typename T>
FOOTHILL_INLINE T* StridedStart(T*& address, uint32_t repeatStride) {
    T* const start = address;
    T* const next = PlusBytes(address, int64_t{repeatStride} * BLOCK_BYTES);
    if constexpr (MODE == AscendC::Reg::PostLiteral::POST_MODE_UPDATE) {
        address = next;
        return start;
    }
    return next;
}

template <typename T>
constexpr int64_t SIZE = sizeof(T);

template <typename R, typename Indices>
constexpr bool INDEXES = R::LANES <= Indices::LANES*(R::STEP == 1 ? 2 : 1) &&
                         (sizeof(typename R::Lane) == 8
                              ? kernel::IS_ONE_OF<typename Indices::Lane, uint32_t, uint64_t>
                              : std::is_same_v<typename Indices::Lane, Word<R::STEP == 1 ? 2 : R::STEP>>);

}  // namespace foothill::reg

namespace AscendC::Reg {

template <typename T = DefaultType, LoadDist dist = LoadDist::DIST_NORM, typename U>
FOOTHILL_INLINE void LoadAlign(U& dstReg, const T* srcAddr) {
    FOOTHILL_REQUIRE_ELEMENT("LoadAlign", T, U);
    static_assert(dist < LoadDist::DIST_DINTLV_B8, "this LoadDist fills two registers");
    static_assert(sizeof(T) < 8 || dist == LoadDist::DIST_NORM, "LoadAlign of 64-bit types takes only DIST_NORM");
    constexpr foothill::reg::LoadForm FORM = foothill::reg::LOAD_FORMS[static_cast<size_t>(dist)];
    foothill::reg::Load<FORM.shape, FORM.width>("LoadAlign", dstReg, srcAddr);
}
template <typename T = DefaultType, PostLiteral postMode, LoadDist dist = LoadDist::DIST_NORM, typename U>
FOOTHILL_INLINE void LoadAlign(U& dstReg, T*& srcAddr, int32_t postUpdateStride) {
    LoadAlign<std::remove_const_t<T>, dist>(dstReg, srcAddr);
    foothill::reg::MoveOn<postMode>(srcAddr, postUpdateStride * foothill::reg::SIZE<T>);
}
template <typename T = DefaultType, LoadDist dist = LoadDist::DIST_NORM, typename U>
FOOTHILL_INLINE void LoadAlign(U& dstReg, const T* srcAddr, AddrReg offset) {
    FOOTHILL_REQUIRE_SINGLE("LoadAlign with an AddrReg", U);
    LoadAlign<T, dist>(dstReg, foothill::reg::Plus(srcAddr, offset));
}

template <typename T = DefaultType, LoadDist dist, typename U>
FOOTHILL_INLINE void LoadAlign(U& dstReg0, U& dstReg1, const T* srcAddr, AddrReg offset = {}) {
    FOOTHILL_REQUIRE_ELEMENT("LoadAlign", T, U);
    static_assert(dist >= LoadDist::DIST_DINTLV_B8 && U::REG_NUM == 1, "two single registers take only DIST_DINTLV_*");
    foothill::reg::LoadDeinterleaved<foothill::reg::LOAD_FORMS[static_cast<size_t>(dist)].width>(
        "LoadAlign", dstReg0, dstReg1, foothill::reg::Plus(srcAddr, offset));
}
template <typename T = DefaultType, PostLiteral postMode, LoadDist dist, typename U>
FOOTHILL_INLINE void LoadAlign(U& dstReg0, U& dstReg1, T*& srcAddr, int32_t postUpdateStride) {
    LoadAlign<std::remove_const_t<T>, dist>(dstReg0, dstReg1, srcAddr);
    foothill::reg::MoveOn<postMode>(srcAddr, postUpdateStride * foothill::reg::SIZE<T>);
}

template <typename T = DefaultType, DataCopyMode dataMode, typename U>
FOOTHILL_INLINE void LoadAlign(U& dstReg, const T* srcAddr, uint32_t dataBlockStride, const MaskReg& mask) {
    FOOTHILL_REQUIRE_ELEMENT("LoadAlign", T, U);
    static_assert(sizeof(T) < 8 && U::REG_NUM == 1,
                  "Reg::LoadAlign with strides takes single registers of up to 32 bits");
    foothill::reg::LoadBlocks("LoadAlign", dstReg, srcAddr, dataBlockStride, mask);
}
template <typename T = DefaultType, DataCopyMode dataMode, PostLiteral postMode, typename U>
FOOTHILL_INLINE void LoadAlign(U& dstReg, T*& srcAddr, uint32_t dataBlockStride, uint32_t repeatStride,
                               const MaskReg& mask) {
    LoadAlign<std::remove_const_t<T>, dataMode>(dstReg, foothill::reg::StridedStart<postMode>(srcAddr, repeatStride),
                                                dataBlockStride, mask);
}

template <typename T, MaskDist dist = MaskDist::DIST_NORM>
FOOTHILL_INLINE void LoadAlign(MaskReg& mask, const T* srcAddr) {
    using foothill::reg::LoadShape;
    static_assert(dist != MaskDist::DIST_PACK, "only a store takes MaskDist::DIST_PACK");
    constexpr LoadShape SHAPES[] = {LoadShape::WHOLE, LoadShape::UPSAMPLE, LoadShape::DOWNSAMPLE};
    foothill::reg::LoadMask<SHAPES[static_cast<size_t>(dist)]>("LoadAlign", mask, srcAddr);
}
template <typename T, MaskDist dist = MaskDist::DIST_NORM>
FOOTHILL_INLINE void LoadAlign(MaskReg& mask, const T* srcAddr, AddrReg offset) {
    LoadAlign<T, dist>(mask, foothill::reg::Plus(srcAddr, offset));
}
/// The offset counts bytes.
template <typename T, PostLiteral postMode, MaskDist dist = MaskDist::DIST_NORM>
FOOTHILL_INLINE void LoadAlign(MaskReg& mask, T*& srcAddr, int32_t offset) {
    LoadAlign<T, dist>(mask, srcAddr);
    foothill::reg::MoveOn<postMode>(srcAddr, offset);
}

template <typename T = DefaultType, StoreDist dist = StoreDist::DIST_NORM, typename U>
FOOTHILL_INLINE void StoreAlign(T* dstAddr, const U& srcReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_ELEMENT("StoreAlign", T, U);
    static_assert(dist < StoreDist::DIST_INTLV_B8, "this StoreDist takes two registers");
    static_assert(sizeof(T) < 8 || dist == StoreDist::DIST_NORM || dist == StoreDist::DIST_PACK_B64,
                  "StoreAlign of 64-bit types takes only DIST_NORM and DIST_PACK_B64");
    constexpr foothill::reg::StoreForm FORM = foothill::reg::STORE_FORMS[static_cast<size_t>(dist)];
    if constexpr (dist == StoreDist::DIST_NORM) {
        foothill::reg::Store<sizeof(T), sizeof(T)>("StoreAlign", dstAddr, srcReg, mask);
    } else if constexpr (dist < StoreDist::DIST_FIRST_ELEMENT_B8) {
        foothill::reg::Store<FORM.width, FORM.kept>("StoreAlign", dstAddr, srcReg, mask);
    } else {
        foothill::reg::StoreFirst<FORM.width>("StoreAlign", dstAddr, srcReg, 1);
    }
}
template <typename T = DefaultType, PostLiteral postMode, StoreDist dist = StoreDist::DIST_NORM, typename U>
FOOTHILL_INLINE void StoreAlign(T*& dstAddr, const U& srcReg, int32_t postUpdateStride, const MaskReg& mask) {
    StoreAlign<T, dist>(dstAddr, srcReg, mask);
    foothill::reg::MoveOn<postMode>(dstAddr, postUpdateStride * foothill::reg::SIZE<T>);
}
template <typename T = DefaultType, StoreDist dist = StoreDist::DIST_NORM, typename U>
FOOTHILL_INLINE void StoreAlign(T* dstAddr, const U& srcReg, AddrReg offset, const MaskReg& mask) {
    FOOTHILL_REQUIRE_SINGLE("StoreAlign with an AddrReg", U);
    StoreAlign<T, dist>(foothill::reg::Plus(dstAddr, offset), srcReg, mask);
}

/// The chip ignores the mask.
template <typename T = DefaultType, StoreDist dist, typename U>
FOOTHILL_INLINE void StoreAlign(T* dstAddr, const U& srcReg0, const U& srcReg1, const MaskReg& /*mask*/) {
    FOOTHILL_REQUIRE_ELEMENT("StoreAlign", T, U);
    static_assert(dist >= StoreDist::DIST_INTLV_B8 && U::REG_NUM == 1, "two single registers take only DIST_INTLV_*");
    foothill::reg::StoreInterleaved<foothill::reg::STORE_FORMS[static_cast<size_t>(dist)].width>("StoreAlign", dstAddr,
                                                                                                 srcReg0, srcReg1);
}
template <typename T = DefaultType, StoreDist dist, typename U>
FOOTHILL_INLINE void StoreAlign(T* dstAddr, const U& srcReg0, const U& srcReg1, AddrReg offset, const MaskReg& mask) {
    StoreAlign<T, dist>(foothill::reg::Plus(dstAddr, offset), srcReg0, srcReg1, mask);
}

template <typename T = DefaultType, DataCopyMode dataMode, typename U>
FOOTHILL_INLINE void StoreAlign(T* dstAddr, const U& srcReg, uint32_t dataBlockStride, const MaskReg& mask) {
    FOOTHILL_REQUIRE_ELEMENT("StoreAlign", T, U);
    static_assert(sizeof(T) < 8 && U::REG_NUM == 1,
                  "Reg::StoreAlign with strides takes single registers of up to 32 bits");
    foothill::reg::StoreBlocks("StoreAlign", dstAddr, srcReg, dataBlockStride, mask);
}
template <typename T = DefaultType, DataCopyMode dataMode, PostLiteral postMode, typename U>
FOOTHILL_INLINE void StoreAlign(T*& dstAddr, const U& srcReg, uint32_t dataBlockStride, uint32_t repeatStride,
                                const MaskReg& mask) {
    StoreAlign<T, dataMode>(foothill::reg::StridedStart<postMode>(dstAddr, repeatStride), srcReg, dataBlockStride,
                            mask);
}

template <typename T, MaskDist dist = MaskDist::DIST_NORM>
FOOTHILL_INLINE void StoreAlign(T* dstAddr, const MaskReg& mask, AddrReg offset = {}) {
    static_assert(dist == MaskDist::DIST_NORM || dist == MaskDist::DIST_PACK, "only a load takes this MaskDist");
    foothill::reg::StoreMask<dist == MaskDist::DIST_PACK>("StoreAlign", foothill::reg::Plus(dstAddr, offset), mask);
}
/// The offset counts bytes.
template <typename T, PostLiteral postMode, MaskDist dist = MaskDist::DIST_NORM>
FOOTHILL_INLINE void StoreAlign(T*& dstAddr, const MaskReg& mask, int32_t offset) {
    StoreAlign<T, dist>(dstAddr, mask);
    foothill::reg::MoveOn<postMode>(dstAddr, offset);
}

template <typename T0 = DefaultType, typename T1, typename T2 = DefaultType, typename T3, typename T4>
FOOTHILL_INLINE void Gather(T3& dstReg, const T1* baseAddr, const T4& index, const MaskReg& mask) {
    using Widened = std::conditional_t<std::is_signed_v<T1>, int16_t, uint16_t>;
    FOOTHILL_REQUIRE_REG("Gather", T0, T3, FOOTHILL_B16, FOOTHILL_B32, FOOTHILL_B64);
    FOOTHILL_REQUIRE_REG("Gather's index", T2, T4, uint16_t, uint32_t, uint64_t);
    static_assert(std::is_same_v<typename T3::Element, std::conditional_t<sizeof(T1) == 1, Widened, T1>>,
                  "Reg::Gather gives its source's type, but widens 8-bit integers to 16 bits");
    static_assert(foothill::reg::INDEXES<T3, T4>, "Reg::Gather takes indices as wide as its results");
    foothill::reg::Gather("Gather", dstReg, baseAddr, index, mask);
}

/// The first eight indices are the blocks' offsets in bytes.
template <typename T = DefaultType, typename U, typename S>
FOOTHILL_INLINE void GatherB(U& dstReg, const T* baseAddr, const S& index, const MaskReg& mask) {
    FOOTHILL_REQUIRE_ELEMENT("GatherB", T, U);
    FOOTHILL_REQUIRE_REG("GatherB's index", DefaultType, S, uint32_t);
    FOOTHILL_REQUIRE_SINGLE("GatherB", U);
    foothill::reg::GatherBlocks("GatherB", dstReg, baseAddr, index, mask);
}

template <typename T = DefaultType, typename U = DefaultType, typename S, typename V>
FOOTHILL_INLINE void Scatter(T* baseAddr, const S& srcReg, const V& index, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Scatter", T, S, FOOTHILL_REG_NUMBERS);
    FOOTHILL_REQUIRE_REG("Scatter's index", U, V, uint16_t, uint32_t, uint64_t);
    static_assert(foothill::reg::INDEXES<S, V>, "Reg::Scatter takes indices as wide as its elements");
    foothill::reg::Scatter("Scatter", baseAddr, srcReg, index, mask);
}

}  // namespace AscendC::Reg
