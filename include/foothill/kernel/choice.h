// Comparisons, which give one bit for each element, and selection by such bits.
#pragma once

#include "foothill/kernel/operands.h"

namespace AscendC {

enum class CMPMODE : uint8_t { LT, GT, EQ, LE, GE, NE };

/// The first mode gives every repeat the same bits. The others use further bits for each.
enum class SELMODE : uint8_t { VSEL_CMPMASK_SPR, VSEL_TENSOR_SCALAR_MODE, VSEL_TENSOR_TENSOR_MODE };

}  // namespace AscendC

namespace foothill::kernel {

template <typename T>
FOOTHILL_INLINE isa::CompareInstruction Comparison(AscendC::CMPMODE mode, uint64_t repeats, const isa::Operand& src0) {
    takes::Compare<T, true>();
    return {TypeOf<T>(), static_cast<isa::Relation>(mode), false, false, repeats, nullptr, src0, isa::Operand{}, 0};
}

template <typename T>
FOOTHILL_INLINE isa::CompareInstruction TensorComparison(const AscendC::LocalTensor<T>& src0,
                                                         const AscendC::LocalTensor<T>& src1, AscendC::CMPMODE mode,
                                                         uint64_t repeats, const AscendC::BinaryRepeatParams& strides) {
    isa::CompareInstruction compare =
        Comparison<T>(mode, repeats, {src0.Address(), strides.src0BlkStride, strides.src0RepStride});
    compare.src1 = {src1.Address(), strides.src1BlkStride, strides.src1RepStride};
    return compare;
}

template <typename T>
FOOTHILL_INLINE isa::CompareInstruction ScalarComparison(const AscendC::LocalTensor<T>& src, T scalar,
                                                         AscendC::CMPMODE mode, uint64_t repeats,
                                                         const AscendC::UnaryRepeatParams& strides) {
    isa::CompareInstruction compare =
        Comparison<T>(mode, repeats, {src.Address(), strides.srcBlkStride, strides.srcRepStride});
    if (std::is_same_v<T, double> && mode != AscendC::CMPMODE::EQ) {
        foothillTrap("Compares takes double only with CMPMODE::EQ");
    }
    compare.withScalar = true;
    compare.scalar = BitsOfValue(scalar);
    return compare;
}

template <typename U>
FOOTHILL_INLINE void CompareInto(const AscendC::LocalTensor<U>& dst, isa::CompareInstruction compare) {
    FOOTHILL_REQUIRE_TYPE("A comparison's dst", U, uint8_t, int8_t, uint16_t, uint32_t);
    compare.dst = dst.Address();
    foothillCompare(compare);
}

/// dav-2201 compares whole repeats, whatever the mask.
template <typename T, bool SET_MASK>
FOOTHILL_INLINE isa::CompareInstruction Masked(isa::CompareInstruction compare, const MaskArgument& mask) {
    if constexpr (IS_3510) {
        takes::Compare<T>();
        compare.mask = Repeats<SET_MASK>(mask, 1).mask;
        if (compare.mask.counter) {
            constexpr uint64_t LANES = isa::REPEAT_BYTES / sizeof(T);
            compare.repeats = (uint64_t{static_cast<uint32_t>(compare.mask.low)} + LANES - 1) / LANES;
        }
    }
    return compare;
}

/// A counted comparison skips what does not fill a repeat.
template <typename T>
FOOTHILL_INLINE uint64_t WholeRepeats(uint32_t count) {
    return Count(count).mask.low / (isa::REPEAT_BYTES / sizeof(T));
}

/// `src1` is a tensor or a scalar. Null `bits` stand for the compare register.
template <bool COUNTED = false, typename T, typename Second>
FOOTHILL_INLINE void IssueSelect(const AscendC::LocalTensor<T>& dst, const uint8_t* const* bits,
                                 const AscendC::LocalTensor<T>& src0, const Second& src1, AscendC::SELMODE mode,
                                 const Lanes& lanes, const AscendC::BinaryRepeatParams& strides = {},
                                 bool inverted = false) {
    takes::Select<T, COUNTED>();
    constexpr bool WITH_SCALAR = std::is_same_v<Second, T>;
    if (WITH_SCALAR != (mode == AscendC::SELMODE::VSEL_TENSOR_SCALAR_MODE)) {
        foothillTrap("Select takes a scalar src1 in VSEL_TENSOR_SCALAR_MODE, and a tensor in the other modes");
    }
    isa::Operand second;
    uint64_t scalar = 0;
    if constexpr (WITH_SCALAR) {
        scalar = BitsOfValue(src1);
    } else {
        second = {src1.Address(), strides.src1BlkStride, strides.src1RepStride};
    }
    constexpr isa::Type TYPE = TypeOf<T>() == isa::Type::C32 ? isa::Type::F32 : TypeOf<T>();
    foothillSelect({TYPE, WITH_SCALAR, bits == nullptr, mode == AscendC::SELMODE::VSEL_CMPMASK_SPR, lanes.repeats,
                    lanes.mask, isa::Operand{dst.Address(), strides.dstBlkStride, strides.dstRepStride},
                    isa::Operand{src0.Address(), strides.src0BlkStride, strides.src0RepStride}, second,
                    bits == nullptr ? nullptr : *bits, scalar, inverted});
}

template <typename U>
FOOTHILL_INLINE const uint8_t* const* BitsIn(const AscendC::LocalTensor<U>& selMask) {
    FOOTHILL_REQUIRE_TYPE("Select's selMask", U, int8_t, uint8_t, uint16_t, uint32_t, uint64_t);
    return &selMask.Buffer().address;
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T, typename U, bool isSetMask = true>
FOOTHILL_INLINE void Compare(const LocalTensor<U>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,
                             CMPMODE cmpMode, foothill::kernel::MaskArgument mask, uint8_t repeatTime,
                             const BinaryRepeatParams& repeatParams) {
    using namespace foothill::kernel;
    CompareInto(dst, Masked<T, isSetMask>(TensorComparison(src0, src1, cmpMode, repeatTime, repeatParams), mask));
}

template <typename T, typename U>
FOOTHILL_INLINE void Compare(const LocalTensor<U>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,
                             CMPMODE cmpMode, uint32_t count) {
    using namespace foothill::kernel;
    CompareInto(dst, TensorComparison(src0, src1, cmpMode, WholeRepeats<T>(count), {}));
}

/// One repeat, into the compare register.
template <typename T, bool isSetMask = true>
FOOTHILL_INLINE void Compare(const LocalTensor<T>& src0, const LocalTensor<T>& src1, CMPMODE cmpMode,
                             foothill::kernel::MaskArgument mask, const BinaryRepeatParams& repeatParams) {
    FOOTHILL_REQUIRE_TYPE("Compare into the register", T, half, float);
    foothill::kernel::Repeats<isSetMask>(mask, 1);
    foothill::isa::CompareInstruction compare = foothill::kernel::Masked<T, false>(
        foothill::kernel::TensorComparison(src0, src1, cmpMode, 1, repeatParams), mask);
    compare.repeats = 1;
    compare.toRegister = true;
    foothillCompare(compare);
}

#define FOOTHILL_COMPARE_WITH_SCALAR(Name)                                                                           \
    template <typename T, typename U, bool isSetMask = true>                                                         \
    FOOTHILL_INLINE void Name(const LocalTensor<U>& dst, const LocalTensor<T>& src0, T src1Scalar, CMPMODE cmpMode,  \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                               \
                              const UnaryRepeatParams& repeatParams) {                                               \
        using namespace foothill::kernel;                                                                            \
        CompareInto(                                                                                                 \
            dst, Masked<T, isSetMask>(ScalarComparison(src0, src1Scalar, cmpMode, repeatTime, repeatParams), mask)); \
    }                                                                                                                \
    template <typename T, typename U>                                                                                \
    FOOTHILL_INLINE void Name(const LocalTensor<U>& dst, const LocalTensor<T>& src0, T src1Scalar, CMPMODE cmpMode,  \
                              uint32_t count) {                                                                      \
        using namespace foothill::kernel;                                                                            \
        CompareInto(dst, ScalarComparison(src0, src1Scalar, cmpMode, WholeRepeats<T>(count), {}));                   \
    }
FOOTHILL_COMPARE_WITH_SCALAR(Compares)
FOOTHILL_COMPARE_WITH_SCALAR(CompareScalar)
#undef FOOTHILL_COMPARE_WITH_SCALAR

template <typename T>
FOOTHILL_INLINE void GetCmpMask(const LocalTensor<T>& dst) {
    foothillMoveCompareRegister({false, dst.Address()});
}

template <typename T>
FOOTHILL_INLINE void SetCmpMask(const LocalTensor<T>& src) {
    foothillMoveCompareRegister({true, src.Address()});
}

#define FOOTHILL_SELECT(Second)                                                                                        \
    template <typename T, typename U, bool isSetMask = true>                                                           \
    FOOTHILL_INLINE void Select(const LocalTensor<T>& dst, const LocalTensor<U>& selMask, const LocalTensor<T>& src0,  \
                                Second src1, SELMODE selMode, foothill::kernel::MaskArgument mask, uint8_t repeatTime, \
                                const BinaryRepeatParams& repeatParams) {                                              \
        using namespace foothill::kernel;                                                                              \
        IssueSelect(dst, BitsIn(selMask), src0, src1, selMode, Repeats<isSetMask>(mask, repeatTime), repeatParams);    \
    }                                                                                                                  \
    template <typename T, typename U>                                                                                  \
    FOOTHILL_INLINE void Select(const LocalTensor<T>& dst, const LocalTensor<U>& selMask, const LocalTensor<T>& src0,  \
                                Second src1, SELMODE selMode, uint32_t count) {                                        \
        using namespace foothill::kernel;                                                                              \
        IssueSelect<true>(dst, BitsIn(selMask), src0, src1, selMode, Count(count));                                    \
    }
FOOTHILL_SELECT(const LocalTensor<T>&)
FOOTHILL_SELECT(T)
#undef FOOTHILL_SELECT

/// With the core's mask. The compare register holds the bits in the first mode, and their address in the other.
template <typename T, SELMODE selMode>
FOOTHILL_INLINE void Select(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,
                            uint8_t repeatTime, const BinaryRepeatParams& repeatParams) {
    using namespace foothill::kernel;
    const uint8_t* bits = UbAddress(foothillCore->compareRegister[0]);
    IssueSelect(dst, selMode == SELMODE::VSEL_CMPMASK_SPR ? nullptr : &bits, src0, src1, selMode,
                Repeats<false>(0, repeatTime), repeatParams);
}

/// With the core's mask. The compare register holds the scalar.
template <typename T, typename U>
FOOTHILL_INLINE void Select(const LocalTensor<T>& dst, const LocalTensor<U>& selMask, const LocalTensor<T>& src0,
                            uint8_t repeatTime, const BinaryRepeatParams& repeatParams) {
    using namespace foothill::kernel;
    const T scalar = ReadElement<T>(reinterpret_cast<const uint8_t*>(foothillCore->compareRegister), 0);
    IssueSelect(dst, BitsIn(selMask), src0, scalar, SELMODE::VSEL_TENSOR_SCALAR_MODE, Repeats<false>(0, repeatTime),
                repeatParams);
}

}  // namespace AscendC
