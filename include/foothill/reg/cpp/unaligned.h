// The loads and stores of AscendC::Reg that need only their elements' alignment.
#pragma once

#include "foothill/reg/cpp/transfer.h"
#include "foothill/reg/unaligned.h"

namespace AscendC::Reg {

using UnalignReg = foothill::reg::UnalignedRegister;
using UnalignRegForLoad = UnalignReg;
using UnalignRegForStore = UnalignReg;

template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void Load(U& dstReg, const T* srcAddr) {
    FOOTHILL_REQUIRE_ELEMENT("Load", T, U);
    FOOTHILL_REQUIRE_SINGLE("Load", U);
    foothill::reg::Load<foothill::reg::LoadShape::UNALIGNED, sizeof(T)>("Load", dstReg, srcAddr);
}

template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void Store(T* dstAddr, const U& srcReg, uint32_t count = U::LANES) {
    FOOTHILL_REQUIRE_ELEMENT("Store", T, U);
    foothill::reg::StoreFirst<sizeof(T)>("Store", dstAddr, srcReg, count);
}

template <typename T>
FOOTHILL_INLINE void LoadUnAlignPre(UnalignRegForLoad& ureg, const T* /*srcAddr*/, AddrReg /*areg*/ = {}) {
    ureg.prepared = true;
}

template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void LoadUnAlign(U& dstReg, UnalignRegForLoad& ureg, const T* srcAddr) {
    FOOTHILL_REQUIRE_ELEMENT("LoadUnAlign", T, U);
    FOOTHILL_REQUIRE_SINGLE("LoadUnAlign without a stride", U);
    foothill::reg::LoadUnaligned("LoadUnAlign", dstReg, ureg, srcAddr);
}
template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U>
FOOTHILL_INLINE void LoadUnAlign(U& dstReg, UnalignRegForLoad& ureg, T*& srcAddr, uint32_t postUpdateStride) {
    FOOTHILL_REQUIRE_ELEMENT("LoadUnAlign", std::remove_const_t<T>, U);
    foothill::reg::LoadUnaligned("LoadUnAlign", dstReg, ureg, srcAddr);
    foothill::reg::MoveOn<postMode>(srcAddr, postUpdateStride * foothill::reg::SIZE<T>);
}
template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void LoadUnAlign(U& dstReg, UnalignRegForLoad& ureg, const T* srcAddr, AddrReg areg, uint32_t /*inc*/) {
    LoadUnAlign(dstReg, ureg, foothill::reg::Plus(srcAddr, areg));
}

/// Stores as many elements as the stride has.
template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U,
          typename = typename U::Lane>
FOOTHILL_INLINE void StoreUnAlign(T*& dstAddr, const U& srcReg, UnalignRegForStore& ureg, uint32_t postUpdateStride) {
    FOOTHILL_REQUIRE_ELEMENT("StoreUnAlign", T, U);
    foothill::reg::Append("StoreUnAlign", ureg, dstAddr, srcReg, postUpdateStride);
    foothill::reg::MoveOn<postMode>(dstAddr, postUpdateStride * foothill::reg::SIZE<T>);
}
template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U>
FOOTHILL_INLINE void StoreUnAlign(T* dstAddr, const U& srcReg, UnalignRegForStore& ureg, AddrReg areg) {
    FOOTHILL_REQUIRE_ELEMENT("StoreUnAlign", T, U);
    FOOTHILL_REQUIRE_SINGLE("StoreUnAlign with an AddrReg", U);
    foothill::reg::Append("StoreUnAlign", ureg, dstAddr, srcReg, areg);
}
/// Stores what the last Squeeze kept.
template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U,
          typename = typename U::Lane>
FOOTHILL_INLINE void StoreUnAlign(T* dstAddr, const U& srcReg, UnalignRegForStore& ureg) {
    FOOTHILL_REQUIRE_ELEMENT("StoreUnAlign", T, U);
    FOOTHILL_REQUIRE_SINGLE("StoreUnAlign without a stride", U);
    foothill::reg::AppendSqueezed("StoreUnAlign", ureg, dstAddr, srcReg, postMode == PostLiteral::POST_MODE_UPDATE);
}
template <typename T>
FOOTHILL_INLINE void StoreUnAlign(T*& dstAddr, const MaskReg& mask, UnalignRegForStore& ureg) {
    FOOTHILL_REQUIRE_TYPE("Reg::StoreUnAlign of a mask", T, FOOTHILL_B16, FOOTHILL_B32);
    foothill::reg::AppendMask("StoreUnAlign", ureg, dstAddr, mask);
}

template <typename T>
FOOTHILL_INLINE void StoreUnAlignPost(T* /*dstAddr*/, UnalignRegForStore& ureg, AddrReg /*areg*/ = {}) {
    foothill::reg::Finish("StoreUnAlignPost", ureg);
}
template <typename T, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE>
FOOTHILL_INLINE void StoreUnAlignPost(T*& dstAddr, UnalignRegForStore& ureg, int32_t postUpdateStride) {
    StoreUnAlignPost(dstAddr, ureg);
    if constexpr (postMode == PostLiteral::POST_MODE_UPDATE) {
        dstAddr = foothill::reg::Plus(dstAddr, postUpdateStride);
    }
}

}  // namespace AscendC::Reg
