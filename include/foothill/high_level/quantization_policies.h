// dav-3510's calls that quantise and dequantise by a policy: a factor for the tensor, or for each channel, row or
// group.
#pragma once

#include "foothill/high_level/quantization.h"

#if __NPU_ARCH__ == 3510
namespace AscendC {

#define FOOTHILL_POLICY(Name)                                                         \
    enum class Name##Policy : int32_t{PER_TENSOR, PER_CHANNEL, PER_TOKEN, PER_GROUP}; \
    struct Name##Params {                                                             \
        uint32_t m;                                                                   \
        uint32_t n;                                                                   \
        uint32_t groupSize = 0;                                                       \
    };
FOOTHILL_POLICY(Quantize)
FOOTHILL_POLICY(Dequantize)
FOOTHILL_POLICY(AntiQuantize)
#undef FOOTHILL_POLICY

#define FOOTHILL_OLDER_POLICY(Name)                                                            \
    enum class Name##Policy : int32_t{PER_TENSOR, PER_CHANNEL,           PER_TOKEN,            \
                                      PER_GROUP,  PER_CHANNEL_PER_GROUP, PER_TOKEN_PER_GROUP}; \
    struct Name##Param {                                                                       \
        uint32_t m;                                                                            \
        uint32_t n;                                                                            \
        uint32_t calCount;                                                                     \
        uint32_t groupSize = 0;                                                                \
    };
FOOTHILL_OLDER_POLICY(AscendQuant)
FOOTHILL_OLDER_POLICY(AscendDeQuant)
FOOTHILL_OLDER_POLICY(AscendAntiQuant)
#undef FOOTHILL_OLDER_POLICY

struct QuantizeConfig {
    QuantizePolicy policy;
    bool hasOffset;
    RoundMode roundMode = RoundMode::CAST_RINT;
    int32_t kDim = 1;
};
struct DequantizeConfig {
    DequantizePolicy policy;
    bool hasOffset = false;
    int32_t kDim = 1;
};
struct AntiQuantizeConfig {
    AntiQuantizePolicy policy;
    bool hasOffset;
    int32_t kDim = 1;
};
struct AscendDeQuantConfig {
    bool hasOffset;
    int32_t kDim = 1;
};
struct AscendAntiQuantConfig {
    bool hasOffset;
    bool isTranspose;
    int32_t kDim = 1;
};

}  // namespace AscendC

namespace foothill::high_level {

enum class Direction : uint8_t { QUANTIZE, DEQUANTIZE, ANTIQUANTIZE };

template <Direction DIRECTION, auto POLICY, bool HAS_OFFSET, typename Dst, typename Src, typename Scale,
          typename Offset>
FOOTHILL_INLINE void QuantizeByPolicy(const Call& call, const AscendC::LocalTensor<Dst>& dst,
                                      const AscendC::LocalTensor<Src>& src, const Scale& scale,
                                      [[maybe_unused]] const Offset& offset, Rows rows, uint32_t groupSize,
                                      bool groupsInRows, AscendC::RoundMode mode = AscendC::RoundMode::CAST_RINT) {
    using Policy = decltype(POLICY);
    using Wide = std::conditional_t<DIRECTION == Direction::QUANTIZE, Src, Dst>;
    using Narrow = std::conditional_t<DIRECTION == Direction::QUANTIZE, Dst, Src>;
    FOOTHILL_REQUIRE_TYPE("The unquantised side", Wide, half, bfloat16_t, float);
    if constexpr (DIRECTION == Direction::DEQUANTIZE) {
        FOOTHILL_REQUIRE_TYPE("A dequantization", Narrow, int32_t, float);
    } else {
        FOOTHILL_REQUIRE_TYPE("The quantised side", Narrow, int8_t, fp8_e4m3fn_t, fp8_e5m2_t, hifloat8_t,
                              FOOTHILL_FLOAT4);
    }
    static_assert(POLICY <= Policy::PER_GROUP, "this policy is reserved");
    static_assert(IS_TENSOR<Scale> == (POLICY != Policy::PER_TENSOR),
                  "the scale is a scalar for PER_TENSOR, and otherwise a tensor");

    Quantization operands{ArrayOf(dst), ArrayOf(src), FactorOf(scale), {}, rows};
    if constexpr (HAS_OFFSET && DIRECTION != Direction::DEQUANTIZE && kernel::BITS_OF<Narrow> != 4) {
        operands.offset = FactorOf(offset);
    }
    if constexpr (POLICY == Policy::PER_TOKEN) {
        operands.groupRows = 1;
        operands.groupColumns = Quantization::ALL;
    } else if constexpr (POLICY == Policy::PER_GROUP) {
        operands.groupRows = groupsInRows ? 1 : groupSize;
        operands.groupColumns = groupsInRows ? groupSize : 1;
    }
    operands.offsetFirst = DIRECTION == Direction::ANTIQUANTIZE;
    operands.dstStride = DIRECTION == Direction::DEQUANTIZE ? Padded<Dst>(rows.stride) : 0;
    operands.rounding =
        static_cast<isa::Rounding>(mode == AscendC::RoundMode::CAST_NONE ? 0 : static_cast<int>(mode) - 1);
    foothillQuantization(call, operands);
}

}  // namespace foothill::high_level

