// Div, Sqrt, Exp, Ln and the reciprocals. On dav-3510 they take subnormals as zero, unless a config keeps them.
#pragma once

#include "foothill/kernel/operands.h"

namespace AscendC {

enum class ExpAlgo : uint8_t { INTRINSIC, PRECISION_1ULP_FTZ_TRUE, PRECISION_1ULP_FTZ_FALSE };
enum class LnAlgo : uint8_t { INTRINSIC, PRECISION_1ULP_FTZ_TRUE, PRECISION_1ULP_FTZ_FALSE };
enum class SqrtAlgo : uint8_t {
    INTRINSIC,
    FAST_INVERSE,
    PRECISION_1ULP_FTZ_TRUE,
    PRECISION_0ULP_FTZ_FALSE,
    PRECISION_1ULP_FTZ_FALSE,
};
using RsqrtAlgo = SqrtAlgo;
enum class ReciprocalAlgo : uint8_t { INTRINSIC, PRECISION_1ULP_FTZ_TRUE, PRECISION_1ULP_FTZ_FALSE };
enum class DivAlgo : uint8_t {
    INTRINSIC,
    DIFF_COMPENSATION,
    PRECISION_1ULP_FTZ_TRUE,
    PRECISION_0ULP_FTZ_TRUE,
    PRECISION_0ULP_FTZ_FALSE,
    PRECISION_1ULP_FTZ_FALSE,
};

struct ExpConfig {
    ExpAlgo algo = ExpAlgo::INTRINSIC;
};
struct LnConfig {
    LnAlgo algo = LnAlgo::INTRINSIC;
};
struct SqrtConfig {
    SqrtAlgo algo = SqrtAlgo::INTRINSIC;
};
struct RsqrtConfig {
    RsqrtAlgo algo = RsqrtAlgo::INTRINSIC;
};
struct ReciprocalConfig {
    ReciprocalAlgo algo = ReciprocalAlgo::INTRINSIC;
};
struct DivConfig {
    DivAlgo algo = DivAlgo::INTRINSIC;
};

inline constexpr ExpConfig DEFAULT_EXP_CONFIG;
inline constexpr LnConfig DEFAULT_LN_CONFIG;
inline constexpr SqrtConfig DEFAULT_SQRT_CONFIG;
inline constexpr RsqrtConfig DEFAULT_RSQRT_CONFIG;
inline constexpr ReciprocalConfig DEFAULT_RECIPROCAL_CONFIG;
inline constexpr DivConfig DEFAULT_DIV_CONFIG;

}  // namespace AscendC

namespace foothill::kernel {

template <auto ALGO>
constexpr isa::Op BySubnormals(bool kept, isa::Op keeping, isa::Op flushing) {
    static_assert(IS_3510 || ALGO == decltype(ALGO)::INTRINSIC,
                  "only dav-3510 takes a config for Div, Sqrt, Exp or Ln");
    return kept || !IS_3510 ? keeping : flushing;
}

template <typename T, AscendC::ExpAlgo ALGO>
constexpr isa::Op ExpOp() {
    return BySubnormals<ALGO>(ALGO == AscendC::ExpAlgo::PRECISION_1ULP_FTZ_FALSE, isa::Op::EXP, isa::Op::EXP_FTZ);
}

template <typename T, AscendC::LnAlgo ALGO>
constexpr isa::Op LnOp() {
    return BySubnormals<ALGO>(ALGO == AscendC::LnAlgo::PRECISION_1ULP_FTZ_FALSE, isa::Op::LN, isa::Op::LN_FTZ);
}

template <typename T, AscendC::SqrtAlgo ALGO>
constexpr isa::Op SqrtOp() {
    using AscendC::SqrtAlgo;
    constexpr bool FOR_FLOAT = ALGO == SqrtAlgo::FAST_INVERSE || ALGO == SqrtAlgo::PRECISION_0ULP_FTZ_FALSE;
    constexpr bool FOR_HALF = ALGO == SqrtAlgo::PRECISION_1ULP_FTZ_FALSE;
    static_assert(std::is_same_v<T, half> ? !FOR_FLOAT : !FOR_HALF, "this SqrtAlgo does not take this type");
    return BySubnormals<ALGO>(FOR_FLOAT || FOR_HALF, isa::Op::SQRT, isa::Op::SQRT_FTZ);
}

template <typename T, AscendC::RsqrtAlgo ALGO>
constexpr isa::Op RsqrtOp() {
    return SqrtOp<T, ALGO>() == isa::Op::SQRT ? isa::Op::RSQRT : isa::Op::RSQRT_FTZ;
}

template <typename T, AscendC::ReciprocalAlgo ALGO>
constexpr isa::Op ReciprocalOp() {
    return BySubnormals<ALGO>(ALGO == AscendC::ReciprocalAlgo::PRECISION_1ULP_FTZ_FALSE || std::is_integral_v<T>,
                              isa::Op::RECIPROCAL, isa::Op::RECIPROCAL_FTZ);
}

template <typename T, AscendC::DivAlgo ALGO>
constexpr isa::Op DivOp() {
    using AscendC::DivAlgo;
    constexpr bool EXACT = ALGO == DivAlgo::DIFF_COMPENSATION || ALGO == DivAlgo::PRECISION_0ULP_FTZ_TRUE ||
                           ALGO == DivAlgo::PRECISION_0ULP_FTZ_FALSE;
    static_assert(!EXACT || std::is_same_v<T, float>, "this DivAlgo takes only float");
    constexpr bool KEPT = ALGO == DivAlgo::PRECISION_0ULP_FTZ_FALSE || ALGO == DivAlgo::PRECISION_1ULP_FTZ_FALSE;
    return BySubnormals<ALGO>(KEPT || std::is_integral_v<T>, isa::Op::DIV, isa::Op::DIV_FTZ);
}

}  // namespace foothill::kernel

