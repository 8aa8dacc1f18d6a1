// Transposes within the unified buffer.
#pragma once

#include "foothill/kernel/operands.h"

namespace AscendC {

constexpr int32_t NCHW_CONV_ADDR_LIST_SIZE = foothill::isa::TRANSPOSED_BLOCKS;

/// With a single repeat, the chip adds the strides to the addresses before it starts.
struct TransDataTo5HDParams {
    constexpr TransDataTo5HDParams() = default;
    constexpr TransDataTo5HDParams(bool dstHigh, bool srcHigh, uint8_t repeats, uint16_t dstRepeat, uint16_t srcRepeat)
        : dstHighHalf(dstHigh),
          srcHighHalf(srcHigh),
          repeatTimes(repeats),
          dstRepStride(dstRepeat),
          srcRepStride(srcRepeat) {}

    bool dstHighHalf = false;
    bool srcHighHalf = false;
    uint8_t repeatTimes = 1;
    uint16_t dstRepStride = 0;
    uint16_t srcRepStride = 0;
};

enum class TransposeType : uint8_t {
    TRANSPOSE_TYPE_NONE,
    TRANSPOSE_NZ2ND_0213,
    TRANSPOSE_NZ2NZ_0213,
    TRANSPOSE_NZ2NZ_012_WITH_N,
    TRANSPOSE_NZ2ND_012_WITH_N,
    TRANSPOSE_NZ2ND_012_WITHOUT_N,
    TRANSPOSE_NZ2NZ_012_WITHOUT_N,
    TRANSPOSE_ND2ND_ONLY,
    TRANSPOSE_ND_UB_GM,
    TRANSPOSE_GRAD_ND_UB_GM,
    TRANSPOSE_ND2ND_B16,
    TRANSPOSE_NCHW2NHWC,
    TRANSPOSE_NHWC2NCHW,
    TRANSPOSE_ND2ND_021,
    TRANSPOSE_ND2ND_102,
    TRANSPOSE_ND2ND_210,
    TRANSPOSE_ND2NZ_WITH_INTLV,
};

struct TransposeParamsExt {
    constexpr TransposeParamsExt() = default;
    constexpr TransposeParamsExt(uint16_t n, uint16_t c, uint16_t h, uint16_t w, TransposeType type)
        : nSize(n), cSize(c), hSize(h), wSize(w), transposeType(type) {}

    uint16_t nSize = 0;
    uint16_t cSize = 0;
    uint16_t hSize = 0;
    uint16_t wSize = 0;
    TransposeType transposeType = TransposeType::TRANSPOSE_ND2ND_B16;
};

}  // namespace AscendC

namespace foothill::kernel {

/// `dst` and `src` give the address of each of their 16 blocks.
template <typename T, typename Dst, typename Src>
FOOTHILL_INLINE void IssueTranspose(const AscendC::TransDataTo5HDParams& params, Dst dst, Src src) {
    takes::TransDataTo5HD<T>();
    isa::TransposeInstruction transpose;
    transpose.elementBytes = sizeof(T);
    transpose.dstHighHalf = params.dstHighHalf;
    transpose.srcHighHalf = params.srcHighHalf;
    transpose.repeats = params.repeatTimes;
    transpose.dstRepeatStride = params.dstRepStride;
    transpose.srcRepeatStride = params.srcRepStride;
    const uint64_t skip = params.repeatTimes == 1 ? isa::BLOCK_BYTES : 0;
    for (uint32_t block = 0; block < isa::TRANSPOSED_BLOCKS; ++block) {
        transpose.dst[block] = Advance(dst(block), skip * params.dstRepStride);
        transpose.src[block] = Advance(src(block), skip * params.srcRepStride);
    }
    foothillTranspose(transpose);
}

template <typename T>
FOOTHILL_INLINE void TransposeSquare(const AscendC::LocalTensor<T>& dst, const AscendC::LocalTensor<T>& src) {
    const auto blocksOf = [](uint8_t* first) {
        return [first](uint64_t block) { return Advance(first, block * isa::BLOCK_BYTES); };
    };
    IssueTranspose<uint16_t>({}, blocksOf(dst.Address()), blocksOf(src.Address()));
}

}  // namespace foothill::kernel

