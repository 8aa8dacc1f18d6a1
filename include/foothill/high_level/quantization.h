// The calls that quantise and dequantise with one factor, or one for each channel.
#pragma once

#include "foothill/high_level/describe.h"
#include "foothill/kernel/cast.h"

namespace AscendC {

struct AscendQuantConfig {
    constexpr AscendQuantConfig(uint32_t count, uint32_t offsets, uint32_t scales, uint32_t scratchBytes,
                                bool addsOffset = false, int32_t axis = 1, RoundMode mode = RoundMode::CAST_RINT)
        : calcCount(count),
          offsetCount(offsets),
          scaleCount(scales),
          workLocalSize(scratchBytes),
          hasOffset(addsOffset),
          kDim(axis),
          roundMode(mode) {}
    // NOLINTNEXTLINE(google-explicit-constructor)
    constexpr AscendQuantConfig(bool addsOffset, int32_t axis = 1, RoundMode mode = RoundMode::CAST_RINT)
        : AscendQuantConfig(0, 0, 0, 0, addsOffset, axis, mode) {}

    uint32_t calcCount;
    uint32_t offsetCount;
    uint32_t scaleCount;
    uint32_t workLocalSize;
    bool hasOffset;
    int32_t kDim;
    RoundMode roundMode;
};
inline constexpr AscendQuantConfig ASCEND_QUANT_DEFAULT_CFG{false};

enum class DeQuantMode : uint8_t { DEQUANT_WITH_SINGLE_ROW, DEQUANT_WITH_MULTI_ROW };
/// The first `calCount` elements in each of `m` rows of `n`.
struct DequantParams {
    uint32_t m;
    uint32_t n;
    uint32_t calCount;
};

struct AntiQuantShapeInfo {
    uint32_t offsetHeight = 0;
    uint32_t offsetWidth = 0;
    uint32_t scaleHeight = 0;
    uint32_t scaleWidth = 0;
};

}  // namespace AscendC

