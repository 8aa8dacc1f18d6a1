// Padding, transposition and changes of format.
#pragma once

#include "foothill/high_level/describe.h"
#include "foothill/kernel/layout.h"
#include "foothill/kernel/transpose.h"
#include "kernel_tiling/kernel_tiling.h"

namespace AscendC {

struct PadParams {
    uint16_t leftPad = 0;
    uint16_t rightPad = 0;
    int32_t padValue = 0;

    constexpr PadParams() = default;
    constexpr PadParams(uint16_t left, uint16_t right, int32_t value)
        : leftPad(left), rightPad(right), padValue(value) {}
};
struct UnPadParams {
    uint16_t leftPad = 0;
    uint16_t rightPad = 0;

    constexpr UnPadParams() = default;
    constexpr UnPadParams(uint16_t left, uint16_t right) : leftPad(left), rightPad(right) {}
};

template <typename T, typename U>
struct TransDataParams {
    T srcLayout;
    U dstLayout;
};

#define FOOTHILL_WORDS int16_t, uint16_t, half, int32_t, uint32_t, float
// clang-format off
/// Rows that are whole blocks already get their padding in place of what follows their original width.
FOOTHILL_CALL(Pad, (typename T), (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src, const PadParams& params),
    (const PadTiling& tiling),
    FOOTHILL_REQUIRE_TYPE("Pad", T, FOOTHILL_WORDS);
    const uint32_t padded = Padded<T>(tiling.srcWidth);
    const Rows rows{tiling.srcHeight, padded == tiling.srcWidth ? tiling.srcOriWidth : tiling.srcWidth, tiling.srcWidth};
    foothillPadding(call, {ArrayOf(dst), ArrayOf(src), rows, padded, params.leftPad, params.rightPad,
                           foothill::kernel::BitsOfValue(static_cast<T>(params.padValue))}))

FOOTHILL_CALL(UnPad, (typename T), (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src, const UnPadParams& params),
    (const UnPadTiling& tiling),
    FOOTHILL_REQUIRE_TYPE("UnPad", T, FOOTHILL_WORDS);
    const uint32_t width = tiling.srcWidth - params.rightPad;
    foothillPadding(call, {ArrayOf(dst), ArrayOf(src), {tiling.srcHeight, width, tiling.srcWidth}, width}))

#define FOOTHILL_TRANSPOSE(Name)                                                                               \
    FOOTHILL_CALL(Name, (typename T), (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src),                                \
        (TransposeType transposeType, const ConfusionTransposeTiling& tiling),                                 \
        FOOTHILL_REQUIRE_TYPE(#Name " with a tiling", T, FOOTHILL_WORDS FOOTHILL_AND_ON_3510(int8_t, uint8_t, bfloat16_t)); \
        foothillRearrangement(call, {static_cast<Rearrangement::Kind>(transposeType), ArrayOf(dst), ArrayOf(src), \
                                     {tiling.param0, tiling.param1, tiling.param2, tiling.param3}}))
FOOTHILL_TRANSPOSE(Transpose)
FOOTHILL_TRANSPOSE(ConfusionTranspose)
// clang-format on
#undef FOOTHILL_TRANSPOSE
#undef FOOTHILL_WORDS

// clang-format off
FOOTHILL_CALL(TransData, (const TransDataConfig& config, typename T, typename U, typename S),
    (FOOTHILL_OF(T) dst, FOOTHILL_OF(T) src), (const TransDataParams<U, S>& params),
    FOOTHILL_REQUIRE_TYPE("TransData", T, int16_t, uint16_t, half, bfloat16_t);
    constexpr bool FROM_PLAIN = config.srcFormat == DataFormat::NCDHW;
    constexpr DataFormat OTHER = FROM_PLAIN ? config.dstFormat : config.srcFormat;
    static_assert((FROM_PLAIN || config.dstFormat == DataFormat::NCDHW) && OTHER >= DataFormat::NDC1HWC0,
                  "TransData goes between NCDHW and either NDC1HWC0 or FRACTAL_Z_3D");
    const auto [n, c, d, h, w] = std::get<FROM_PLAIN ? 0 : 1>(std::tie(params.srcLayout, params.dstLayout)).GetShape();
    using Kind = Rearrangement::Kind;
    constexpr Kind KINDS[2][2] = {{Kind::FROM_NDC1HWC0, Kind::TO_NDC1HWC0}, {Kind::FROM_FRACTAL_Z, Kind::TO_FRACTAL_Z}};
    foothillRearrangement(call, {KINDS[OTHER == DataFormat::FRACTAL_Z_3D][FROM_PLAIN], ArrayOf(dst), ArrayOf(src),
                                 {static_cast<uint32_t>(n), static_cast<uint32_t>(c), static_cast<uint32_t>(d),
                                  static_cast<uint32_t>(h * w)}}))
// clang-format on

}  // namespace AscendC
