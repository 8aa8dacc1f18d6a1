// The calls of AscendC::Reg in which lanes meet or move.
#pragma once

#include "foothill/reg/cpp/types.h"
#include "foothill/reg/cross_lane.h"

namespace AscendC::Reg {

enum class PairReduce : uint8_t { SUM };
enum class GatherMaskMode : uint8_t { NO_STORE_REG, STORE_REG };
enum class HistogramsBinType : uint8_t { BIN0, BIN1 };
enum class HistogramsType : uint8_t { FREQUENCY, ACCUMULATE };

template <ReduceType type = ReduceType::SUM, typename T = DefaultType, typename U = DefaultType,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename S, typename V>
FOOTHILL_INLINE void Reduce(S& dstReg, const V& srcReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Reduce", T, S, int16_t, uint16_t, half, FOOTHILL_B32, FOOTHILL_B64);
    FOOTHILL_REQUIRE_REG("Reduce", U, V, int16_t, uint16_t, half, FOOTHILL_B32, FOOTHILL_B64);
    FOOTHILL_REQUIRE_ZEROING("Reduce", mode);
    static_assert(type != ReduceType::NONE, "Reg::Reduce takes SUM, MAX or MIN");
    foothill::reg::Reduce<static_cast<foothill::isa::Reduction>(type), V::LANES>(dstReg, srcReg, mask);
}

template <ReduceType type = ReduceType::SUM, typename T = DefaultType, typename U = DefaultType,
          MaskMergeMode mode = MaskMergeMode::ZEROING, typename S, typename V>
FOOTHILL_INLINE void ReduceDataBlock(S& dstReg, const V& srcReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("ReduceDataBlock", T, S, int16_t, uint16_t, half, FOOTHILL_B32);
    FOOTHILL_REQUIRE_REG("ReduceDataBlock", U, V, int16_t, uint16_t, half, FOOTHILL_B32);
    FOOTHILL_REQUIRE_ZEROING("ReduceDataBlock", mode);
    static_assert(type != ReduceType::NONE, "Reg::ReduceDataBlock takes SUM, MAX or MIN");
    foothill::reg::Reduce<static_cast<foothill::isa::Reduction>(type), V::LANES / foothill::isa::REPEAT_BLOCKS>(
        dstReg, srcReg, mask);
}
template <ReduceType type, typename T, MaskMergeMode mode, typename U>
FOOTHILL_INLINE void ReduceDataBlock(U& dstReg, const U& srcReg, const MaskReg& mask) {
    ReduceDataBlock<type, T, T, mode>(dstReg, srcReg, mask);
}

template <PairReduce type = PairReduce::SUM, typename T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING,
          typename U>
FOOTHILL_INLINE void PairReduceElem(U& dstReg, const U& srcReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("PairReduceElem", T, U, half, float);
    FOOTHILL_REQUIRE_ZEROING("PairReduceElem", mode);
    foothill::reg::Reduce<foothill::isa::Reduction::SUM, 2>(dstReg, srcReg, mask);
}

template <typename T = DefaultType, GatherMaskMode store = GatherMaskMode::NO_STORE_REG, typename U>
FOOTHILL_INLINE void Squeeze(U& dstReg, const U& srcReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Squeeze", T, U, FOOTHILL_B8, int16_t, uint16_t, half, FOOTHILL_B32);
    if constexpr (store == GatherMaskMode::STORE_REG) {
        foothill::reg::SqueezeAndCount(dstReg, srcReg, mask);
    } else {
        foothill::reg::Squeeze(dstReg, srcReg, mask);
    }
}

template <SpecialPurposeReg spr>
FOOTHILL_INLINE void ClearSpr() {
    foothill::reg::ClearSqueezeCount();
}

template <SpecialPurposeReg spr>
FOOTHILL_INLINE int64_t GetSpr() {
    return foothillCore->squeezedBytes;
}

template <typename T = DefaultType, typename U>
FOOTHILL_INLINE void Unsqueeze(U& dstReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Unsqueeze", T, U, FOOTHILL_B8, int16_t, uint16_t, int32_t, uint32_t);
    foothill::reg::Unsqueeze(dstReg, mask);
}

template <typename T = DefaultType, typename U = DefaultType, typename S, typename V>
FOOTHILL_INLINE void Gather(S& dstReg, const S& srcReg, const V& indexReg) {
    FOOTHILL_REQUIRE_REG("Gather", T, S, FOOTHILL_REG_CODES, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32);
    FOOTHILL_REQUIRE_REG("Gather's index", U, V, uint8_t, uint16_t, uint32_t);
    static_assert(S::LANES == V::LANES, "Reg::Gather takes indices as wide as its results");
    foothill::reg::Permute(dstReg, srcReg, indexReg);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOOTHILL_REG_INTERLEAVE(Name, UNDO)                                                             \
    template <typename T = DefaultType, typename U>                                                     \
    FOOTHILL_INLINE void Name(U& dstReg0, U& dstReg1, const U& srcReg0, const U& srcReg1) {             \
        FOOTHILL_REQUIRE_REG(#Name, T, U, bool, FOOTHILL_REG_NUMBERS);                                  \
        static_assert(sizeof(typename U::Lane) < 8 || U::REG_NUM == 2,                                  \
                      "Reg::" #Name " of 64-bit types takes only RegTraitNumTwo");                      \
        foothill::reg::Interleave<UNDO>(dstReg0, dstReg1, srcReg0, srcReg1);                            \
    }                                                                                                   \
    template <typename T>                                                                               \
    FOOTHILL_INLINE void Name(MaskReg& dst0, MaskReg& dst1, const MaskReg& src0, const MaskReg& src1) { \
        FOOTHILL_REQUIRE_TYPE("Reg::" #Name " of masks", T, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32);   \
        foothill::reg::InterleaveMasks<UNDO, sizeof(T)>(dst0, dst1, src0, src1);                        \
    }
FOOTHILL_REG_INTERLEAVE(Interleave, false)
FOOTHILL_REG_INTERLEAVE(DeInterleave, true)
#undef FOOTHILL_REG_INTERLEAVE
// NOLINTEND(bugprone-macro-parentheses)

template <typename T = DefaultType, typename U = DefaultType, HighLowPart part = HighLowPart::LOWEST, typename S,
          typename V, typename = typename S::Lane>
FOOTHILL_INLINE void Pack(S& dstReg, const V& srcReg) {
    FOOTHILL_REQUIRE_REG("Pack's result", T, S, uint8_t, uint16_t, uint32_t);
    FOOTHILL_REQUIRE_REG("Pack", U, V, int16_t, uint16_t, int32_t, uint32_t, FOOTHILL_B64);
    static_assert(sizeof(typename V::Lane) == 2 * sizeof(typename S::Lane), "Reg::Pack halves each element's width");
    static_assert(V::REG_NUM == 1 || part == HighLowPart::LOWEST, "RegTraitNumTwo takes only HighLowPart::LOWEST");
    foothill::reg::Pack<part == HighLowPart::HIGHEST>(dstReg, srcReg);
}
template <HighLowPart part = HighLowPart::LOWEST>
FOOTHILL_INLINE void Pack(MaskReg& dst, const MaskReg& src) {
    foothill::reg::PackMask<part == HighLowPart::HIGHEST>(dst, src);
}

template <typename T = DefaultType, typename U = DefaultType, HighLowPart part = HighLowPart::LOWEST, typename S,
          typename V, typename = typename S::Lane>
FOOTHILL_INLINE void UnPack(S& dstReg, const V& srcReg) {
    FOOTHILL_REQUIRE_REG("UnPack's result", T, S, int16_t, uint16_t, int32_t, uint32_t, FOOTHILL_B64);
    FOOTHILL_REQUIRE_REG("UnPack", U, V, FOOTHILL_B8, int16_t, uint16_t, int32_t, uint32_t);
    static_assert(S::REG_NUM == 1 || part == HighLowPart::LOWEST, "RegTraitNumTwo takes only HighLowPart::LOWEST");
    foothill::reg::Unpack<part == HighLowPart::HIGHEST>(dstReg, srcReg);
}
template <HighLowPart part = HighLowPart::LOWEST>
FOOTHILL_INLINE void UnPack(MaskReg& dst, const MaskReg& src) {
    foothill::reg::UnpackMask<part == HighLowPart::HIGHEST>(dst, src);
}

template <typename T = DefaultType, int16_t offset, typename U>
FOOTHILL_INLINE void MaskGenWithRegTensor(MaskReg& dst, const U& srcReg) {
    FOOTHILL_REQUIRE_REG("MaskGenWithRegTensor", T, U, FOOTHILL_B16, FOOTHILL_B32);
    foothill::reg::MaskFromBits(dst, srcReg, offset);
}

template <typename T = DefaultType, typename U = DefaultType, HistogramsBinType mode, HistogramsType type, typename S,
          typename V>
FOOTHILL_INLINE void Histograms(V& dstReg, const S& srcReg, const MaskReg& mask) {
    FOOTHILL_REQUIRE_REG("Histograms", T, S, uint8_t);
    FOOTHILL_REQUIRE_REG("Histograms' result", U, V, uint16_t);
    foothill::reg::Histogram<mode == HistogramsBinType::BIN1, type == HistogramsType::ACCUMULATE>(dstReg, srcReg, mask);
}

}  // namespace AscendC::Reg

namespace AscendC {

using Reg::ClearSpr;
using Reg::GetSpr;

}  // namespace AscendC
