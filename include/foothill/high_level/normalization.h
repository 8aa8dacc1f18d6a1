// LayerNorm and its kin.
#pragma once

#include "foothill/high_level/describe.h"
#include "kernel_tiling/kernel_tiling.h"

namespace AscendC {

struct LayerNormConfig {
    bool isNoBeta = false;
    bool isNoGamma = false;
    bool isOnlyOutput = false;
    bool isOutputRstd = true;
};
inline constexpr LayerNormConfig LNCFG_NORM{};
struct NormalizeConfig {
    ReducePattern reducePattern = ReducePattern::AR;
    int32_t aLength = -1;
    bool isNoBeta = false;
    bool isNoGamma = false;
    bool isOnlyOutput = false;
};
inline constexpr NormalizeConfig NLCFG_NORM{};

/// `aLength` rows of `rLength` elements.
struct LayerNormPara {
    uint32_t aLength;
    uint32_t rLength;
    uint32_t rLengthWithPadding;
};
struct NormalizePara {
    uint32_t aLength;
    uint32_t rLength;
    uint32_t rLengthWithPadding;
};
struct LayerNormGradShapeInfo {
    DataFormat dataFormat = DataFormat::ND;
};

struct WelfordUpdateConfig {
    bool isInplace = false;
};
inline constexpr WelfordUpdateConfig WFUPDATE_DEFAULT_CFG{};
struct WelfordUpdateParam {
    uint32_t rnLength;
    uint32_t abLength;
    uint32_t abComputeLength;
    float nRec;
};

struct WelfordFinalizeConfig {
    bool isCorrection = false;
};
inline constexpr WelfordFinalizeConfig WFFINALIZE_DEFAULT_CFG{};
struct WelfordFinalizePara {
    uint32_t rnLength;
    uint32_t abLength;
    uint32_t headCount;
    uint32_t headCountLength;
    uint32_t tailCount;
    uint32_t tailCountLength;
    float abRec;
    float rRec;
    float rRecWithCorrection = 0;
};

}  // namespace AscendC

namespace foothill::high_level {

template <typename Tiling>
FOOTHILL_INLINE Rows RowsOf(const Tiling& tiling) {
    return {tiling.bLength * tiling.sLength, tiling.originalHLength, tiling.hLength};
}

template <typename T>
FOOTHILL_INLINE Normalization NormalizationOf(Normalization::Kind kind, Rows rows, float epsilon,
                                              const AscendC::LocalTensor<T>& dst, const AscendC::LocalTensor<T>& src,
                                              Array gamma = {}, Array beta = {}, Array mean = {}, Array variance = {}) {
    FOOTHILL_REQUIRE_TYPE("A normalization", T, half, float FOOTHILL_AND_ON_3510(bfloat16_t));
    return {kind, rows, epsilon, ArrayOf(dst), ArrayOf(src), gamma, beta, mean, variance};
}

/// The calls whose config may leave gamma or beta out.
template <typename T, typename U, typename Config, typename Para>
FOOTHILL_INLINE Normalization OptionallyWeighted(Normalization::Kind kind, const Config& config, const Para& para,
                                                 float epsilon, const AscendC::LocalTensor<T>& dst,
                                                 const AscendC::LocalTensor<T>& src,
                                                 const AscendC::LocalTensor<U>& gamma,
                                                 const AscendC::LocalTensor<U>& beta, Array mean) {
    static_assert(kernel::IS_ONE_OF<U, T, float>, "gamma and beta are floats, or of the type of inputX");
    Normalization operands =
        NormalizationOf(kind, {para.aLength, para.rLength, para.rLengthWithPadding}, epsilon, dst, src,
                        config.isNoGamma ? Array{} : ArrayOf(gamma), config.isNoBeta ? Array{} : ArrayOf(beta), mean);
    operands.writesPadding = false;
    return operands;
}

FOOTHILL_INLINE WelfordMerge WelfordMergeOf(const AscendC::WelfordFinalizePara& para, bool isCorrected, Array mean,
                                            Array variance, Array means, Array squares, Array counts = {}) {
    const float varianceFactor = kernel::IS_3510 && isCorrected ? para.rRecWithCorrection : para.rRec;
    if (counts.address == nullptr && (para.tailCount == 0 || para.tailCountLength == 0)) {
        return {mean,          variance,      means,         squares, counts,
                para.abLength, para.abLength, para.rnLength, 0,       para.abRec / static_cast<float>(para.rnLength),
                varianceFactor};
    }
    return {mean,           variance,       means,     squares,       counts, para.abLength, para.headCountLength,
            para.headCount, para.tailCount, para.rRec, varianceFactor};
}

}  // namespace foothill::high_level

