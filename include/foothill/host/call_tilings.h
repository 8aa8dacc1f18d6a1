// The scratch sizes and the tilings of the high-level calls on matrices.
#pragma once

#include "foothill/host/scratch_sizes.h"
#include "kernel_tiling/kernel_tiling.h"

namespace optiling {
using namespace foothill::tilings;
}

namespace foothill::host {

/// Counted from the last axis, which is 0. Those that a shape lacks are 1.
inline uint32_t LengthFromEnd(const ge::Shape& shape, size_t axis) {
    return axis < shape.GetDimNum() ? static_cast<uint32_t>(shape.GetDim(shape.GetDimNum() - 1 - axis)) : 1;
}

template <typename Tiling>
void TileSoftmax(const ge::Shape& shape, uint32_t statisticBytes, Tiling& tiling) {
    const uint32_t columns = LengthFromEnd(shape, 0);
    const auto rows = static_cast<uint32_t>(columns == 0 ? 0 : shape.GetShapeSize() / columns);
    tiling = high_level::SoftmaxTilingOf<Tiling>(rows, columns, statisticBytes == 0 ? 0 : 32 / statisticBytes);
}

/// `shape` is [B, S, H], and `length` is H without its padding. False if a row is not whole blocks.
template <typename Tiling>
bool TileRows(const ge::Shape& shape, int64_t length, uint32_t typeSize, Tiling& tiling) {
    tiling = {};
    tiling.bLength = static_cast<uint32_t>(shape.GetDim(0));
    tiling.sLength = static_cast<uint32_t>(shape.GetDim(1));
    tiling.hLength = static_cast<uint32_t>(shape.GetDim(2));
    tiling.originalHLength = static_cast<uint32_t>(length);
    return shape.GetShapeSize() > 0 && length > 0 && length <= shape.GetDim(2) && tiling.hLength * typeSize % 32 == 0;
}

}  // namespace foothill::host

namespace AscendC {

// Reductions.
#define FOOTHILL_REDUCTION_SIZES(Name)                                                                             \
    FOOTHILL_SCRATCH_RANGE(Name, const TensorShape& shape, TensorDataType /*dataType*/, ReducePattern /*pattern*/, \
                           bool /*isSrcInnerPad*/, bool /*isReuseSource*/)
FOOTHILL_REDUCTION_SIZES(ReduceSum)
FOOTHILL_REDUCTION_SIZES(ReduceMean)
FOOTHILL_REDUCTION_SIZES(ReduceProd)
FOOTHILL_REDUCTION_SIZES(ReduceMax)
FOOTHILL_REDUCTION_SIZES(ReduceMin)
FOOTHILL_REDUCTION_SIZES(ReduceAny)
FOOTHILL_REDUCTION_SIZES(ReduceAll)
#undef FOOTHILL_REDUCTION_SIZES
FOOTHILL_SCRATCH_RANGE(ReduceXorSum, FOOTHILL_SHAPE_SIZE_REUSE)
FOOTHILL_SCRATCH_RANGE(CumSum, const TensorShape& shape, uint32_t /*typeSize*/, bool /*isLastAxis*/,
                       bool /*isReuseSource*/)
FOOTHILL_SCRATCH_FACTOR(Mean, uint32_t typeSize)
inline void GetSumMaxMinTmpSize(uint32_t n, uint32_t /*typeSize*/, bool /*isReuseSource*/, uint32_t& maxSize,
                                uint32_t& minSize) {
    foothill::host::ScratchRange(TensorShape({n}), maxSize, minSize);
}
inline void GetMeanMaxMinTmpSize(uint32_t n, uint32_t srcTypeSize, uint32_t /*accTypeSize*/, bool isReuseSource,
                                 uint32_t& maxSize, uint32_t& minSize) {
    GetSumMaxMinTmpSize(n, srcTypeSize, isReuseSource, maxSize, minSize);
}

// SoftMax and its kin.
FOOTHILL_SCRATCH_LIMITS(SoftMax, uint32_t /*dataTypeSize*/, bool /*isReuseSource*/)
FOOTHILL_SCRATCH_LIMITS(LogSoftMax, uint32_t /*dataTypeSize*/, bool /*isReuseSource*/)
FOOTHILL_SCRATCH_LIMITS(SoftMaxFlash, uint32_t /*dataTypeSize*/, bool /*isUpdate*/, bool /*isReuseSource*/)
FOOTHILL_SCRATCH_LIMITS(SoftMaxGrad, uint32_t /*dataTypeSize*/, bool /*isFront*/, bool /*isReuseSource*/)
FOOTHILL_SCRATCH_LIMITS(SoftMaxFlashV2, uint32_t /*dataTypeSize1*/, uint32_t /*dataTypeSize2*/, bool /*isUpdate*/,
                        bool /*isBasicBlock*/ = false, bool /*isFlashOutputBrc*/ = false)
inline void GetSoftMaxFlashV3MaxMinTmpSize(const TensorShape& shape, uint32_t /*dataTypeSize1*/,
                                           uint32_t /*dataTypeSize2*/, uint32_t& maxValue, uint32_t& minValue,
                                           bool /*isUpdate*/, bool /*isBasicBlock*/ = false) {
    foothill::host::ScratchRange(shape, maxValue, minValue);
}

#define FOOTHILL_SOFTMAX_TILING(Name, ...)                                                                         \
    inline void Name##TilingFunc(const TensorShape& shape, uint32_t dataTypeSize, uint32_t /*localWorkSpaceSize*/, \
                                 __VA_ARGS__) {                                                                    \
        foothill::host::TileSoftmax(shape, dataTypeSize, tiling);                                                  \
    }
