// The C API's conversions. A name gives the two types, then the rounding, `_sat`, and which of each group of lanes
// the narrower type uses: the first, or with `_v2` to `_v4` a later one.
#pragma once

#include "foothill/c_api/register_types.h"
#include "foothill/reg/convert.h"

#define FOOTHILL_C_CONVERT(name, To, From, MODE, OVERFLOWS, PART)                                                 \
    FOOTHILL_INLINE void name(vector_##To& dst, const vector_##From& src, const vector_bool& mask) {              \
        foothill::reg::Convert(dst, src, PART, foothill::isa::Rounding::MODE, foothill::isa::Overflow::OVERFLOWS, \
                               mask);                                                                             \
    }
#define FOOTHILL_C_PARTS_1(name, ...) FOOTHILL_C_CONVERT(name, __VA_ARGS__, 0)
#define FOOTHILL_C_PARTS_2(name, ...) \
    FOOTHILL_C_PARTS_1(name, __VA_ARGS__) FOOTHILL_C_CONVERT(name##_v2, __VA_ARGS__, 1)
#define FOOTHILL_C_PARTS_4(name, ...)     \
    FOOTHILL_C_PARTS_2(name, __VA_ARGS__) \
    FOOTHILL_C_CONVERT(name##_v3, __VA_ARGS__, 2) FOOTHILL_C_CONVERT(name##_v4, __VA_ARGS__, 3)
// Without and with a choice of saturation.
#define FOOTHILL_C_PLAIN(name, PARTS, ...) FOOTHILL_C_PARTS_##PARTS(name, __VA_ARGS__, FIXED)
#define FOOTHILL_C_SAT(name, PARTS, ...) \
    FOOTHILL_C_PARTS_##PARTS(name, __VA_ARGS__, KEEP) FOOTHILL_C_PARTS_##PARTS(name##_sat, __VA_ARGS__, SATURATE)
#define FOOTHILL_C_EXACT(FORM, ...) FOOTHILL_C_##FORM(__VA_ARGS__, NEAREST_EVEN)
#define FOOTHILL_C_ROUNDED(FORM, name, ...)                                                                          \
    FOOTHILL_C_##FORM(name##_rn, __VA_ARGS__, NEAREST_EVEN) FOOTHILL_C_##FORM(name##_rna, __VA_ARGS__, NEAREST_AWAY) \
        FOOTHILL_C_##FORM(name##_rd, __VA_ARGS__, FLOOR) FOOTHILL_C_##FORM(name##_ru, __VA_ARGS__, CEIL)             \
            FOOTHILL_C_##FORM(name##_rz, __VA_ARGS__, TRUNCATE)

FOOTHILL_C_EXACT(PLAIN, asc_int4x22int16, 4, int16_t, int4x2_t)
FOOTHILL_C_EXACT(PLAIN, asc_int4x22half, 4, half, int4x2_t)
FOOTHILL_C_EXACT(PLAIN, asc_int4x22bfloat16, 4, bfloat16_t, int4x2_t)
FOOTHILL_C_EXACT(PLAIN, asc_int82int16, 2, int16_t, int8_t)
FOOTHILL_C_EXACT(PLAIN, asc_int82half, 2, half, int8_t)
FOOTHILL_C_EXACT(PLAIN, asc_int82int32, 4, int32_t, int8_t)
FOOTHILL_C_EXACT(PLAIN, asc_uint82uint16, 2, uint16_t, uint8_t)
FOOTHILL_C_EXACT(PLAIN, asc_uint82half, 2, half, uint8_t)
FOOTHILL_C_EXACT(PLAIN, asc_uint82uint32, 4, uint32_t, uint8_t)
FOOTHILL_C_EXACT(PLAIN, asc_e2m1x22bfloat16, 4, bfloat16_t, fp4x2_e2m1_t)
FOOTHILL_C_EXACT(PLAIN, asc_e1m2x22bfloat16, 4, bfloat16_t, fp4x2_e1m2_t)
FOOTHILL_C_EXACT(PLAIN, asc_e4m32float, 4, float, fp8_e4m3fn_t)
FOOTHILL_C_EXACT(PLAIN, asc_e5m22float, 4, float, fp8_e5m2_t)
FOOTHILL_C_EXACT(PLAIN, asc_hif82half, 2, half, hifloat8_t)
FOOTHILL_C_EXACT(PLAIN, asc_hif82float, 4, float, hifloat8_t)

FOOTHILL_C_EXACT(SAT, asc_int162uint8, 2, uint8_t, int16_t)
FOOTHILL_C_ROUNDED(PLAIN, asc_int162half, 1, half, int16_t)
FOOTHILL_C_EXACT(PLAIN, asc_int162int32, 2, int32_t, int16_t)
FOOTHILL_C_EXACT(PLAIN, asc_int162uint32, 2, uint32_t, int16_t)
FOOTHILL_C_EXACT(PLAIN, asc_int162float, 2, float, int16_t)
FOOTHILL_C_EXACT(SAT, asc_uint162uint8, 2, uint8_t, uint16_t)
FOOTHILL_C_EXACT(PLAIN, asc_uint162uint32, 2, uint32_t, uint16_t)

FOOTHILL_C_ROUNDED(SAT, asc_half2int4x2, 4, int4x2_t, half)
FOOTHILL_C_ROUNDED(SAT, asc_half2int8, 2, int8_t, half)
FOOTHILL_C_ROUNDED(SAT, asc_half2uint8, 2, uint8_t, half)
FOOTHILL_C_SAT(asc_half2hif8_rna, 2, hifloat8_t, half, NEAREST_AWAY)
FOOTHILL_C_SAT(asc_half2hif8_rh, 2, hifloat8_t, half, HYBRID)
FOOTHILL_C_ROUNDED(SAT, asc_half2int16, 1, int16_t, half)
FOOTHILL_C_ROUNDED(PLAIN, asc_half2bfloat16, 1, bfloat16_t, half)
FOOTHILL_C_ROUNDED(PLAIN, asc_half2int32, 2, int32_t, half)
FOOTHILL_C_EXACT(PLAIN, asc_half2float, 2, float, half)

FOOTHILL_C_ROUNDED(PLAIN, asc_bfloat162e2m1x2, 4, fp4x2_e2m1_t, bfloat16_t)
FOOTHILL_C_ROUNDED(PLAIN, asc_bfloat162e1m2x2, 4, fp4x2_e1m2_t, bfloat16_t)
FOOTHILL_C_ROUNDED(SAT, asc_bfloat162half, 1, half, bfloat16_t)
FOOTHILL_C_ROUNDED(SAT, asc_bfloat162int32, 2, int32_t, bfloat16_t)
FOOTHILL_C_EXACT(PLAIN, asc_bfloat162float, 2, float, bfloat16_t)

FOOTHILL_C_EXACT(SAT, asc_int322uint8, 4, uint8_t, int32_t)
FOOTHILL_C_EXACT(SAT, asc_int322int16, 2, int16_t, int32_t)
FOOTHILL_C_EXACT(SAT, asc_int322uint16, 2, uint16_t, int32_t)
FOOTHILL_C_ROUNDED(PLAIN, asc_int322float, 1, float, int32_t)
FOOTHILL_C_EXACT(PLAIN, asc_int322int64, 2, int64_t, int32_t)
FOOTHILL_C_EXACT(SAT, asc_uint322uint8, 4, uint8_t, uint32_t)
FOOTHILL_C_EXACT(SAT, asc_uint322int16, 2, int16_t, uint32_t)
FOOTHILL_C_EXACT(SAT, asc_uint322uint16, 2, uint16_t, uint32_t)

FOOTHILL_C_SAT(asc_float2e4m3_rn, 4, fp8_e4m3fn_t, float, NEAREST_EVEN)
FOOTHILL_C_SAT(asc_float2e5m2_rn, 4, fp8_e5m2_t, float, NEAREST_EVEN)
FOOTHILL_C_SAT(asc_float2hif8_rna, 4, hifloat8_t, float, NEAREST_AWAY)
FOOTHILL_C_SAT(asc_float2hif8_rh, 4, hifloat8_t, float, HYBRID)
FOOTHILL_C_ROUNDED(SAT, asc_float2int16, 2, int16_t, float)
FOOTHILL_C_ROUNDED(SAT, asc_float2half, 2, half, float)
FOOTHILL_C_SAT(asc_float2half_ro, 2, half, float, ODD)
FOOTHILL_C_ROUNDED(SAT, asc_float2bfloat16, 2, bfloat16_t, float)
FOOTHILL_C_ROUNDED(SAT, asc_float2int32, 1, int32_t, float)
FOOTHILL_C_ROUNDED(SAT, asc_float2int64, 2, int64_t, float)

FOOTHILL_C_EXACT(SAT, asc_int642int32, 2, int32_t, int64_t)
FOOTHILL_C_ROUNDED(PLAIN, asc_int642float, 2, float, int64_t)

#undef FOOTHILL_C_CONVERT
#undef FOOTHILL_C_PARTS_1
#undef FOOTHILL_C_PARTS_2
#undef FOOTHILL_C_PARTS_4
#undef FOOTHILL_C_PLAIN
#undef FOOTHILL_C_SAT
#undef FOOTHILL_C_EXACT
#undef FOOTHILL_C_ROUNDED

#define FOOTHILL_C_TO_WHOLE(name, MODE)                                                         \
    template <typename T>                                                                       \
    FOOTHILL_INLINE void name(FOOTHILL_C_OUT dst, FOOTHILL_C_IN src, const vector_bool& mask) { \
        FOOTHILL_REQUIRE_TYPE(#name, T, half, bfloat16_t, float);                               \
        foothill::reg::RoundToWhole(dst, src, foothill::isa::Rounding::MODE, mask);             \
    }
FOOTHILL_C_TO_WHOLE(asc_floor, FLOOR)
FOOTHILL_C_TO_WHOLE(asc_ceil, CEIL)
FOOTHILL_C_TO_WHOLE(asc_rint, NEAREST_EVEN)
FOOTHILL_C_TO_WHOLE(asc_round, NEAREST_AWAY)
FOOTHILL_C_TO_WHOLE(asc_trunc, TRUNCATE)
#undef FOOTHILL_C_TO_WHOLE

#define FOOTHILL_C_FUSED(suffix, PART)                                                                  \
    template <typename T>                                                                               \
    FOOTHILL_INLINE void asc_exp_sub##suffix(vector_float& dst, FOOTHILL_C_IN src0, FOOTHILL_C_IN src1, \
                                             const vector_bool& mask) {                                 \
        FOOTHILL_REQUIRE_TYPE("asc_exp_sub", T, half, float);                                           \
        foothill::reg::ExpOfDifference(dst, src0, src1, PART, mask);                                    \
    }                                                                                                   \
    FOOTHILL_INLINE void asc_muls##suffix(vector_half& dst, const vector_float& src, float value,       \
                                          const vector_bool& mask) {                                    \
        foothill::reg::MultiplyToHalf(dst, src, value, PART, mask);                                     \
    }
FOOTHILL_C_FUSED(, 0)
FOOTHILL_C_FUSED(_v2, 1)
#undef FOOTHILL_C_FUSED