namespace AscendC {

// clang-format off
FOOTHILL_CALL(RmsNorm, (typename T, bool isBasicBlock = false),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src, FOOTHILL_OF(T) gamma), (const T epsilon, const RmsNormTiling& tiling),
    foothillNormalization(call, NormalizationOf(Normalization::Kind::RMS, RowsOf(tiling), epsilon, dst, src,
                                                ArrayOf(gamma))))

#define FOOTHILL_NORM(Name, KIND, TEMPLATE, ROWS, ...)                                                               \
    FOOTHILL_CALL(Name, TEMPLATE,                                                                                    \
        (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) mean, FOOTHILL_OF(T) variance, FOOTHILL_OF(T) src, FOOTHILL_OF(T) gamma, \
         FOOTHILL_OF(T) beta), (const T epsilon, const Name##Tiling& tiling),                                        \
        Normalization operands = NormalizationOf(Normalization::Kind::KIND, ROWS, epsilon, dst, src, ArrayOf(gamma), \
                                                 ArrayOf(beta), ArrayOf(mean), ArrayOf(variance));                   \
        __VA_ARGS__;                                                                                                 \
        foothillNormalization(call, operands))
FOOTHILL_NORM(LayerNorm, LAYER, (FOOTHILL_REUSE), RowsOf(tiling), )
FOOTHILL_NORM(BatchNorm, BATCH, (FOOTHILL_REUSE, bool isBasicBlock = false),
    (Rows{tiling.originalBLength, tiling.meanVarSize, tiling.meanVarSize}), )
FOOTHILL_NORM(GroupNorm, GROUP, (FOOTHILL_REUSE), (Rows{tiling.n * tiling.c, tiling.hw, tiling.hwAlignSize}),
    operands.channels = tiling.c;
    operands.groupChannels = tiling.d)
#undef FOOTHILL_NORM

/// Whatever its name, the third result is the variance.
FOOTHILL_CALL(DeepNorm, (typename T, bool isReuseSrc = false, bool isBasicBlock = false),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) mean, FOOTHILL_OF(T) rstd, FOOTHILL_OF(T) src, FOOTHILL_OF(T) gx,
     FOOTHILL_OF(T) beta, FOOTHILL_OF(T) gamma), (const T alpha, const T epsilon, const DeepNormTiling& tiling),
    Normalization operands = NormalizationOf(Normalization::Kind::LAYER, RowsOf(tiling), epsilon, dst, src,
                                             ArrayOf(gamma), ArrayOf(beta), ArrayOf(mean), ArrayOf(rstd));
    operands.secondSrc = ArrayOf(gx);
    operands.alpha = alpha;
    foothillNormalization(call, operands))

FOOTHILL_CALL(LayerNorm, (typename U, FOOTHILL_REUSE, const LayerNormConfig& config = LNCFG_NORM),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(float) mean, FOOTHILL_OF(float) rstd, FOOTHILL_OF(T) src, FOOTHILL_OF(U) gamma,
     FOOTHILL_OF(U) beta, float epsilon), (const LayerNormPara& para, const LayerNormSeparateTiling& /*tiling*/),
    Normalization operands =
        OptionallyWeighted(Normalization::Kind::LAYER, config, para, epsilon, dst, src, gamma, beta, ArrayOf(mean));
    (config.isOutputRstd || !foothill::kernel::IS_3510 ? operands.rstd : operands.variance) = ArrayOf(rstd);
    foothillNormalization(call, operands))

