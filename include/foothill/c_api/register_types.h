// The C API's registers, and the calls that make masks.
#pragma once

#include "foothill/reg/register.h"

using vector_int8_t = foothill::reg::Register<int8_t>;
using vector_uint8_t = foothill::reg::Register<uint8_t>;
using vector_int16_t = foothill::reg::Register<int16_t>;
using vector_uint16_t = foothill::reg::Register<uint16_t>;
using vector_half = foothill::reg::Register<half>;
using vector_bfloat16_t = foothill::reg::Register<bfloat16_t>;
using vector_int32_t = foothill::reg::Register<int32_t>;
using vector_uint32_t = foothill::reg::Register<uint32_t>;
using vector_float = foothill::reg::Register<float>;
using vector_int64_t = foothill::reg::Register<int64_t>;
using vector_uint64_t = foothill::reg::Register<uint64_t>;
using vector_bool = foothill::reg::Mask;
using addr_reg = foothill::reg::AddressRegister;

#define FOOTHILL_LACKS(name) \
    struct __attribute__((unavailable("Foothill does not support 4-bit elements and 8-bit floats"))) name {};
FOOTHILL_LACKS(vector_int4x2_t)
FOOTHILL_LACKS(vector_fp4x2_e2m1_t)
FOOTHILL_LACKS(vector_fp4x2_e1m2_t)
FOOTHILL_LACKS(vector_hifloat8_t)
FOOTHILL_LACKS(vector_fp8_e4m3fn_t)
FOOTHILL_LACKS(vector_fp8_e5m2_t)
FOOTHILL_LACKS(vector_fp8_e8m0_t)
#undef FOOTHILL_LACKS

namespace foothill::c_api {

template <typename T>
using Vector = reg::Register<T>;
/// A scalar argument, which converts to the register's type.
template <typename T>
using Scalar = typename Vector<T>::Element;

}  // namespace foothill::c_api

#define FOOTHILL_PATTERN(NAME) constexpr auto PAT_##NAME = foothill::reg::Pattern::NAME;
FOOTHILL_PATTERN(ALL)
FOOTHILL_PATTERN(VL1)
FOOTHILL_PATTERN(VL2)
FOOTHILL_PATTERN(VL3)
FOOTHILL_PATTERN(VL4)
FOOTHILL_PATTERN(VL8)
FOOTHILL_PATTERN(VL16)
FOOTHILL_PATTERN(VL32)
FOOTHILL_PATTERN(VL64)
FOOTHILL_PATTERN(VL128)
FOOTHILL_PATTERN(M3)
FOOTHILL_PATTERN(M4)
FOOTHILL_PATTERN(H)
FOOTHILL_PATTERN(Q)
FOOTHILL_PATTERN(ALLF)
#undef FOOTHILL_PATTERN

#define FOOTHILL_MASKS(BITS)                                                                                      \
    template <typename Call = void>                                                                               \
    FOOTHILL_INLINE vector_bool asc_create_mask_b##BITS(foothill::reg::Pattern pattern) {                         \
        FOOTHILL_REQUIRE_REGISTERS("asc_create_mask_b" #BITS, Call);                                              \
        return foothill::reg::PatternMask<(BITS) / 8>(pattern);                                                   \
    }                                                                                                             \
    template <typename Call = void>                                                                               \
    FOOTHILL_INLINE vector_bool asc_update_mask_b##BITS(uint32_t& remaining) {                                    \
        FOOTHILL_REQUIRE_REGISTERS("asc_update_mask_b" #BITS, Call);                                              \
        return foothill::reg::TakeLanes<(BITS) / 8>(remaining);                                                   \
    }                                                                                                             \
    template <typename... Strides>                                                                                \
    FOOTHILL_INLINE addr_reg asc_update_addr_reg_b##BITS(Strides...) {                                            \
        FOOTHILL_REQUIRE_REGISTERS("asc_update_addr_reg_b" #BITS, void(Strides...));                              \
        foothillUnsupported("asc_update_addr_reg_b" #BITS ", which follows the enclosing loops; pass an offset"); \
    }
FOOTHILL_MASKS(8)
FOOTHILL_MASKS(16)
FOOTHILL_MASKS(32)
#undef FOOTHILL_MASKS
