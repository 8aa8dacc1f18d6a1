// SoftMax along the last axis, and its kin. A row's statistics each fill a block, unless a config packs them.
#pragma once

#include "foothill/high_level/describe.h"
#include "kernel_tiling/kernel_tiling.h"

namespace AscendC {

enum class SoftmaxMode : uint8_t { SOFTMAX_NORMAL, SOFTMAX_OUTPUT_WITHOUT_BRC };
struct SoftmaxConfig {
    // NOLINTNEXTLINE(google-explicit-constructor)
    constexpr SoftmaxConfig(bool checksTiling, uint32_t rows = 0, uint32_t columns = 0,
                            SoftmaxMode outputs = SoftmaxMode::SOFTMAX_NORMAL)
        : isCheckTiling(checksTiling), oriSrcM(rows), oriSrcK(columns), mode(outputs) {}

    bool isCheckTiling;
    uint32_t oriSrcM;
    uint32_t oriSrcK;
    SoftmaxMode mode;
};
inline constexpr SoftmaxConfig SOFTMAX_DEFAULT_CFG{true};

/// Rows and columns, with and without padding.
struct SoftMaxShapeInfo {
    uint32_t srcM = 0;
    uint32_t srcK = 0;
    uint32_t oriSrcM = 0;
    uint32_t oriSrcK = 0;
};

struct SoftMaxParams {
    uint32_t srcM = 0;
    uint32_t srcK = 0;
    uint32_t oriSrcM = 0;
    uint32_t oriSrcK = 0;
    uint32_t loopCnt = 1;
    uint32_t splitMeanCnt = 8;
    float alpha = 0.9375F;
};

constexpr SoftMaxTiling SoftMaxFlashV2TilingFunc(const SoftMaxShapeInfo& shapeInfo, uint32_t /*dataTypeSize1*/,
                                                 uint32_t dataTypeSize2, uint32_t /*localWorkSpaceSize*/,
                                                 bool /*isUpdate*/ = false, bool /*isBasicBlock*/ = false,
                                                 bool /*isDataFormatNZ*/ = false, bool isFlashOutputBrc = false) {
    return foothill::high_level::SoftmaxTilingOf<SoftMaxTiling>(
        shapeInfo.srcM, shapeInfo.srcK, isFlashOutputBrc || dataTypeSize2 == 0 ? 1 : 32 / dataTypeSize2);
}

}  // namespace AscendC

namespace foothill::high_level {

/// All axes but the last are rows.
inline AscendC::SoftMaxShapeInfo AsMatrix(const AscendC::ShapeInfo& shape) {
    const auto flatten = [](const uint32_t* lengths, uint32_t rank, uint32_t& rows, uint32_t& columns) {
        rows = columns = 1;
        for (uint32_t axis = 0; axis < rank; ++axis) {
            rows *= columns;
            columns = lengths[axis];
        }
    };
    AscendC::SoftMaxShapeInfo matrix;
    flatten(shape.shape, shape.shapeDim, matrix.srcM, matrix.srcK);
    const bool hasOriginal = shape.originalShapeDim != 0;
    flatten(hasOriginal ? shape.originalShape : shape.shape, hasOriginal ? shape.originalShapeDim : shape.shapeDim,
            matrix.oriSrcM, matrix.oriSrcK);
    return matrix;
}

/// The shape is that of `info`, or else the source's own, or else the tiling's.
template <typename T, typename Tiling>
FOOTHILL_INLINE Softmax SoftmaxOf(Softmax::Kind kind, const AscendC::LocalTensor<T>& dst,
                                  const AscendC::LocalTensor<T>& src, const Tiling& tiling,
                                  AscendC::SoftMaxShapeInfo info, bool isNz = false) {
    FOOTHILL_REQUIRE_TYPE("SoftMax, or one of its kin,", T, half, float);
    if (info.srcM == 0 || info.srcK == 0) {
        const AscendC::ShapeInfo own = src.GetShapeInfo();
        info = own.shapeDim == 0 ? AscendC::SoftMaxShapeInfo{tiling.srcM, tiling.srcK, tiling.srcM, tiling.srcK}
                                 : AsMatrix(own);
    }
    return {kind, {info.oriSrcM, info.oriSrcK, info.srcK}, isNz ? info.srcM : 0, ArrayOf(dst), ArrayOf(src)};
}

/// Statistics are of the data's type, or floats.
template <typename T, typename U>
FOOTHILL_INLINE Softmax::Statistics StatisticsOf(const AscendC::LocalTensor<U>& sum,
                                                 const AscendC::LocalTensor<U>& max) {
    static_assert(kernel::IS_ONE_OF<U, T, float>,
                  "the sums and maxima of a SoftMax are floats, or of the type of its src");
    return {ArrayOf(sum), ArrayOf(max)};
}

}  // namespace foothill::high_level

