// dav-2201's conversions, under their names in the C API and among the compiler's built-in functions.
#pragma once

// X(C name, built-in name, destination, source, rounding)
#define FOOTHILL_UB_CAST_FIVE(X, name, builtin, Dst, Src) \
    X(name##_rn, builtin##r, Dst, Src, NEAREST_EVEN)      \
    X(name##_rna, builtin##a, Dst, Src, NEAREST_AWAY)     \
    X(name##_rd, builtin##f, Dst, Src, FLOOR)             \
    X(name##_ru, builtin##c, Dst, Src, CEIL)              \
    X(name##_rz, builtin##z, Dst, Src, TRUNCATE)

#define FOOTHILL_UB_CAST_SIX(X, name, builtin, Dst, Src) \
    X(name, builtin, Dst, Src, NEAREST_EVEN)             \
    FOOTHILL_UB_CAST_FIVE(X, name, builtin, Dst, Src)

#define FOOTHILL_UB_CASTS(X)                                                          \
    FOOTHILL_UB_CAST_SIX(X, asc_float2half, vconv_f322f16, half, float)               \
    X(asc_float2half_ro, vconv_f322f16o, half, float, ODD)                            \
    FOOTHILL_UB_CAST_FIVE(X, asc_float2bfloat16, vconv_f322bf16, bfloat16_t, float)   \
    FOOTHILL_UB_CAST_FIVE(X, asc_float2float, vconv_f322f32, float, float)            \
    FOOTHILL_UB_CAST_FIVE(X, asc_float2int16, vconv_f322s16, int16_t, float)          \
    FOOTHILL_UB_CAST_FIVE(X, asc_float2int32, vconv_f322s32, int32_t, float)          \
    FOOTHILL_UB_CAST_FIVE(X, asc_float2int64, vconv_f322s64, int64_t, float)          \
    X(asc_half2float, vconv_f162f32, float, half, NEAREST_EVEN)                       \
    FOOTHILL_UB_CAST_SIX(X, asc_half2int4, vconv_f162s4, int4b_t, half)               \
    FOOTHILL_UB_CAST_SIX(X, asc_half2int8, vconv_f162s8, int8_t, half)                \
    FOOTHILL_UB_CAST_SIX(X, asc_half2uint8, vconv_f162u8, uint8_t, half)              \
    FOOTHILL_UB_CAST_FIVE(X, asc_half2int16, vconv_f162s16, int16_t, half)            \
    FOOTHILL_UB_CAST_FIVE(X, asc_half2int32, vconv_f162s32, int32_t, half)            \
    X(asc_bfloat162float, vconv_bf162f32, float, bfloat16_t, NEAREST_EVEN)            \
    FOOTHILL_UB_CAST_FIVE(X, asc_bfloat162int32, vconv_bf162s32, int32_t, bfloat16_t) \
    X(asc_int42half, vconv_s42f16, half, int4b_t, NEAREST_EVEN)                       \
    X(asc_int82half, vconv_s82f16, half, int8_t, NEAREST_EVEN)                        \
    X(asc_uint82half, vconv_u82f16, half, uint8_t, NEAREST_EVEN)                      \
    FOOTHILL_UB_CAST_SIX(X, asc_int162half, vconv_s162f16, half, int16_t)             \
    X(asc_int162float, vconv_s162f32, float, int16_t, NEAREST_EVEN)                   \
    FOOTHILL_UB_CAST_SIX(X, asc_int322float, vconv_s322f32, float, int32_t)           \
    X(asc_int322int16, vconv_s322s16, int16_t, int32_t, NEAREST_EVEN)                 \
    X(asc_int322int64, vconv_s322s64, int64_t, int32_t, NEAREST_EVEN)                 \
    X(asc_deq_int322half, vconv_deq, half, int32_t, NEAREST_EVEN)                     \
    FOOTHILL_UB_CAST_FIVE(X, asc_int642float, vconv_s642f32, float, int64_t)          \
    X(asc_int642int32, vconv_s642s32, int32_t, int64_t, NEAREST_EVEN)

/// The form with repeats and strides, which both spellings have.
#define FOOTHILL_UB_CAST_REPEATS(name, Dst, Src, MODE)                                                        \
    FOOTHILL_INLINE void name(Dst* dst, const Src* src, uint8_t repeat, uint16_t dstBlock, uint16_t srcBlock, \
                              uint16_t dstRepeat, uint16_t srcRepeat) {                                       \
        foothill::c_api::Unary(foothill::isa::Op::CAST, dst, src, foothillCore->deqScale,                     \
                               foothill::c_api::Repeats(repeat), {dstBlock, srcBlock, dstRepeat, srcRepeat},  \
                               foothill::isa::Rounding::MODE);                                                \
    }
