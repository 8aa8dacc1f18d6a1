// The earlier names of AscendC::Reg's calls, which most existing operators use.
#pragma once

#include "foothill/reg/cpp/arithmetic.h"
#include "foothill/reg/cpp/cast.h"
#include "foothill/reg/cpp/cross_lane.h"
#include "foothill/reg/cpp/unaligned.h"

namespace AscendC::Reg {

/// Takes what `Name` takes, so that it stays out of the way of the memory API's call of the same name.
#define FOOTHILL_REG_FORWARD(Old, Name, PARAMETERS, ARGUMENTS)                         \
    template <FOOTHILL_REG_SPREAD PARAMETERS, typename... Operands>                    \
    FOOTHILL_INLINE auto Old(Operands&&... operands)                                   \
        ->decltype(::AscendC::Reg::Name<FOOTHILL_REG_SPREAD ARGUMENTS>(operands...)) { \
        ::AscendC::Reg::Name<FOOTHILL_REG_SPREAD ARGUMENTS>(operands...);              \
    }
#define FOOTHILL_REG_SPREAD(...) __VA_ARGS__
#define FOOTHILL_REG_WITH_TYPES(Old, Name) FOOTHILL_REG_FORWARD(Old, Name, (typename... Types), (Types...))
#define FOOTHILL_REG_WITH_MODES(Old, Name) \
    FOOTHILL_REG_WITH_TYPES(Old, Name)     \
    FOOTHILL_REG_FORWARD(Old, Name, (typename T, auto MODE, auto... MODES), (T, MODE, MODES...))

FOOTHILL_REG_WITH_MODES(DataCopy, LoadAlign)
FOOTHILL_REG_WITH_MODES(DataCopy, StoreAlign)
FOOTHILL_REG_WITH_MODES(DataCopyUnAlign, LoadUnAlign)
FOOTHILL_REG_WITH_MODES(DataCopyUnAlign, StoreUnAlign)
FOOTHILL_REG_WITH_TYPES(DataCopyUnAlignPre, LoadUnAlignPre)
FOOTHILL_REG_WITH_MODES(DataCopyUnAlignPost, StoreUnAlignPost)
FOOTHILL_REG_WITH_TYPES(DataCopyGather, Gather)
FOOTHILL_REG_WITH_TYPES(DataCopyGatherB, GatherB)
FOOTHILL_REG_WITH_TYPES(DataCopyScatter, Scatter)
FOOTHILL_REG_WITH_MODES(Copy, Move)
FOOTHILL_REG_WITH_MODES(CompareScalar, Compares)
FOOTHILL_REG_WITH_MODES(GatherMask, Squeeze)
FOOTHILL_REG_WITH_MODES(FusedAbsSub, AbsSub)
FOOTHILL_REG_WITH_MODES(FusedMulDstAdd, MulDstAdd)
FOOTHILL_REG_WITH_TYPES(FusedExpSub, ExpSub)
FOOTHILL_REG_FORWARD(FusedExpSub, ExpSub, (typename T, typename U, auto LAYOUT, auto... MODE), (T, U, LAYOUT, MODE...))
FOOTHILL_REG_WITH_TYPES(FusedMulsCast, MulsCast)
FOOTHILL_REG_FORWARD(FusedMulsCast, MulsCast, (typename T, typename U, typename S, auto LAYOUT), (T, U, S, LAYOUT))
FOOTHILL_REG_WITH_TYPES(MaskInterleave, Interleave)
FOOTHILL_REG_WITH_TYPES(MaskDeInterleave, DeInterleave)
FOOTHILL_REG_FORWARD(MaskPack, Pack, (HighLowPart PART = HighLowPart::LOWEST), (PART))
FOOTHILL_REG_FORWARD(MaskUnPack, UnPack, (HighLowPart PART = HighLowPart::LOWEST), (PART))

#define FOOTHILL_REG_REDUCTION(Old, Name, KIND)                                                              \
    FOOTHILL_REG_FORWARD(Old, Name, (typename T = DefaultType, MaskMergeMode MODE = MaskMergeMode::ZEROING), \
                         (ReduceType::KIND, T, T, MODE))
FOOTHILL_REG_FORWARD(ReduceSum, Reduce,
                     (typename T = DefaultType, typename U = DefaultType, MaskMergeMode MODE = MaskMergeMode::ZEROING),
                     (ReduceType::SUM, T, U, MODE))
FOOTHILL_REG_REDUCTION(ReduceMax, Reduce, MAX)
FOOTHILL_REG_REDUCTION(ReduceMin, Reduce, MIN)
FOOTHILL_REG_REDUCTION(ReduceSumWithDataBlock, ReduceDataBlock, SUM)
FOOTHILL_REG_REDUCTION(ReduceMaxWithDataBlock, ReduceDataBlock, MAX)
FOOTHILL_REG_REDUCTION(ReduceMinWithDataBlock, ReduceDataBlock, MIN)
FOOTHILL_REG_FORWARD(PairReduceSum, PairReduceElem,
                     (typename T = DefaultType, MaskMergeMode MODE = MaskMergeMode::ZEROING),
                     (PairReduce::SUM, T, MODE))

#define FOOTHILL_REG_ON_MASKS(Old, Name)                            \
    template <typename... Masks>                                    \
    FOOTHILL_INLINE void Old(MaskReg& dst, const Masks&... masks) { \
        Name(dst, masks...);                                        \
    }
FOOTHILL_REG_ON_MASKS(MaskNot, Not)
FOOTHILL_REG_ON_MASKS(MaskAnd, And)
FOOTHILL_REG_ON_MASKS(MaskOr, Or)
FOOTHILL_REG_ON_MASKS(MaskXor, Xor)
FOOTHILL_REG_ON_MASKS(MaskSel, Select)
FOOTHILL_REG_ON_MASKS(MaskMov, Move)

#undef FOOTHILL_REG_FORWARD
#undef FOOTHILL_REG_SPREAD
#undef FOOTHILL_REG_WITH_TYPES
#undef FOOTHILL_REG_WITH_MODES
#undef FOOTHILL_REG_REDUCTION
#undef FOOTHILL_REG_ON_MASKS

}  // namespace AscendC::Reg

namespace AscendC {

template <auto function, typename... Arguments>
FOOTHILL_INLINE void VF_CALL(Arguments&&... arguments) {
    asc_vf_call<function>(arguments...);
}

}  // namespace AscendC