namespace foothill::high_level {

/// `count` elements, as rows of `length`.
FOOTHILL_INLINE Rows RowsOfLength(uint32_t count, uint32_t length) {
    if (count != 0 && (length == 0 || count % length != 0)) {
        foothillTrap("a quantization takes a number of elements that is a whole number of rows");
    }
    return {count == 0 ? 0 : count / length, length, length};
}

/// Into bytes, the chip works in half.
template <typename Dst, typename Src>
FOOTHILL_INLINE void QuantizeChannels(const Call& call, const AscendC::LocalTensor<Dst>& dst,
                                      const AscendC::LocalTensor<Src>& src, const Argument& scale,
                                      const Argument& offset, uint32_t channels, uint32_t count) {
    FOOTHILL_REQUIRE_TYPE("AscendQuant", Src, half, float FOOTHILL_AND_ON_3510(bfloat16_t));
    FOOTHILL_REQUIRE_TYPE("AscendQuant's dst", Dst, int8_t FOOTHILL_AND_ON_3510(fp8_e4m3fn_t, fp8_e5m2_t, hifloat8_t));
    Quantization operands{ArrayOf(dst), ArrayOf(src), scale, offset, RowsOfLength(count, channels)};
    operands.inHalves = std::is_same_v<Dst, int8_t> && !std::is_same_v<Src, bfloat16_t>;
    foothillQuantization(call, operands);
}

template <AscendC::DeQuantMode MODE, typename Scale, typename Dst>
FOOTHILL_INLINE void DequantizeChannels(const Call& call, const AscendC::LocalTensor<Dst>& dst,
                                        const AscendC::LocalTensor<int32_t>& src, const Argument& scale,
                                        AscendC::DequantParams shape) {
    static_assert(std::is_same_v<Dst, half>
                      ? std::is_same_v<Scale, uint64_t>
                      : kernel::IS_ONE_OF<Dst, float, bfloat16_t> && kernel::IS_ONE_OF<Scale, float, bfloat16_t>,
                  "AscendDequant gives half by a deqScale of uint64_t, and float or bfloat16_t by one of either");
    const uint32_t length = shape.calCount;
    if (MODE == AscendC::DeQuantMode::DEQUANT_WITH_SINGLE_ROW && shape.m == 1 && length != 0 &&
        length == Padded<Dst>(length) && shape.n % length == 0) {
        shape = {shape.n / length, length, length};
    }
    Quantization operands{ArrayOf(dst), ArrayOf(src), scale, {}, {shape.m, length, shape.n}};
    operands.dstStride = Padded<Dst>(shape.n);
    foothillQuantization(call, operands);
}

/// `src` is [k, n], or transposed [n, k]. The groups lie along k.
template <bool TRANSPOSED, typename Dst, typename Src>
FOOTHILL_INLINE void AntiQuantizeChannels(const Call& call, const AscendC::LocalTensor<Dst>& dst,
                                          const AscendC::LocalTensor<Src>& src, const Argument& scale,
                                          const Argument& offset, uint32_t k, uint32_t groups) {
    FOOTHILL_REQUIRE_TYPE("AscendAntiQuant's dst", Dst, half, bfloat16_t);
    FOOTHILL_REQUIRE_TYPE("AscendAntiQuant", Src, int8_t,
                          int4b_t FOOTHILL_AND_ON_3510(fp8_e4m3fn_t, fp8_e5m2_t, hifloat8_t, FOOTHILL_FLOAT4));
    const uint32_t size = src.GetSize();
    Quantization operands{ArrayOf(dst), ArrayOf(src), scale, offset, {1, size, size}};
    if (scale.kind == Argument::Kind::ARRAY) {
        operands.rows = RowsOfLength(size, TRANSPOSED || k == 0 ? k : size / k);
        const uint32_t groupSize = groups == 0 ? 0 : (k + groups - 1) / groups;
        operands.groupRows = TRANSPOSED ? 1 : groupSize;
        operands.groupColumns = TRANSPOSED ? groupSize : 1;
    }
    operands.offsetFirst = true;
    operands.inHalves = std::is_same_v<Dst, half> && kernel::IS_ONE_OF<Src, int8_t, int4b_t>;
    foothillQuantization(call, operands);
}

/// How many groups lie along k: as `info` says, or the scale's own shape, or else its size.
template <bool TRANSPOSED, typename T>
FOOTHILL_INLINE uint32_t GroupsOf(const AscendC::AntiQuantShapeInfo& info, const AscendC::LocalTensor<T>& scale,
                                  uint32_t k, uint32_t size) {
    if (info.scaleHeight != 0 && info.scaleWidth != 0) {
        return TRANSPOSED ? info.scaleWidth : info.scaleHeight;
    }
    if (const AscendC::ShapeInfo own = scale.GetShapeInfo(); own.shapeDim == 2) {
        return own.shape[TRANSPOSED ? 1 : 0];
    }
    return size == 0 ? 0 : static_cast<uint32_t>(uint64_t{scale.GetSize()} * k / size);
}

}  // namespace foothill::high_level

