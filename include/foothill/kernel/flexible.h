// dav-3510's calls whose scalar may come first, or be the first element of a tensor.
#pragma once

#include "foothill/kernel/choice.h"

namespace AscendC {

struct BinaryDefaultType {};

/// Which source is the scalar when both are tensors.
struct BinaryConfig {
    int8_t scalarTensorIndex = 1;
};
inline constexpr BinaryConfig DEFAULT_BINARY_CONFIG;

}  // namespace AscendC

namespace foothill::kernel {

template <typename T>
inline constexpr bool IS_LOCAL_TENSOR = false;
template <typename T>
inline constexpr bool IS_LOCAL_TENSOR<AscendC::LocalTensor<T>> = true;

template <typename T>
struct TensorAndScalar {
    AscendC::LocalTensor<T> tensor;
    T scalar;
    bool scalarFirst;
};

template <typename T>
FOOTHILL_INLINE T FirstElement(const AscendC::LocalTensor<T>& tensor) {
    return ValueOfBits<T>(foothillVectorScalar({sizeof(T), tensor.Address()}));
}

template <int SCALAR_INDEX, typename First, typename Second>
FOOTHILL_INLINE auto Sources(const First& first, const Second& second) {
    static_assert(IS_LOCAL_TENSOR<First> || IS_LOCAL_TENSOR<Second>, "one of the two sources must be a tensor");
    static_assert(SCALAR_INDEX == 0 || SCALAR_INDEX == 1, "scalarTensorIndex is 0 or 1");
    if constexpr (!IS_LOCAL_TENSOR<First> || (IS_LOCAL_TENSOR<Second> && SCALAR_INDEX == 0)) {
        auto swapped = Sources<1>(second, first);
        swapped.scalarFirst = true;
        return swapped;
    } else if constexpr (IS_LOCAL_TENSOR<Second>) {
        return TensorAndScalar<typename First::PrimType>{first, FirstElement(second), false};
    } else {
        using T = typename First::PrimType;
        const T scalar = second;
        return TensorAndScalar<T>{first, scalar, false};
    }
}

template <typename T>
FOOTHILL_INLINE void IssueFlexible(isa::Op op, isa::Op scalarFirstOp, const AscendC::LocalTensor<T>& dst,
                                   const TensorAndScalar<T>& sources, const Lanes& lanes,
                                   const AscendC::UnaryRepeatParams& strides = {}) {
    IssueUnary(sources.scalarFirst ? scalarFirstOp : op, dst, sources.tensor, BitsOfValue(sources.scalar), lanes,
               strides);
}

template <typename T>
constexpr AscendC::CMPMODE WithTensorFirst(const TensorAndScalar<T>& sources, AscendC::CMPMODE mode) {
    using AscendC::CMPMODE;
    constexpr CMPMODE MIRRORED[] = {CMPMODE::GT, CMPMODE::LT, CMPMODE::EQ, CMPMODE::GE, CMPMODE::LE};
    return sources.scalarFirst && mode < CMPMODE::NE ? MIRRORED[static_cast<size_t>(mode)] : mode;
}

}  // namespace foothill::kernel