FOOTHILL_SOFTMAX_TILING(SoftMax, SoftMaxTiling& tiling)
FOOTHILL_SOFTMAX_TILING(LogSoftMax, LogSoftMaxTiling& tiling)
FOOTHILL_SOFTMAX_TILING(SoftMaxFlash, SoftMaxTiling& tiling, bool /*isUpdate*/ = false)
FOOTHILL_SOFTMAX_TILING(SoftMaxGrad, SoftMaxTiling& tiling, bool /*isFront*/ = false)
#undef FOOTHILL_SOFTMAX_TILING
inline void SoftMaxFlashV2TilingFunc(const TensorShape& shape, uint32_t /*dataTypeSize1*/, uint32_t dataTypeSize2,
                                     uint32_t /*localWorkSpaceSize*/, SoftMaxTiling& tiling, bool /*isUpdate*/,
                                     bool /*isBasicBlock*/ = false, bool isFlashOutputBrc = false) {
    foothill::host::TileSoftmax(shape, isFlashOutputBrc ? 32 : dataTypeSize2, tiling);
}
inline void SoftMaxFlashV3TilingFunc(const TensorShape& shape, uint32_t /*dataTypeSize1*/, uint32_t dataTypeSize2,
                                     uint32_t /*localWorkSpaceSize*/, SoftMaxTiling& tiling, bool /*isUpdate*/,
                                     bool /*isBasicBlock*/ = false) {
    foothill::host::TileSoftmax(shape, dataTypeSize2, tiling);
}
inline bool IsBasicBlockInSoftMax(const SoftMaxTiling& tiling, uint32_t dataTypeSize = 2) {
    return tiling.splitM % 8 == 0 && tiling.tailM == 0 && tiling.srcK % 64 == 0 && tiling.srcK < 2048 &&
           tiling.srcK * dataTypeSize >= 256;
}

// Normalizations.
FOOTHILL_SCRATCH_RANGE(LayerNorm, FOOTHILL_SHAPE_SIZE_REUSE)
FOOTHILL_SCRATCH_RANGE(LayerNorm, FOOTHILL_SHAPE_SIZE_REUSE, bool /*isComputeRstd*/, bool /*isOnlyOutput*/)
FOOTHILL_SCRATCH_RANGE(LayerNormGrad, FOOTHILL_SHAPE_SIZE_REUSE)
FOOTHILL_SCRATCH_RANGE(LayerNormGradBeta, FOOTHILL_SHAPE_SIZE_REUSE)
FOOTHILL_SCRATCH_RANGE(GroupNorm, FOOTHILL_SHAPE_SIZE_REUSE, uint32_t /*groupNum*/)
FOOTHILL_SCRATCH_RANGE(WelfordFinalize, FOOTHILL_SHAPE_SIZE_REUSE)
FOOTHILL_SCRATCH_RANGE(WelfordUpdate, const TensorShape& shape, uint32_t /*typeSizeT*/, uint32_t /*typeSizeU*/,
                       bool /*isReuseSource*/, bool /*isInplace*/)
FOOTHILL_SCRATCH_RANGE(Normalize, const TensorShape& shape, uint32_t /*typeSizeU*/, uint32_t /*typeSizeT*/,
                       bool /*isReuseSource*/, bool /*isComputeRstd*/, bool /*isOnlyOutput*/)