namespace AscendC {

// clang-format off
#define FOOTHILL_QUANT(TEMPLATE, Dst, AFTER, ...)                                              \
    FOOTHILL_CALL(AscendQuant, TEMPLATE, (FOOTHILL_OF(Dst) dst, FOOTHILL_OF(T) src), AFTER,    \
        QuantizeChannels(call, dst, src, FactorOf(scale), FactorOf(offset), __VA_ARGS__))
#define FOOTHILL_QUANT_FORMS(TEMPLATE, Dst)                                                                            \
    FOOTHILL_QUANT(TEMPLATE, Dst, (float scale, float offset, uint32_t calCount), calCount, calCount)                  \
    FOOTHILL_QUANT(TEMPLATE, Dst, (float scale, float offset), src.GetSize(), src.GetSize())                           \
    FOOTHILL_QUANT(TEMPLATE, Dst, (FOOTHILL_OF(T) scale, const T offset, uint32_t scaleCount, uint32_t calCount),      \
        scaleCount, calCount)                                                                                          \
    FOOTHILL_QUANT(TEMPLATE, Dst, (FOOTHILL_OF(T) scale, const T offset), scale.GetSize(), src.GetSize())              \
    FOOTHILL_QUANT(TEMPLATE, Dst,                                                                                      \
        (FOOTHILL_OF(T) scale, FOOTHILL_OF(T) offset, uint32_t scaleCount, uint32_t /*offsetCount*/, uint32_t calCount), \
        scaleCount, calCount)                                                                                          \
    FOOTHILL_QUANT(TEMPLATE, Dst, (FOOTHILL_OF(T) scale, FOOTHILL_OF(T) offset), scale.GetSize(), src.GetSize())
FOOTHILL_QUANT_FORMS((FOOTHILL_REUSE, const AscendQuantConfig& config = ASCEND_QUANT_DEFAULT_CFG), int8_t)
#if __NPU_ARCH__ == 3510
FOOTHILL_QUANT_FORMS((typename dstT, FOOTHILL_REUSE), dstT)
#endif
#undef FOOTHILL_QUANT_FORMS
#undef FOOTHILL_QUANT

#define FOOTHILL_DEQUANT(Scale, AFTER, ...)                                                                 \
    FOOTHILL_CALL(AscendDequant,                                                                            \
        (typename dstT, typename scaleT, DeQuantMode mode = DeQuantMode::DEQUANT_WITH_SINGLE_ROW),          \
        (FOOTHILL_OF(dstT) dst, FOOTHILL_OF(int32_t) src, Scale deqScale), AFTER,                           \
        DequantizeChannels<mode, scaleT>(call, dst, src, FactorOf(deqScale), __VA_ARGS__))
FOOTHILL_DEQUANT(FOOTHILL_OF(scaleT), (DequantParams params), params)
FOOTHILL_DEQUANT(const scaleT, (DequantParams params), params)
FOOTHILL_DEQUANT(FOOTHILL_OF(scaleT), (uint32_t calCount), {1, src.GetSize(), calCount})
FOOTHILL_DEQUANT(FOOTHILL_OF(scaleT), (::foothill::high_level::End = {}), {1, src.GetSize(), deqScale.GetSize()})
#undef FOOTHILL_DEQUANT

#define FOOTHILL_ANTIQUANT(OFFSET, GROUPS, ...)                                                              \
    FOOTHILL_CALL(AscendAntiQuant, (typename InputDataType, typename T, bool isTranspose),                   \
        (FOOTHILL_OF(T) dst, FOOTHILL_OF(InputDataType) src, __VA_ARGS__),                                   \
        (uint32_t k, [[maybe_unused]] const AntiQuantShapeInfo& info = {}),                                  \
        AntiQuantizeChannels<isTranspose>(call, dst, src, FactorOf(scale), OFFSET, k, GROUPS))
#define FOOTHILL_SCALE_GROUPS GroupsOf<isTranspose>(info, scale, k, src.GetSize())
FOOTHILL_ANTIQUANT(FactorOf(offset), FOOTHILL_SCALE_GROUPS, FOOTHILL_OF(T) offset, FOOTHILL_OF(T) scale)
FOOTHILL_ANTIQUANT(Argument{}, FOOTHILL_SCALE_GROUPS, FOOTHILL_OF(T) scale)
FOOTHILL_ANTIQUANT(FactorOf(offset), 1, const T offset, const T scale)
FOOTHILL_ANTIQUANT(Argument{}, 1, const T scale)
#if __NPU_ARCH__ == 3510
FOOTHILL_ANTIQUANT(Argument{}, (k + 31) / 32, FOOTHILL_OF(fp8_e8m0_t) scale)
#endif
#undef FOOTHILL_SCALE_GROUPS
#undef FOOTHILL_ANTIQUANT
// clang-format on

}  // namespace AscendC
