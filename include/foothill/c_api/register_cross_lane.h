// The C API's operations in which lanes meet or move.
#pragma once

#include "foothill/c_api/register_types.h"
#include "foothill/reg/cross_lane.h"

#define FOOTHILL_C_REDUCE(name, REDUCTION, GROUPS)                                                                \
    template <typename Result, typename T>                                                                        \
    FOOTHILL_INLINE void name(foothill::c_api::Vector<Result>& dst, FOOTHILL_C_IN src, const vector_bool& mask) { \
        using namespace foothill::reg;                                                                            \
        FOOTHILL_REQUIRE_TYPE(#name, T, int16_t, uint16_t, half, FOOTHILL_B32);                                   \
        Reduce<Reduction::REDUCTION, Register<T>::LANES / GROUPS>(dst, src, mask);                                \
    }
FOOTHILL_C_REDUCE(asc_reduce_sum, SUM, 1)
FOOTHILL_C_REDUCE(asc_reduce_max, MAX, 1)
FOOTHILL_C_REDUCE(asc_reduce_min, MIN, 1)
FOOTHILL_C_REDUCE(asc_reduce_sum_datablock, SUM, foothill::isa::REPEAT_BLOCKS)
FOOTHILL_C_REDUCE(asc_reduce_max_datablock, MAX, foothill::isa::REPEAT_BLOCKS)
FOOTHILL_C_REDUCE(asc_reduce_min_datablock, MIN, foothill::isa::REPEAT_BLOCKS)
#undef FOOTHILL_C_REDUCE

FOOTHILL_C_ONE_SOURCE(asc_pair_reduce_sum, (Reduce<Reduction::SUM, 2>(dst, src, mask)), half, float)
FOOTHILL_C_ONE_SOURCE(asc_squeeze, Squeeze(dst, src, mask), FOOTHILL_FLOAT8, FOOTHILL_C_UP_TO_32)
FOOTHILL_C_ONE_SOURCE(asc_squeeze_with_status, SqueezeAndCount(dst, src, mask), FOOTHILL_FLOAT8, FOOTHILL_C_UP_TO_32)
FOOTHILL_C_ALSO_NAMED(asc_squeeze_v2, asc_squeeze_with_status)

inline void asc_clear_ar_spr() { foothill::reg::ClearSqueezeCount(); }
inline int64_t asc_get_squeeze_status() { return foothillCore->squeezedBytes; }

template <typename T>
FOOTHILL_INLINE void asc_unsqueeze(FOOTHILL_C_OUT dst, const vector_bool& mask) {
    FOOTHILL_REQUIRE_TYPE("asc_unsqueeze", T, FOOTHILL_B8, int16_t, uint16_t, int32_t, uint32_t);
    foothill::reg::Unsqueeze(dst, mask);
}

#define FOOTHILL_C_INTERLEAVE_MASKS(name, UNDO, BITS)                                         \
    inline void name##_b##BITS(vector_bool& dst0, vector_bool& dst1, const vector_bool& src0, \
                               const vector_bool& src1) {                                     \
        foothill::reg::InterleaveMasks<UNDO, (BITS) / 8>(dst0, dst1, src0, src1);             \
    }