namespace AscendC {

// clang-format off
#define FOOTHILL_OPTIONS bool isReuseSource = false, bool isBasicBlock = false
#define FOOTHILL_NZ_AND_CONFIG bool isDataFormatNZ = false, const SoftmaxConfig& config = SOFTMAX_DEFAULT_CFG
#define FOOTHILL_TILING_AND_SHAPE (const SoftMaxTiling& tiling, const SoftMaxShapeInfo& info = {})

#define FOOTHILL_SOFTMAX(Name, KIND, statistics)                                                        \
    FOOTHILL_CALL(Name, (typename T, FOOTHILL_OPTIONS, FOOTHILL_NZ_AND_CONFIG, typename U),             \
        (FOOTHILL_OF(T) dst, FOOTHILL_OF(U) sum, FOOTHILL_OF(U) max, FOOTHILL_OF(T) src),               \
        FOOTHILL_TILING_AND_SHAPE,                                                                      \
        Softmax operands = SoftmaxOf(Softmax::Kind::KIND, dst, src, tiling, info, isDataFormatNZ);      \
        operands.statistics = StatisticsOf<T>(sum, max);                                                \
        foothillSoftmax(call, operands))
FOOTHILL_SOFTMAX(SoftMax, PLAIN, out)
FOOTHILL_SOFTMAX(SimpleSoftMax, SIMPLE, in)
#undef FOOTHILL_SOFTMAX

FOOTHILL_CALL(SoftMax, (typename T, FOOTHILL_OPTIONS, const SoftmaxConfig& config = SOFTMAX_DEFAULT_CFG),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src), FOOTHILL_TILING_AND_SHAPE,
    foothillSoftmax(call, SoftmaxOf(Softmax::Kind::PLAIN, dst, src, tiling, info)))

/// The logarithm is to base 10.
FOOTHILL_CALL(LogSoftMax, (FOOTHILL_REUSE, bool isDataFormatNZ = false),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) sum, FOOTHILL_OF(T) max, FOOTHILL_OF(T) src),
    (const LogSoftMaxTiling& tiling, const SoftMaxShapeInfo& info = {}),
    Softmax operands = SoftmaxOf(Softmax::Kind::LOG, dst, src, tiling, info, isDataFormatNZ);
    operands.out = StatisticsOf<T>(sum, max);
    foothillSoftmax(call, operands))

#define FOOTHILL_FLASH_OPERANDS                                                                          \
    FOOTHILL_OF(U) sum, FOOTHILL_OF(U) max, FOOTHILL_OF(T) src, FOOTHILL_OF(T) expMax, FOOTHILL_OF(U) inSum, \
    FOOTHILL_OF(U) inMax
#define FOOTHILL_DESCRIBE_FLASH(KIND, isNz)                                          \
    Softmax operands = SoftmaxOf(Softmax::Kind::KIND, dst, src, tiling, info, isNz); \
    operands.out = StatisticsOf<T>(sum, max);                                        \
    operands.in = StatisticsOf<T>(inSum, inMax);                                     \
    operands.expMax = ArrayOf(expMax);                                               \
    operands.update = isUpdate

FOOTHILL_CALL(SoftmaxFlash, (typename T, FOOTHILL_OPTIONS, typename U), (FOOTHILL_OF(T) dst, FOOTHILL_FLASH_OPERANDS),
    (const SoftMaxTiling& tiling, bool isUpdate = false, const SoftMaxShapeInfo& info = {}),
    FOOTHILL_DESCRIBE_FLASH(FLASH, false);
    foothillSoftmax(call, operands))

FOOTHILL_CALL(SoftmaxFlashV2, (typename T, bool isUpdate = false, FOOTHILL_OPTIONS, FOOTHILL_NZ_AND_CONFIG, typename U),
    (FOOTHILL_OF(T) dst, FOOTHILL_FLASH_OPERANDS), FOOTHILL_TILING_AND_SHAPE,
    FOOTHILL_DESCRIBE_FLASH(FLASH_V2, isDataFormatNZ);
    operands.packed = config.mode == SoftmaxMode::SOFTMAX_OUTPUT_WITHOUT_BRC;
    foothillSoftmax(call, operands))