namespace AscendC {

/// With 32-bit elements, each column of the result takes two of the destination's blocks.
template <typename T>
FOOTHILL_INLINE void TransDataTo5HD(const LocalTensor<T> (&dstList)[NCHW_CONV_ADDR_LIST_SIZE],
                                    const LocalTensor<T> (&srcList)[NCHW_CONV_ADDR_LIST_SIZE],
                                    const TransDataTo5HDParams& nchwconvParams) {
    foothill::kernel::IssueTranspose<T>(
        nchwconvParams, [&](uint32_t block) { return dstList[block].Address(); },
        [&](uint32_t block) { return srcList[block].Address(); });
}

template <typename T>
FOOTHILL_INLINE void TransDataTo5HD(const uint64_t* dstList, const uint64_t* srcList,
                                    const TransDataTo5HDParams& nchwconvParams) {
    using foothill::kernel::UbAddress;
    foothill::kernel::IssueTranspose<T>(
        nchwconvParams, [&](uint32_t block) { return UbAddress(dstList[block]); },
        [&](uint32_t block) { return UbAddress(srcList[block]); });
}

/// The two lists of addresses lie in the unified buffer.
template <typename T>
FOOTHILL_INLINE void TransDataTo5HD(const LocalTensor<uint64_t>& dst, const LocalTensor<uint64_t>& src,
                                    const TransDataTo5HDParams& nchwconvParams) {
    uint64_t dstList[NCHW_CONV_ADDR_LIST_SIZE];
    uint64_t srcList[NCHW_CONV_ADDR_LIST_SIZE];
    for (int32_t block = 0; block < NCHW_CONV_ADDR_LIST_SIZE; ++block) {
        dstList[block] = dst.GetValue(block);
        srcList[block] = src.GetValue(block);
    }
    TransDataTo5HD<T>(dstList, srcList, nchwconvParams);
}

/// One 16 x 16 matrix, perhaps in place.
template <typename T>
FOOTHILL_INLINE void Transpose(const LocalTensor<T>& dst, const LocalTensor<T>& src) {
    FOOTHILL_REQUIRE_TYPE("Transpose", T, half, int16_t, uint16_t);
    foothill::kernel::TransposeSquare(dst, src);
}

template <typename T>
FOOTHILL_INLINE void Transpose(const LocalTensor<T>& dst, const LocalTensor<T>& src,
                               const LocalTensor<uint8_t>& sharedTmpBuffer, const TransposeParamsExt& transposeParams) {
    FOOTHILL_REQUIRE_TYPE("Transpose", T, int8_t, uint8_t, int16_t, uint16_t, half, int32_t, uint32_t, float);
    const TransposeType type = transposeParams.transposeType;
    const uint32_t channels = transposeParams.cSize;
    const uint32_t plane = uint32_t{transposeParams.hSize} * transposeParams.wSize;
    if (type == TransposeType::TRANSPOSE_ND2ND_B16 && std::is_same_v<T, uint16_t>) {
        foothill::kernel::TransposeSquare(dst, src);
    } else if (type == TransposeType::TRANSPOSE_NCHW2NHWC || type == TransposeType::TRANSPOSE_NHWC2NCHW) {
        if (channels > 4095 || plane > 4095 || plane * sizeof(T) % foothill::isa::BLOCK_BYTES != 0) {
            foothillTrap("Transpose takes a cSize and an hSize x wSize of at most 4095, the latter in whole blocks");
        }
        const bool fromPlanes = type == TransposeType::TRANSPOSE_NCHW2NHWC;
        const uint32_t scratchBytes = (fromPlanes ? channels + 2 : 2 * channels + 1) * (sizeof(T) == 1 ? 1024 : 512);
        foothillTransposeMatrices({sizeof(T), transposeParams.nSize, fromPlanes ? channels : plane,
                                   fromPlanes ? plane : channels, dst.Address(), src.Address(),
                                   sharedTmpBuffer.Address(), scratchBytes});
    } else if (type != TransposeType::TRANSPOSE_TYPE_NONE) {
        foothillTrap(
            "Transpose on this chip takes TRANSPOSE_NCHW2NHWC, TRANSPOSE_NHWC2NCHW, or for uint16_t "
            "TRANSPOSE_ND2ND_B16");
    }
}

}  // namespace AscendC
