// Reductions of a matrix along one axis.
#pragma once

#include "foothill/high_level/math.h"

namespace AscendC {

namespace Pattern::Reduce {
struct AR {};
struct RA {};
}  // namespace Pattern::Reduce

/// `outter` rows of `n` elements, padded to `inner`.
struct SumParams {
    uint32_t outter = 1;
    uint32_t inner;
    uint32_t n;
};
struct MeanParams {
    uint32_t outter = 1;
    uint32_t inner;
    uint32_t n;
};

enum class CumSumAlgorithm : uint8_t { CUMSUM_ALGORITHM_LINEBYLINE, CUMSUM_ALGORITHM_SKLANSKY };
struct CumSumConfig {
    bool isLastAxis = true;
    bool isReuseSource = false;
    bool outputLastRow = false;
    CumSumAlgorithm algorithm = CumSumAlgorithm::CUMSUM_ALGORITHM_LINEBYLINE;
};
inline constexpr CumSumConfig defaultCumSumConfig{true, false, true};
struct CumSumInfo {
    uint32_t outter = 0;
    uint32_t inner = 0;
};

}  // namespace AscendC

namespace foothill::high_level {

template <typename Pattern, typename T>
FOOTHILL_INLINE void ReduceByPattern(const Call& call, Reduction::Kind kind, const AscendC::LocalTensor<T>& dst,
                                     const AscendC::LocalTensor<T>& src, const uint32_t* shape, bool isPadded) {
    using namespace AscendC::Pattern::Reduce;
    static_assert(kernel::IS_ONE_OF<Pattern, AR, RA>, "a reduction's pattern is Pattern::Reduce::AR or RA");
    const Rows rows{shape[0], shape[1], isPadded ? Padded<T>(shape[1]) : shape[1]};
    foothillReduction(call, {kind, std::is_same_v<Pattern, AR>, rows, ArrayOf(dst), ArrayOf(src)});
}

}  // namespace foothill::high_level

namespace AscendC {

/// Where HEEDS_PAD is false, the rows are dense whatever srcInnerPad says.
#define FOOTHILL_REDUCE(Name, KIND, HEEDS_PAD, ...)                                                       \
    FOOTHILL_CALL(Name, (typename T, typename pattern, bool isReuseSource = false),                       \
                  (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src), (const uint32_t* srcShape, bool srcInnerPad), \
                  FOOTHILL_REQUIRE_TYPE(#Name " with a pattern", T, __VA_ARGS__);                         \
                  ReduceByPattern<pattern>(call, Reduction::Kind::KIND, dst, src, srcShape, HEEDS_PAD && srcInnerPad))
#if __NPU_ARCH__ == 3510
FOOTHILL_REDUCE(ReduceSum, SUM, false, float, int32_t, uint32_t, int64_t, uint64_t)
FOOTHILL_REDUCE(ReduceMax, MAX, false, FOOTHILL_NUMBERS)
FOOTHILL_REDUCE(ReduceMin, MIN, false, FOOTHILL_NUMBERS)
#else
FOOTHILL_REDUCE(ReduceSum, SUM, true, float)
FOOTHILL_REDUCE(ReduceMax, MAX, true, half, float)
FOOTHILL_REDUCE(ReduceMin, MIN, true, half, float)
#endif
FOOTHILL_REDUCE(ReduceMean, MEAN, true, float)
FOOTHILL_REDUCE(ReduceProd, PRODUCT, true, float)
FOOTHILL_REDUCE(ReduceAny, MAX, true, uint8_t, float)
FOOTHILL_REDUCE(ReduceAll, MIN, true, uint8_t, float)
#undef FOOTHILL_REDUCE

#define FOOTHILL_ALONG_ROWS(Name, KIND, TEMPLATE)                                               \
    FOOTHILL_CALL(                                                                              \
        Name, TEMPLATE, (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src), (const Name##Params& params), \
        FOOTHILL_REQUIRE_TYPE(#Name, T, half, float);                                           \
        foothillReduction(                                                                      \
            call, {Reduction::Kind::KIND, true, {params.outter, params.n, params.inner}, ArrayOf(dst), ArrayOf(src)}))
FOOTHILL_ALONG_ROWS(Sum, SUM,
                    (typename T, int32_t reduceDim = -1, bool isReuseSource = false, bool isBasicBlock = false))
FOOTHILL_ALONG_ROWS(Mean, MEAN,
                    (typename T, typename accType = T, bool isReuseSource = false, bool isBasicBlock = false,
                     int32_t reduceDim = -1))
#undef FOOTHILL_ALONG_ROWS

// clang-format off
FOOTHILL_CALL(ReduceXorSum, (FOOTHILL_REUSE), (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src0, FOOTHILL_OF(T) src1),
    (uint32_t calCount),
    FOOTHILL_REQUIRE_TYPE("ReduceXorSum", T, int16_t);
    foothillReduction(call, {Reduction::Kind::SUM_OF_XOR, true, {1, calCount, Padded<T>(calCount)}, ArrayOf(dst),
                             ArrayOf(src0), ArrayOf(src1)}))

FOOTHILL_CALL(CumSum, (typename T, const CumSumConfig& config = defaultCumSumConfig),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) lastRow, FOOTHILL_OF(T) src), (const CumSumInfo& info),
    FOOTHILL_REQUIRE_TYPE("CumSum", T, half, float);
    foothillReduction(call, {Reduction::Kind::RUNNING_SUM, config.isLastAxis, {info.outter, info.inner, info.inner},
                             ArrayOf(dst), ArrayOf(src), config.outputLastRow ? ArrayOf(lastRow) : Array{}}))
// clang-format on

}  // namespace AscendC
