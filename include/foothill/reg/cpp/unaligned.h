// The loads and stores of AscendC::Reg that need only their elements' alignment.
#pragma once

#include "foothill/reg/cpp/transfer.h"

namespace AscendC::Reg {

template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void Load(U& dstReg, const T* srcAddr) {
    FOOTHILL_REQUIRE_REG("Load", T, U, bool, FOOTHILL_NUMBERS);
    foothill::reg::Load<foothill::reg::LoadShape::UNALIGNED, sizeof(T)>("An unaligned load's", dstReg, srcAddr);
}

template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void Store(T* dstAddr, const U& srcReg, uint32_t count = U::LANES) {
    FOOTHILL_REQUIRE_REG("Store", T, U, bool, FOOTHILL_NUMBERS);
    foothill::reg::StoreFirst<sizeof(T)>("An unaligned store's", dstAddr, srcReg, count);
}

template <typename T>
FOOTHILL_INLINE void LoadUnAlignPre(UnalignRegForLoad& ureg, const T* /*srcAddr*/, AddrReg /*areg*/ = {}) {
    ureg.prepared = true;
}

template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void LoadUnAlign(U& dstReg, UnalignRegForLoad& ureg, const T* srcAddr) {
    if (!ureg.prepared) {
        foothillTrap("LoadUnAlign needs LoadUnAlignPre first");
    }
    Load(dstReg, srcAddr);
}
template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U>
FOOTHILL_INLINE void LoadUnAlign(U& dstReg, UnalignRegForLoad& ureg, T*& srcAddr, uint32_t postUpdateStride) {
    LoadUnAlign(dstReg, ureg, srcAddr);
    foothill::reg::MoveOn<postMode>(srcAddr, postUpdateStride * foothill::reg::SIZE<T>);
}
template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void LoadUnAlign(U& dstReg, UnalignRegForLoad& ureg, const T* srcAddr, AddrReg areg, uint32_t /*inc*/) {
    LoadUnAlign(dstReg, ureg, foothill::reg::Plus(srcAddr, areg));
}

/// Stores as many elements as the stride has.
template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U>
FOOTHILL_INLINE void StoreUnAlign(T*& dstAddr, const U& srcReg, UnalignRegForStore& /*ureg*/,
                                  uint32_t postUpdateStride) {
    Store(dstAddr, srcReg, postUpdateStride);
    foothill::reg::MoveOn<postMode>(dstAddr, postUpdateStride * foothill::reg::SIZE<T>);
}
template <typename T, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE>
FOOTHILL_INLINE void StoreUnAlignPost(T*& dstAddr, UnalignRegForStore& /*ureg*/, int32_t postUpdateStride) {
    if constexpr (postMode == PostLiteral::POST_MODE_UPDATE) {
        dstAddr = foothill::reg::Plus(dstAddr, postUpdateStride);
    }
}

/// Appends what the last Squeeze kept to what those since ClearSpr have kept.
template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U>
FOOTHILL_INLINE void StoreUnAlign(T* dstAddr, const U& srcReg, UnalignRegForStore& /*ureg*/) {
    static_assert(postMode == PostLiteral::POST_MODE_UPDATE, "this form takes only POST_MODE_UPDATE");
    const uint32_t bytes = foothillCore->lastSqueezedBytes;
    Store(foothill::reg::PlusBytes(dstAddr, foothillCore->squeezedBytes - bytes), srcReg, bytes / sizeof(T));
}
template <typename T>
FOOTHILL_INLINE void StoreUnAlignPost(T* /*dstAddr*/, UnalignRegForStore& /*ureg*/) {}

template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U>
FOOTHILL_INLINE void StoreUnAlign(T*& /*dstAddr*/, const U& /*srcReg*/, UnalignRegForStore& /*ureg*/,
                                  AddrReg& /*areg*/) {
    foothillUnsupported("StoreUnAlign with an AddrReg");
}
template <typename T>
FOOTHILL_INLINE void StoreUnAlignPost(T*& /*dstAddr*/, UnalignRegForStore& /*ureg*/, AddrReg& /*areg*/) {
    foothillUnsupported("StoreUnAlignPost with an AddrReg");
}
template <typename T>
FOOTHILL_INLINE void StoreUnAlign(T* /*dstAddr*/, const MaskReg& /*mask*/, UnalignRegForStore& /*ureg*/) {
    foothillUnsupported("StoreUnAlign of a mask");
}

template <SpecialPurposeReg spr>
FOOTHILL_INLINE void ClearSpr() {
    foothillCore->squeezedBytes = 0;
    foothillCore->lastSqueezedBytes = 0;
}

}  // namespace AscendC::Reg

namespace AscendC {

template <SpecialPurposeReg spr>
FOOTHILL_INLINE int64_t GetSpr() {
    return foothillCore->squeezedBytes;
}

template <SpecialPurposeReg spr>
FOOTHILL_INLINE void ClearSpr() {
    Reg::ClearSpr<spr>();
}

}  // namespace AscendC