#define FOOTHILL_C_INTERLEAVE(name, UNDO)                                                                         \
    template <typename T>                                                                                         \
    FOOTHILL_INLINE void name(FOOTHILL_C_OUT dst0, FOOTHILL_C_OUT dst1, FOOTHILL_C_IN src0, FOOTHILL_C_IN src1) { \
        FOOTHILL_REQUIRE_TYPE(#name, T, FOOTHILL_FLOAT8, FOOTHILL_C_UP_TO_32);                                    \
        foothill::reg::Interleave<UNDO>(dst0, dst1, src0, src1);                                                  \
    }                                                                                                             \
    FOOTHILL_C_INTERLEAVE_MASKS(name, UNDO, 8)                                                                    \
    FOOTHILL_C_INTERLEAVE_MASKS(name, UNDO, 16)                                                                   \
    FOOTHILL_C_INTERLEAVE_MASKS(name, UNDO, 32)
FOOTHILL_C_INTERLEAVE(asc_intlv, false)
FOOTHILL_C_INTERLEAVE(asc_deintlv, true)
#undef FOOTHILL_C_INTERLEAVE
#undef FOOTHILL_C_INTERLEAVE_MASKS

#define FOOTHILL_C_PACK(name, HIGH, ...)                                                                             \
    template <typename T>                                                                                            \
    FOOTHILL_INLINE void name(foothill::c_api::Vector<foothill::reg::Word<sizeof(T) / 2>>& dst, FOOTHILL_C_IN src) { \
        FOOTHILL_REQUIRE_TYPE(#name, T, __VA_ARGS__);                                                                \
        foothill::reg::Pack<HIGH>(dst, src);                                                                         \
    }                                                                                                                \
    inline void name(vector_bool& dst, const vector_bool& src) { foothill::reg::PackMask<HIGH>(dst, src); }
FOOTHILL_C_PACK(asc_pack_to_low, false, uint16_t, uint32_t)
FOOTHILL_C_PACK(asc_pack_to_high, true, uint16_t, uint32_t)
FOOTHILL_C_PACK(asc_pack, false, int16_t, uint16_t, int32_t, uint32_t)
FOOTHILL_C_PACK(asc_pack_v2, true, int16_t, uint16_t, int32_t, uint32_t)
#undef FOOTHILL_C_PACK

#define FOOTHILL_C_UNPACK(name, HIGH)                                                    \
    template <typename Result, typename T>                                               \
    FOOTHILL_INLINE void name(foothill::c_api::Vector<Result>& dst, FOOTHILL_C_IN src) { \
        FOOTHILL_REQUIRE_TYPE(#name, T, FOOTHILL_B8, int16_t, uint16_t);                 \
        foothill::reg::Unpack<HIGH>(dst, src);                                           \
    }                                                                                    \
    inline void name(vector_bool& dst, const vector_bool& src) { foothill::reg::UnpackMask<HIGH>(dst, src); }
FOOTHILL_C_UNPACK(asc_unpack_lower, false)
FOOTHILL_C_UNPACK(asc_unpack_upper, true)
#undef FOOTHILL_C_UNPACK

#define FOOTHILL_C_HISTOGRAM(name, HIGH, CUMULATIVE)                                             \
    inline void name(vector_uint16_t& dst, const vector_uint8_t& src, const vector_bool& mask) { \
        foothill::reg::Histogram<HIGH, CUMULATIVE>(dst, src, mask);                              \
    }
FOOTHILL_C_HISTOGRAM(asc_frequency_histogram_bin0, false, false)
FOOTHILL_C_HISTOGRAM(asc_frequency_histogram_bin1, true, false)
FOOTHILL_C_HISTOGRAM(asc_cumulative_histogram_bin0, false, true)
FOOTHILL_C_HISTOGRAM(asc_cumulative_histogram_bin1, true, true)
#undef FOOTHILL_C_HISTOGRAM

template <typename T>
FOOTHILL_INLINE void asc_copy(vector_bool& dst, FOOTHILL_C_IN src, int16_t part) {
    FOOTHILL_REQUIRE_TYPE("asc_copy to a mask", T, uint16_t, uint32_t);
    foothill::reg::MaskFromBits(dst, src, part);
}

template <typename T>
FOOTHILL_INLINE void asc_gather(FOOTHILL_C_OUT dst, FOOTHILL_C_IN src,
                                const foothill::c_api::Vector<foothill::reg::Word<sizeof(T)>>& index) {
    FOOTHILL_REQUIRE_TYPE("asc_gather", T, FOOTHILL_FLOAT8, FOOTHILL_C_UP_TO_32);
    foothill::reg::Permute(dst, src, index);
}