namespace AscendC {

#define FOOTHILL_FLEXIBLE(Name, OP, SCALAR_FIRST_OP)                                                       \
    template <typename T = BinaryDefaultType, bool isSetMask = true,                                       \
              const BinaryConfig& config = DEFAULT_BINARY_CONFIG, typename U, typename S, typename V>      \
    FOOTHILL_INLINE void Name(const LocalTensor<U>& dst, const S& src0, const V& src1,                     \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                     \
                              const UnaryRepeatParams& repeatParams) {                                     \
        using namespace foothill::kernel;                                                                  \
        takes::Name<U>();                                                                                  \
        IssueFlexible(foothill::isa::Op::OP, foothill::isa::Op::SCALAR_FIRST_OP, dst,                      \
                      Sources<config.scalarTensorIndex>(src0, src1), Repeats<isSetMask>(mask, repeatTime), \
                      repeatParams);                                                                       \
    }                                                                                                      \
    template <typename T = BinaryDefaultType, bool isSetMask = true,                                       \
              const BinaryConfig& config = DEFAULT_BINARY_CONFIG, typename U, typename S, typename V>      \
    FOOTHILL_INLINE void Name(const LocalTensor<U>& dst, const S& src0, const V& src1, int32_t count) {    \
        using namespace foothill::kernel;                                                                  \
        takes::Name<U, true>();                                                                            \
        IssueFlexible(foothill::isa::Op::OP, foothill::isa::Op::SCALAR_FIRST_OP, dst,                      \
                      Sources<config.scalarTensorIndex>(src0, src1), Count(count));                        \
    }
FOOTHILL_FLEXIBLE(Subs, SUBS, SUBS_FROM)
FOOTHILL_FLEXIBLE(Divs, DIVS, DIVS_INTO)
FOOTHILL_FLEXIBLE(Ands, ANDS, ANDS)
FOOTHILL_FLEXIBLE(Ors, ORS, ORS)

#if __NPU_ARCH__ == 3510
FOOTHILL_FLEXIBLE(Adds, ADDS, ADDS)
FOOTHILL_FLEXIBLE(Muls, MULS, MULS)
FOOTHILL_FLEXIBLE(Maxs, MAXS, MAXS)
FOOTHILL_FLEXIBLE(Mins, MINS, MINS)

#define FOOTHILL_MULS_CAST(Name)                                                                                 \
    template <typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType,                                  \
              const BinaryConfig& config = DEFAULT_BINARY_CONFIG, typename S, typename V>                        \
    FOOTHILL_INLINE void Name(const LocalTensor<half>& dst, const S& src0, const V& src1, uint32_t count) {      \
        using namespace foothill::kernel;                                                                        \
        const TensorAndScalar<float> sources = Sources<config.scalarTensorIndex>(src0, src1);                    \
        IssueUnary(foothill::isa::Op::MULS_CAST, dst, sources.tensor, BitsOfValue(sources.scalar), Count(count), \
                   DENSE_UNARY<half, float>, foothill::isa::Rounding::NEAREST_AWAY);                             \
    }
FOOTHILL_MULS_CAST(MulsCast)
FOOTHILL_MULS_CAST(FusedMulsCast)
#undef FOOTHILL_MULS_CAST

#define FOOTHILL_FLEXIBLE_COMPARE(Name)                                                                          \
    template <typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType, bool isSetMask = true,           \
              const BinaryConfig& config = DEFAULT_BINARY_CONFIG, typename U, typename S, typename V>            \
    FOOTHILL_INLINE void Name(const LocalTensor<U>& dst, const S& src0, const V& src1, CMPMODE cmpMode,          \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                           \
                              const UnaryRepeatParams& repeatParams) {                                           \
        using namespace foothill::kernel;                                                                        \
        const auto sources = Sources<config.scalarTensorIndex>(src0, src1);                                      \
        CompareInto(dst, Masked<decltype(sources.scalar), isSetMask>(                                            \
                             ScalarComparison(sources.tensor, sources.scalar, WithTensorFirst(sources, cmpMode), \
                                              repeatTime, repeatParams),                                         \
                             mask));                                                                             \
    }                                                                                                            \
    template <typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType, bool isSetMask = true,           \
              const BinaryConfig& config = DEFAULT_BINARY_CONFIG, typename U, typename S, typename V>            \
    FOOTHILL_INLINE void Name(const LocalTensor<U>& dst, const S& src0, const V& src1, CMPMODE cmpMode,          \
                              uint32_t count) {                                                                  \
        using namespace foothill::kernel;                                                                        \
        const auto sources = Sources<config.scalarTensorIndex>(src0, src1);                                      \
        CompareInto(dst, ScalarComparison(sources.tensor, sources.scalar, WithTensorFirst(sources, cmpMode),     \
                                          WholeRepeats<decltype(sources.scalar)>(count), {}));                   \
    }
FOOTHILL_FLEXIBLE_COMPARE(Compares)
FOOTHILL_FLEXIBLE_COMPARE(CompareScalar)
#undef FOOTHILL_FLEXIBLE_COMPARE

template <typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType, bool isSetMask = true,
          const BinaryConfig& config = DEFAULT_BINARY_CONFIG, typename T, typename U, typename S, typename V>
FOOTHILL_INLINE void Select(const LocalTensor<T>& dst, const LocalTensor<U>& selMask, const S& src0, const V& src1,
                            SELMODE selMode, foothill::kernel::MaskArgument mask, uint8_t repeatTime,
                            BinaryRepeatParams repeatParams) {
    using namespace foothill::kernel;
    const TensorAndScalar<T> sources = Sources<config.scalarTensorIndex>(src0, src1);
    if (sources.scalarFirst) {
        repeatParams.src0BlkStride = repeatParams.src1BlkStride;
        repeatParams.src0RepStride = repeatParams.src1RepStride;
    }
    IssueSelect(dst, BitsIn(selMask), sources.tensor, sources.scalar, selMode, Repeats<isSetMask>(mask, repeatTime),
                repeatParams, sources.scalarFirst);
}

template <typename T0 = BinaryDefaultType, typename T1 = BinaryDefaultType,
          const BinaryConfig& config = DEFAULT_BINARY_CONFIG, typename T, typename U, typename S, typename V>
FOOTHILL_INLINE void Select(const LocalTensor<T>& dst, const LocalTensor<U>& selMask, const S& src0, const V& src1,
                            SELMODE selMode, uint32_t count) {
    using namespace foothill::kernel;
    const TensorAndScalar<T> sources = Sources<config.scalarTensorIndex>(src0, src1);
    IssueSelect<true>(dst, BitsIn(selMask), sources.tensor, sources.scalar, selMode, Count(count), {},
                      sources.scalarFirst);
}
#endif
#undef FOOTHILL_FLEXIBLE

}  // namespace AscendC