FOOTHILL_CALL(SoftmaxFlashV2, (typename T, bool isUpdate = false, FOOTHILL_OPTIONS, FOOTHILL_NZ_AND_CONFIG, typename U),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) outReduceMax, FOOTHILL_FLASH_OPERANDS), FOOTHILL_TILING_AND_SHAPE,
    static_assert(config.mode == SoftmaxMode::SOFTMAX_OUTPUT_WITHOUT_BRC,
                  "SoftmaxFlashV2 with outReduceMax does nothing unless its mode is SOFTMAX_OUTPUT_WITHOUT_BRC");
    FOOTHILL_DESCRIBE_FLASH(FLASH_V2, false);
    operands.packed = true;
    operands.rowMax = isUpdate ? ArrayOf(outReduceMax) : Array{};
    foothillSoftmax(call, operands))

FOOTHILL_CALL(SoftmaxFlashV3, (typename T, typename U, bool isUpdate = false, FOOTHILL_OPTIONS, FOOTHILL_NZ_AND_CONFIG),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(U) mean, FOOTHILL_OF(U) sum, FOOTHILL_OF(U) max, FOOTHILL_OF(T) src,
     FOOTHILL_OF(T) expMax, FOOTHILL_OF(U) inMean, FOOTHILL_OF(U) inSum, FOOTHILL_OF(U) inMax),
    (const SoftMaxTiling& tiling, const SoftMaxParams& params),
    static_assert(std::is_same_v<T, half> && std::is_same_v<U, float>, "SoftmaxFlashV3 takes half and float");
    const SoftMaxShapeInfo info{params.srcM, params.srcK, params.oriSrcM, params.oriSrcK};
    FOOTHILL_DESCRIBE_FLASH(FLASH_V3, false);
    if (params.splitMeanCnt != 8) {
        foothillTrap("SoftmaxFlashV3 takes a splitMeanCnt of 8");
    }
    operands.out.mean = ArrayOf(mean);
    operands.in.mean = ArrayOf(inMean);
    operands.loops = params.loopCnt;
    operands.alpha = params.alpha;
    foothillSoftmax(call, operands))

#define FOOTHILL_GRAD(Name, TEMPLATE, AFTER, IS_FRONT)                                                              \
    FOOTHILL_CALL(Name, TEMPLATE, (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) grad, FOOTHILL_OF(T) src), AFTER,             \
        Softmax operands = SoftmaxOf(IS_FRONT ? Softmax::Kind::GRAD_FRONT : Softmax::Kind::GRAD, dst, src, tiling, \
                                     info, isDataFormatNZ);                                                         \
        operands.grad = ArrayOf(grad);                                                                              \
        foothillSoftmax(call, operands))
FOOTHILL_GRAD(SoftmaxGrad, (FOOTHILL_REUSE, bool isDataFormatNZ = false),
    (const SoftMaxTiling& tiling, bool isFront = false, const SoftMaxShapeInfo& info = {}), isFront)
FOOTHILL_GRAD(SoftmaxGradFront, (typename T, bool isBasicBlock = false, bool isDataFormatNZ = false),
    FOOTHILL_TILING_AND_SHAPE, true)
// clang-format on
#undef FOOTHILL_GRAD
#undef FOOTHILL_DESCRIBE_FLASH
#undef FOOTHILL_FLASH_OPERANDS
#undef FOOTHILL_TILING_AND_SHAPE
#undef FOOTHILL_NZ_AND_CONFIG
#undef FOOTHILL_OPTIONS

/// Fills with `to` each row whose maximum has the bits `from`. False if there is none.
template <typename T1, typename T2, bool isDataFormatNZ = false, uint8_t stepSizeMode = 0>
FOOTHILL_INLINE bool AdjustSoftMaxRes(const LocalTensor<T1>& softMaxRes, const LocalTensor<T2>& maxTensor,
                                      uint32_t from, const T1 to, const SoftMaxShapeInfo& info) {
    using namespace foothill::high_level;
    FOOTHILL_REQUIRE_TYPE("AdjustSoftMaxRes", T2, half, float);
    Softmax operands = SoftmaxOf(Softmax::Kind::ADJUST, softMaxRes, softMaxRes, SoftMaxTiling{}, info, isDataFormatNZ);
    operands.in.max = ArrayOf(maxTensor);
    operands.packed = stepSizeMode != 0;
    operands.adjustFrom = from;
    operands.adjustTo = foothill::kernel::BitsOfValue(to);
    return foothillSoftmax(CallOf("AdjustSoftMaxRes"), operands);
}

}  // namespace AscendC