FOOTHILL_CALL(Normalize, (typename U, FOOTHILL_REUSE, const NormalizeConfig& config = NLCFG_NORM),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(float) rstd, FOOTHILL_OF(float) mean, FOOTHILL_OF(float) variance,
     FOOTHILL_OF(T) src, FOOTHILL_OF(U) gamma, FOOTHILL_OF(U) beta), (float epsilon, const NormalizePara& para),
    static_assert(config.reducePattern == ReducePattern::AR, "Normalize takes only ReducePattern::AR");
    Normalization operands = OptionallyWeighted(Normalization::Kind::GIVEN_MOMENTS, config, para, epsilon, dst, src,
                                                gamma, beta, ArrayOf(mean));
    operands.variance = ArrayOf(variance);
    operands.rstd = ArrayOf(rstd);
    foothillNormalization(call, operands))

FOOTHILL_CALL(LayerNormGrad, (FOOTHILL_REUSE),
    (FOOTHILL_OF(T) pdX, FOOTHILL_OF(T) resForGamma, FOOTHILL_OF(T) dy, FOOTHILL_OF(T) x, FOOTHILL_OF(T) variance,
     FOOTHILL_OF(T) mean, FOOTHILL_OF(T) gamma),
    (const T epsilon, const LayerNormGradTiling& tiling, const LayerNormGradShapeInfo& /*shapeInfo*/ = {}),
    Normalization operands = NormalizationOf(Normalization::Kind::GRAD, RowsOf(tiling), epsilon, pdX, x, ArrayOf(gamma),
                                             {}, ArrayOf(mean), ArrayOf(variance));
    operands.secondSrc = ArrayOf(dy);
    operands.secondDst = ArrayOf(resForGamma);
    foothillNormalization(call, operands))

FOOTHILL_CALL(LayerNormGradBeta, (FOOTHILL_REUSE),
    (FOOTHILL_OF(T) pdGamma, FOOTHILL_OF(T) pdBeta, FOOTHILL_OF(T) resForGamma, FOOTHILL_OF(T) dy),
    (const LayerNormGradBetaTiling& tiling),
    Normalization operands =
        NormalizationOf(Normalization::Kind::GRAD_OF_WEIGHTS, RowsOf(tiling), 0, pdGamma, resForGamma);
    operands.secondSrc = ArrayOf(dy);
    operands.secondDst = ArrayOf(pdBeta);
    foothillNormalization(call, operands))

FOOTHILL_CALL(WelfordUpdate,
    (typename T, typename U, bool isReuseSource = false, const WelfordUpdateConfig& config = WFUPDATE_DEFAULT_CFG),
    (FOOTHILL_OF(U) outputMean, FOOTHILL_OF(U) outputVariance, FOOTHILL_OF(U) inputMean, FOOTHILL_OF(U) inputVariance,
     FOOTHILL_OF(T) x), (const WelfordUpdateParam& para),
    FOOTHILL_REQUIRE_TYPE("WelfordUpdate's mean", U, float);
    Normalization operands =
        NormalizationOf(Normalization::Kind::WELFORD_UPDATE, {para.rnLength, para.abComputeLength, para.abLength}, 0, x,
                        x, {}, {}, ArrayOf(inputMean), ArrayOf(inputVariance));
    operands.dst = ArrayOf(outputMean);
    operands.secondDst = ArrayOf(outputVariance);
    operands.alpha = para.nRec;
    operands.writesPadding = config.isInplace;
    foothillNormalization(call, operands))

#define FOOTHILL_FINALIZE(COUNTS, ...)                                                                    \
    FOOTHILL_CALL(WelfordFinalize,                                                                        \
        (bool isReuseSource = false, const WelfordFinalizeConfig& config = WFFINALIZE_DEFAULT_CFG),       \
        (FOOTHILL_OF(float) mean, FOOTHILL_OF(float) variance, FOOTHILL_OF(float) means, __VA_ARGS__),    \
        (const WelfordFinalizePara& para),                                                                \
        foothillWelfordMerge(call, WelfordMergeOf(para, config.isCorrection, ArrayOf(mean), ArrayOf(variance), \
                                                  ArrayOf(means), ArrayOf(squares), COUNTS)))
// clang-format on
FOOTHILL_FINALIZE(Array{}, FOOTHILL_OF(float) squares)
FOOTHILL_FINALIZE(ArrayOf(counts), FOOTHILL_OF(float) squares, FOOTHILL_OF(int32_t) counts)
#undef FOOTHILL_FINALIZE

}  // namespace AscendC