inline bool GetRmsNormMaxMinTmpSize(const TensorShape& shape, uint32_t /*typeSize*/, uint32_t& maxValue,
                                    uint32_t& minValue, bool /*isBasicBlock*/ = false) {
    return foothill::host::ScratchRange(shape, maxValue, minValue);
}
inline bool GetDeepNormMaxMinTmpSize(FOOTHILL_SHAPE_SIZE_REUSE, bool /*isBasicBlock*/, uint32_t& maxValue,
                                     uint32_t& minValue) {
    return foothill::host::ScratchRange(shape, maxValue, minValue);
}
inline bool GetBatchNormMaxMinTmpSize(const TensorShape& /*srcShape*/, FOOTHILL_SHAPE_SIZE_REUSE, uint32_t& maxValue,
                                      uint32_t& minValue, bool /*isBasicBlock*/ = false) {
    return foothill::host::ScratchRange(shape, maxValue, minValue);
}

/// The shape is [B, S, H], and then H without its padding.
#define FOOTHILL_LAYER_NORM_TILING(Function, Tiling)                                                \
    inline void Function(const TensorShape& shape, uint32_t /*stackBufferSize*/, uint32_t typeSize, \
                         bool /*isReuseSource*/, Tiling& tiling) {                                  \
        foothill::host::TileRows(shape, foothill::host::LengthFromEnd(shape, 0), typeSize, tiling); \
    }
FOOTHILL_LAYER_NORM_TILING(GetLayerNormNDTilingInfo, LayerNormTiling)
FOOTHILL_LAYER_NORM_TILING(GetLayerNormNDTillingInfo, LayerNormTiling)
FOOTHILL_LAYER_NORM_TILING(GetLayerNormGradNDTilingInfo, LayerNormGradTiling)
FOOTHILL_LAYER_NORM_TILING(GetLayerNormGradBetaNDTilingInfo, LayerNormGradBetaTiling)
#undef FOOTHILL_LAYER_NORM_TILING
inline void GetLayerNormNDTilingInfo(const TensorShape& shape, uint32_t /*stackBufferSize*/, uint32_t /*typeSize*/,
                                     bool /*isReuseSource*/, bool /*isComputeRstd*/, LayerNormSeparateTiling& tiling) {
    tiling = {foothill::host::LengthFromEnd(shape, 1), foothill::host::LengthFromEnd(shape, 0)};
}
inline bool GetRmsNormTilingInfo(const TensorShape& shape, const TensorShape& originShape,
                                 uint32_t /*stackBufferByteSize*/, uint32_t typeSize, RmsNormTiling& tiling,
                                 bool /*isBasicBlock*/ = false) {
    return foothill::host::TileRows(shape, originShape.GetDim(2), typeSize, tiling);
}
inline bool GetDeepNormTilingInfo(const TensorShape& shape, const TensorShape& originShape,
                                  uint32_t /*stackBufferSize*/, uint32_t typeSize, bool /*isReuseSource*/,
                                  bool /*isBasicBlock*/, DeepNormTiling& tiling) {
    return foothill::host::TileRows(shape, originShape.GetDim(2), typeSize, tiling);
}
inline bool GetBatchNormNDTilingInfo(const TensorShape& shape, const TensorShape& originShape,
                                     uint32_t /*stackBufferByteSize*/, uint32_t typeSize, bool /*isReuseSource*/,
                                     BatchNormTiling& tiling, bool /*isBasicBlock*/ = false) {
    tiling = {static_cast<uint32_t>(originShape.GetDim(0)), static_cast<uint32_t>(shape.GetDim(1) * shape.GetDim(2))};
    return shape.GetDimNum() == 3 && shape.GetShapeSize() > 0 && tiling.meanVarSize * typeSize % 32 == 0;
}
inline void GetGroupNormNDTilingInfo(const TensorShape& shape, uint32_t /*stackBufferSize*/, uint32_t typeSize,
                                     bool /*isReuseSource*/, uint32_t groupNum, GroupNormTiling& tiling) {
    const auto channels = static_cast<uint32_t>(shape.GetDim(1));
    const auto area = static_cast<uint32_t>(shape.GetDim(2) * shape.GetDim(3));
    const bool divides = groupNum != 0 && channels % groupNum == 0;
    tiling = {static_cast<uint32_t>(shape.GetDim(0)),
              channels,
              area,
              groupNum,
              divides ? channels / groupNum : 0,
              typeSize == 0 ? 0 : (area * typeSize + 31) / 32 * 32 / typeSize};
}