namespace AscendC {

// clang-format off
#define FOOTHILL_DST_SRC FOOTHILL_OF(DstT) dst, FOOTHILL_OF(SrcT) src
#define FOOTHILL_FACTORS const ScaleT& scale, const OffsetT& offset
#define FOOTHILL_BY_CONFIG(Name, DIRECTION, BEFORE, AFTER, MODE)                                                      \
    FOOTHILL_CALL(Name, (const Name##Config& config, typename DstT, typename SrcT, typename ScaleT, typename OffsetT), \
        BEFORE, AFTER,                                                                                                \
        QuantizeByPolicy<Direction::DIRECTION, config.policy, config.hasOffset>(                                      \
            call, dst, src, scale, offset, {params.m, params.n, params.n}, params.groupSize, config.kDim == 1, MODE))
FOOTHILL_BY_CONFIG(Quantize, QUANTIZE, (FOOTHILL_DST_SRC), (FOOTHILL_FACTORS, const QuantizeParams& params),
    config.roundMode)
FOOTHILL_BY_CONFIG(Dequantize, DEQUANTIZE, (FOOTHILL_DST_SRC, FOOTHILL_FACTORS), (const DequantizeParams& params),
    RoundMode::CAST_RINT)
FOOTHILL_BY_CONFIG(AntiQuantize, ANTIQUANTIZE, (FOOTHILL_DST_SRC, FOOTHILL_FACTORS), (const AntiQuantizeParams& params),
    RoundMode::CAST_RINT)

#define FOOTHILL_BY_POLICY(Name, DIRECTION, TEMPLATE, BEFORE, AFTER, ...)                                    \
    FOOTHILL_CALL(Name, TEMPLATE, BEFORE, AFTER,                                                             \
        QuantizeByPolicy<Direction::DIRECTION, policy, config.hasOffset>(                                    \
            call, dst, src, scale, offset, RowsOfLength(para.calCount, para.n), para.groupSize, __VA_ARGS__))
#define FOOTHILL_THREE_TYPES typename DstT, typename SrcT, typename ScaleT
#define FOOTHILL_QUANT_BY_POLICY(Offset)                                                                               \
    FOOTHILL_BY_POLICY(AscendQuant, QUANTIZE,                                                                          \
        (FOOTHILL_THREE_TYPES, bool isReuseSource = false, const AscendQuantConfig& config, const AscendQuantPolicy& policy), \
        (FOOTHILL_DST_SRC), (FOOTHILL_OF(ScaleT) scale, Offset offset, const AscendQuantParam& para), config.kDim == 1, \
        config.roundMode)
FOOTHILL_QUANT_BY_POLICY(FOOTHILL_OF(ScaleT))
FOOTHILL_QUANT_BY_POLICY(const ScaleT)
FOOTHILL_BY_POLICY(AscendDequant, DEQUANTIZE,
    (FOOTHILL_THREE_TYPES, const AscendDeQuantConfig& config, const AscendDeQuantPolicy& policy),
    (FOOTHILL_DST_SRC, FOOTHILL_OF(ScaleT) scale, FOOTHILL_OF(ScaleT) offset), (const AscendDeQuantParam& para),
    config.kDim == 1)
FOOTHILL_BY_POLICY(AscendAntiQuant, ANTIQUANTIZE,
    (FOOTHILL_THREE_TYPES, const AscendAntiQuantConfig& config, const AscendAntiQuantPolicy& policy),
    (FOOTHILL_DST_SRC, FOOTHILL_OF(ScaleT) scale, FOOTHILL_OF(ScaleT) offset), (const AscendAntiQuantParam& para),
    (config.kDim == 1) != config.isTranspose)
// clang-format on
#undef FOOTHILL_QUANT_BY_POLICY
#undef FOOTHILL_THREE_TYPES
#undef FOOTHILL_BY_POLICY
#undef FOOTHILL_BY_CONFIG
#undef FOOTHILL_FACTORS
#undef FOOTHILL_DST_SRC

}  // namespace AscendC
#endif