namespace AscendC {

#define FOOTHILL_ELEMENTARY(Name, DEFAULT)                                                                  \
    template <typename T, bool isSetMask = true, const Name##Config& config = DEFAULT>                      \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                         \
                              foothill::kernel::MaskArgument mask, uint8_t repeatTime,                      \
                              const UnaryRepeatParams& repeatParams) {                                      \
        using namespace foothill::kernel;                                                                   \
        constexpr foothill::isa::Op OP = Name##Op<T, config.algo>();                                        \
        takes::Name<T>();                                                                                   \
        IssueUnary(OP, dst, src, 0, Repeats<isSetMask>(mask, repeatTime), repeatParams);                    \
    }                                                                                                       \
    template <typename T, const Name##Config& config = DEFAULT>                                             \
    FOOTHILL_INLINE void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, const int32_t& count) { \
        using namespace foothill::kernel;                                                                   \
        constexpr foothill::isa::Op OP = Name##Op<T, config.algo>();                                        \
        takes::Name<T, true>();                                                                             \
        IssueUnary(OP, dst, src, 0, Count(count));                                                          \
    }
FOOTHILL_ELEMENTARY(Exp, DEFAULT_EXP_CONFIG)
FOOTHILL_ELEMENTARY(Ln, DEFAULT_LN_CONFIG)
FOOTHILL_ELEMENTARY(Sqrt, DEFAULT_SQRT_CONFIG)
FOOTHILL_ELEMENTARY(Rsqrt, DEFAULT_RSQRT_CONFIG)
FOOTHILL_ELEMENTARY(Reciprocal, DEFAULT_RECIPROCAL_CONFIG)
#undef FOOTHILL_ELEMENTARY

template <typename T, bool isSetMask = true, const DivConfig& config = DEFAULT_DIV_CONFIG, typename Mask>
FOOTHILL_INLINE void Div(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1, Mask mask,
                         uint8_t repeatTime, const BinaryRepeatParams& repeatParams) {
    using namespace foothill::kernel;
    takes::Div<T>();
    constexpr foothill::isa::Op OP = DivOp<T, config.algo>();
    IssueBinary(OP, dst, src0, src1, Repeats<isSetMask>(mask, repeatTime), repeatParams);
}

template <typename T, const DivConfig& config = DEFAULT_DIV_CONFIG>
FOOTHILL_INLINE void Div(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,
                         const int32_t& count) {
    using namespace foothill::kernel;
    takes::Div<T, true>();
    constexpr foothill::isa::Op OP = DivOp<T, config.algo>();
    IssueBinary(OP, dst, src0, src1, Count(count));
}

}  // namespace AscendC