// Quantization.
#define FOOTHILL_QUANTIZATION_SIZES(Name, ...)                                    \
    FOOTHILL_SCRATCH_RANGE(Name, const TensorShape& shape, uint32_t /*typeSize*/) \
    inline void Get##Name##TmpBufferFactorSize(__VA_ARGS__, uint32_t& extraBuf) { \
        foothill::host::ScratchFactor(sizeof(float), maxLiveNodeCount, extraBuf); \
    }
FOOTHILL_QUANTIZATION_SIZES(AscendQuant, uint32_t& maxLiveNodeCount)
FOOTHILL_QUANTIZATION_SIZES(Quantize, uint32_t& maxLiveNodeCount)
FOOTHILL_QUANTIZATION_SIZES(AscendDequant, const TensorShape& /*srcShape*/, uint32_t& maxLiveNodeCount)
FOOTHILL_QUANTIZATION_SIZES(Dequantize, const TensorShape& /*srcShape*/, uint32_t& maxLiveNodeCount)
#undef FOOTHILL_QUANTIZATION_SIZES
#define FOOTHILL_SCALE_AND_TYPES                                                               \
    const TensorShape& /*scaleShape*/, bool /*isTranspose*/, TensorDataType /*inputDataType*/, \
        TensorDataType /*outputDataType*/
FOOTHILL_SCRATCH_RANGE(AscendAntiQuant, const TensorShape& shape, FOOTHILL_SCALE_AND_TYPES)
FOOTHILL_SCRATCH_RANGE(AntiQuantize, const TensorShape& shape, FOOTHILL_SCALE_AND_TYPES)
FOOTHILL_SCRATCH_LIMITS(AscendAntiQuant, FOOTHILL_SCALE_AND_TYPES)
inline void GetAscendAntiQuantTmpBufferFactorSize(const TensorShape& /*srcShape*/, FOOTHILL_SCALE_AND_TYPES,
                                                  uint32_t& maxLiveNodeCount, uint32_t& extraBuf) {
    foothill::host::ScratchFactor(1, maxLiveNodeCount, extraBuf);
}
inline void GetAntiQuantizeTmpBufferFactorSize(const TensorShape& srcShape, const TensorShape& scaleShape,
                                               TensorDataType input, TensorDataType output, uint32_t& maxLiveNodeCount,
                                               uint32_t& extraBuf) {
    GetAscendAntiQuantTmpBufferFactorSize(srcShape, scaleShape, false, input, output, maxLiveNodeCount, extraBuf);
}
#undef FOOTHILL_SCALE_AND_TYPES

// Selection.
FOOTHILL_SCRATCH_RANGE(DropOut, FOOTHILL_SHAPE_SIZE_REUSE)
FOOTHILL_SCRATCH_LIMITS(DropOut, uint32_t /*typeSize*/, bool /*isReuseSource*/)
#define FOOTHILL_SELECT_OPERANDS                                                                    \
    const TensorShape & /*src0Shape*/, const TensorShape & /*src1Shape*/, uint32_t /*srcTypeSize*/, \
        const TensorShape &shape, uint32_t /*maskTypeSize*/, bool /*isReuseMask*/
#define FOOTHILL_SELECT_SIZES(Name)                                   \
    FOOTHILL_SCRATCH_RANGE(Name, FOOTHILL_SELECT_OPERANDS)            \
    inline uint32_t Get##Name##MaxTmpSize(FOOTHILL_SELECT_OPERANDS) { \
        return foothill::host::MostScratch(shape.GetShapeSize());     \
    }                                                                 \
    inline uint32_t Get##Name##MinTmpSize(FOOTHILL_SELECT_OPERANDS) { return GetDropOutMinTmpSize(shape, 0, false); }
FOOTHILL_SELECT_SIZES(Select)
FOOTHILL_SELECT_SIZES(SelectWithBytesMask)
#undef FOOTHILL_SELECT_SIZES
#undef FOOTHILL_SELECT_OPERANDS

