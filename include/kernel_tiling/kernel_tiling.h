// The tiling structs of the high-level calls. Tiling code and kernels share one type for each.
#pragma once

#include <cstdint>
#include <cstring>

// Foothill's calls split their work by themselves, and so read only the fields that give a shape.
#define FOOTHILL_FIELD(Type, name)                \
    Type name = 0;                                \
    void set_##name(Type value) { name = value; } \
    Type get_##name() const { return name; }
#define FH_U32(name) FOOTHILL_FIELD(uint32_t, name)
#define FH_S32(name) FOOTHILL_FIELD(int32_t, name)
#define FH_U16(name) FOOTHILL_FIELD(uint16_t, name)
#define FH_F32(name) FOOTHILL_FIELD(float, name)

namespace foothill::tilings {

// clang-format off
#define FOOTHILL_SOFTMAX_FIELDS \
    FH_U32(srcM) FH_U32(srcK) FH_U32(srcSize) FH_U32(outMaxM) FH_U32(outMaxK) FH_U32(outMaxSize) FH_U32(splitM) \
    FH_U32(splitK) FH_U32(splitSize) FH_U32(reduceM) FH_U32(reduceK) FH_U32(reduceSize) FH_U32(rangeM) FH_U32(tailM) \
    FH_U32(tailSplitSize) FH_U32(tailReduceSize)
#define FOOTHILL_LAYER_NORM_FIELDS \
    FH_U32(bLength) FH_U32(sLength) FH_U32(hLength) FH_U32(originalHLength) FH_U32(inputXSize) FH_U32(meanVarSize) \
    FH_U32(numberOfTmpBuf) FH_U32(meanTmpTensorPos) FH_U32(meanTmpTensorSize) FH_U32(varianceTmpTensorPos) \
    FH_U32(varianceTmpTensorSize) FH_U32(tmpBufSize) FH_U32(oneTmpSize) FH_U32(firstTmpStartPos) \
    FH_U32(secondTmpStartPos) FH_U32(thirdTmpStartPos) FH_U32(loopRound) FH_U32(inputRoundSize) FH_U32(inputTailSize) \
    FH_U32(inputTailPos) FH_U32(meanVarRoundSize) FH_U32(meanVarTailSize) FH_U32(meanVarTailPos) FH_U32(bshCurLength) \
    FH_U32(bsCurLength) FH_F32(lastDimValueBack)

struct LogSoftMaxTiling { FOOTHILL_SOFTMAX_FIELDS };
struct SoftMaxTiling { FOOTHILL_SOFTMAX_FIELDS };
struct LayerNormTiling { FOOTHILL_LAYER_NORM_FIELDS };
struct DeepNormTiling { FOOTHILL_LAYER_NORM_FIELDS };
struct BatchNormTiling {
    FH_U32(originalBLength) FH_U32(meanVarSize) FH_U32(meanTmpTensorPos) FH_U32(varianceTmpTensorPos) FH_U32(tmpBufSize)
    FH_U32(oneTmpSize) FH_U32(firstTmpStartPos) FH_U32(secondTmpStartPos) FH_U32(thirdTmpStartPos) FH_U32(loopRound)
    FH_U32(inputTailSize) FH_U32(inputTailPos) FH_U32(meanVarTailSize) FH_U32(meanVarTailPos) FH_U32(bshCurLength)
    FH_U32(shCurLength) FH_F32(firstDimValueBack) FH_U32(castHalfRepStride) FH_U32(shCurLengthBlockNum)
    FH_U32(castHalfOutRepStride)
};
struct GroupNormTiling {
    FH_U32(n) FH_U32(c) FH_U32(hw) FH_U32(g) FH_U32(d) FH_U32(hwAlignSize) FH_U32(dhwAlignSize) FH_U32(inputXSize)
    FH_U32(meanVarSize) FH_U32(numberOfTmpBuf) FH_U32(meanTmpTensorPos) FH_U32(meanTmpTensorSize)
    FH_U32(varianceTmpTensorPos) FH_U32(varianceTmpTensorSize) FH_U32(tmpBufSize) FH_U32(oneTmpSize)
    FH_U32(firstTmpStartPos) FH_U32(secondTmpStartPos) FH_U32(thirdTmpStartPos) FH_U32(loopRound) FH_U32(inputRoundSize)
    FH_U32(inputTailSize) FH_U32(inputTailPos) FH_U32(meanVarRoundSize) FH_U32(meanVarTailSize) FH_U32(meanVarTailPos)
    FH_U32(bshCurLength) FH_U32(bsCurLength) FH_F32(factor) FOOTHILL_FIELD(bool, smallShape)
};
struct LayerNormGradBetaTiling {
    FH_U32(stackBufferSize) FH_U32(bLength) FH_U32(sLength) FH_U32(hLength) FH_U32(originalHLength) FH_U32(bshLength)
    FH_U32(bsLength) FH_U32(oneCalSize) FH_U32(numberOfTmpBuf) FH_U32(loopRound) FH_U32(inputTailSize)
    FH_U32(inputTailPos) FH_U32(bsTailSize) FH_U32(bshCurLength) FH_U32(bsCurLength) FH_U32(gammaTempTensorPos)
    FH_U32(betaTempTensorPos) FH_U32(inputDyTmpTensorPos) FH_U32(resForGammaTmpTensorPos) FH_U32(reserved)
};
struct LayerNormGradTiling {
    FH_U32(stackBufferSize) FH_U32(bLength) FH_U32(sLength) FH_U32(hLength) FH_U32(originalHLength) FH_U32(oneCalSize)
    FH_U32(nohCalSize) FH_U32(loopNum) FH_U32(tailSize) FH_U32(nohTailSize) FH_U32(tmpTensorBSHPos)
    FH_U32(tmpTensorBSHSize) FH_U32(pdVarTensorPos) FH_U32(pdVarTensorSize) FH_U32(pdMeanTensorPos)
    FH_U32(pdMeanTensorSize) FH_U32(x1TensorPos) FH_U32(x1TensorSize) FH_U32(x2TensorPos) FH_U32(x2TensorSize)
    FH_U32(x3TensorPos) FH_U32(x3TensorSize) FH_U32(tmpTensorPos) FH_U32(tmpTensorSize) FH_U32(tmpTensor1Pos)
    FH_U32(tmpTensor1Size) FH_U32(tmpTensor2Pos) FH_U32(tmpTensor2Size) FH_U32(lastDimValueBack)
    FH_U32(lastDimValueBackMulTwo)
};
struct LayerNormSeparateTiling {
    FH_U32(aLength) FH_U32(rLength) FH_U32(halfAddRepeatTimes) FH_U32(rHeadLength) FH_F32(k2Rec) FH_F32(k2RRec)
    FH_U32(inputXSize) FH_U32(meanVarSize) FH_U32(numberOfTmpBuf) FH_U32(varianceTmpTensorPos)
    FH_U32(varianceTmpTensorSize) FH_U32(tmpBufSize) FH_U32(oneTmpSize) FH_U32(firstTmpStartPos)
    FH_U32(secondTmpStartPos) FH_U32(thirdTmpStartPos) FH_U32(loopRound) FH_U32(inputRoundSize) FH_U32(inputTailSize)
    FH_U32(inputTailPos) FH_U32(meanVarRoundSize) FH_U32(meanVarTailSize) FH_U32(meanVarTailPos) FH_U32(arCurLength)
    FH_U32(aCurLength) FH_F32(rValueBack)
};
struct RmsNormTiling {
    FH_U32(bLength) FH_U32(sLength) FH_U32(hLength) FH_U32(originalHLength) FH_F32(reciprocalOfHLength)
    FH_U32(mainBshLength) FH_U32(mainBsLength) FH_U32(mainBsLengthAlign) FH_U32(loopRound) FH_U32(inputTailPos)
    FH_U32(tailBshLength) FH_U32(tailBsLength)
};
struct UnPadTiling {
    FH_U32(srcHeight) FH_U32(srcWidth) FH_U32(tmpBuffer1BlockNum) FH_U32(tmpBuffer1RowNum) FH_U32(tmpBuffer2Offset)
    FH_U32(widthTiling) FH_U32(widthFractal) FH_U32(widthFractalTail)
};
struct PadTiling {
    FH_U32(srcHeight) FH_U32(srcWidth) FH_U32(srcOriWidth) FH_U32(widthWithoutLastBlock) FH_U32(blocksPerRow)
    FH_U32(heightTiling) FH_U32(heightFractal) FH_U32(heightFractalTail) FH_U32(mainLoopOffset) FH_U32(tailBlockOffset)
    FH_U32(tmpBuffer1BlockNum) FH_U32(tmpBuffer1RowNum) FH_U32(tmpBuffer2Offset) FH_U32(widthTiling)
    FH_U32(widthFractal) FH_U32(widthFractalTail) FH_U32(widthFractalTailAlingned) FH_U32(brcbTiling)
    FH_U32(brcbFractal) FH_U32(brcbFractalTail) FH_U32(maxRepeatTimes) FH_U32(brcbTilingRepeatTimes)
    FH_U32(brcbTilingRepeatTimesTail) FH_U32(brcbFractalTailRepeatTimes) FH_U32(brcbFractalTailRepeatTimesTail)
    FH_U32(reserved)
};
struct TopkTiling {
    FH_S32(tmpLocalSize) FH_S32(allDataSize) FH_S32(innerDataSize) FH_U32(sortRepeat) FH_S32(mrgSortRepeat)
    FH_S32(kAlignFourBytes) FH_S32(kAlignTwoBytes) FH_S32(maskOffset) FH_S32(maskVreducev2FourBytes)
    FH_S32(maskVreducev2TwoBytes) FH_S32(mrgSortSrc1offset) FH_S32(mrgSortSrc2offset) FH_S32(mrgSortSrc3offset)
    FH_S32(mrgSortTwoQueueSrc1Offset) FH_S32(mrgFourQueueTailPara1) FH_S32(mrgFourQueueTailPara2) FH_S32(srcIndexOffset)
    FH_U32(copyUbToUbBlockCount) FH_S32(topkMrgSrc1MaskSizeOffset) FH_S32(topkNSmallSrcIndexOffset)
    FH_U32(vreduceValMask0) FH_U32(vreduceValMask1) FH_U32(vreduceIdxMask0) FH_U32(vreduceIdxMask1)
    FH_U16(vreducehalfValMask0) FH_U16(vreducehalfValMask1) FH_U16(vreducehalfValMask2) FH_U16(vreducehalfValMask3)
    FH_U16(vreducehalfValMask4) FH_U16(vreducehalfValMask5) FH_U16(vreducehalfValMask6) FH_U16(vreducehalfValMask7)
};
struct ConfusionTransposeTiling {
    FH_U32(param0) FH_U32(param1) FH_U32(param2) FH_U32(param3) FH_U32(param4) FH_U32(param5) FH_U32(param6)
    FH_U32(param7) FH_U32(param8) FH_U32(param9) FH_U32(param10) FH_U32(param11) FH_U32(param12) FH_U32(param13)
    FH_U32(param14) FH_U32(param15) FH_U32(param16) FH_U32(param17)
};
// clang-format on

}  // namespace foothill::tilings

namespace foothill::high_level {

/// All rows at once.
template <typename Tiling>
constexpr Tiling SoftmaxTilingOf(uint32_t rows, uint32_t columns, uint32_t statisticsPerRow) {
    const uint32_t size = rows * columns;
    const uint32_t statistics = rows * statisticsPerRow;
    return {rows, columns,          size,       rows, statisticsPerRow, statistics, rows, columns, size,
            rows, statisticsPerRow, statistics, 1};
}

}  // namespace foothill::high_level

#undef FOOTHILL_LAYER_NORM_FIELDS
#undef FOOTHILL_SOFTMAX_FIELDS
#undef FH_F32
#undef FH_U16
#undef FH_S32
#undef FH_U32
#undef FOOTHILL_FIELD

// The vendor's three places for them.
using namespace foothill::tilings;
namespace AscendC {
using namespace foothill::tilings;
namespace tiling {
using namespace foothill::tilings;
}
}  // namespace AscendC