// Rearrangements.
FOOTHILL_SCRATCH_RANGE(Pad, const TensorShape& shape, uint32_t /*typeSize*/)
FOOTHILL_SCRATCH_RANGE(UnPad, FOOTHILL_PLATFORM, const TensorShape& shape, uint32_t /*typeSize*/)
inline void PadTilingFunc(const TensorShape& shape, const TensorShape& originShape, uint32_t /*stackBufferSize*/,
                          uint32_t /*typeSize*/, PadTiling& tiling) {
    using foothill::host::LengthFromEnd;
    tiling = {LengthFromEnd(shape, 1), LengthFromEnd(shape, 0), LengthFromEnd(originShape, 0)};
}
inline void UnPadTilingFunc(const TensorShape& shape, uint32_t /*stackBufferSize*/, uint32_t /*typeSize*/,
                            UnPadTiling& tiling) {
    tiling = {foothill::host::LengthFromEnd(shape, 1), foothill::host::LengthFromEnd(shape, 0)};
}
inline void GetConfusionTransposeOnlyTilingInfo(const TensorShape& shape, uint32_t /*stackBufferSize*/,
                                                uint32_t /*typeSize*/, ConfusionTransposeTiling& tiling) {
    using foothill::host::LengthFromEnd;
    tiling = {LengthFromEnd(shape, 3), LengthFromEnd(shape, 2), LengthFromEnd(shape, 1), LengthFromEnd(shape, 0)};
}
#define FOOTHILL_TRANSPOSE_HELPERS(Name)                                                                        \
    FOOTHILL_SCRATCH_RANGE(Name, const TensorShape& shape, uint32_t /*typeSize*/, uint32_t /*transposeTypeIn*/) \
    inline void Get##Name##TilingInfo(const TensorShape& shape, uint32_t stackBufferSize, uint32_t typeSize,    \
                                      uint32_t /*transposeTypeIn*/, ConfusionTransposeTiling& tiling) {         \
        GetConfusionTransposeOnlyTilingInfo(shape, stackBufferSize, typeSize, tiling);                          \
    }
FOOTHILL_TRANSPOSE_HELPERS(Transpose)
FOOTHILL_TRANSPOSE_HELPERS(ConfusionTranspose)
#undef FOOTHILL_TRANSPOSE_HELPERS
inline bool GetTransDataMaxMinTmpSize(FOOTHILL_PLATFORM, const TensorShape& shape, const TensorShape& /*dstShape*/,
                                      TensorDataType /*dataType*/, const TransDataConfig& /*config*/,
                                      uint32_t& maxValue, uint32_t& minValue) {
    return foothill::host::ScratchRange(shape, maxValue, minValue);
}

// Sorting.
inline uint32_t GetConcatTmpSize(FOOTHILL_PLATFORM, uint32_t /*elemCount*/, uint32_t /*dataTypeSize*/) { return 0; }
/// A record for each element.
inline uint32_t GetSortTmpSize(FOOTHILL_PLATFORM, uint32_t elemCount, uint32_t /*dataTypeSize*/) {
    return elemCount * 8;
}
FOOTHILL_SCRATCH_RANGE(Sort, const TensorShape& shape, TensorDataType /*valueType*/, TensorDataType /*indexType*/,
                       bool /*isReuseSource*/, const SortConfig& /*config*/)
inline bool GetTopKMaxMinTmpSize(FOOTHILL_PLATFORM, int32_t inner, int32_t /*outter*/, bool /*isReuseSource*/,
                                 bool /*isInitIndex*/, TopKMode /*mode*/, bool /*isLargest*/, uint32_t /*dataTypeSize*/,
                                 uint32_t& maxValue, uint32_t& minValue) {
    return foothill::host::ScratchRange(TensorShape({inner}), maxValue, minValue);
}
inline bool GetTopKMaxMinTmpSize(int32_t inner, int32_t /*outter*/, int32_t /*k*/, bool /*isReuseSource*/,
                                 bool /*isInitIndex*/, TopKMode /*mode*/, bool /*isLargest*/,
                                 TensorDataType /*dataType*/, const TopKConfig& /*config*/, uint32_t& maxValue,
                                 uint32_t& minValue) {
    return foothill::host::ScratchRange(TensorShape({inner}), maxValue, minValue);
}
inline bool TopKTilingFunc(FOOTHILL_PLATFORM, int32_t inner, int32_t outter, int32_t k, uint32_t /*dataTypeSize*/,
                           bool /*isInitIndex*/, TopKMode /*mode*/, bool /*isLargest*/, TopkTiling& tiling) {
    tiling = {};
    tiling.allDataSize = inner * outter;
    tiling.kAlignFourBytes = (k + 7) / 8 * 8;
    tiling.kAlignTwoBytes = (k + 15) / 16 * 16;
    return inner > 0 && inner % 32 == 0 && outter > 0 && k > 0 && k <= inner;
}

}  // namespace AscendC
