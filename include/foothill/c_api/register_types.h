// The C API's registers, the calls that make masks and offsets, and the order of accesses.
#pragma once

#include "foothill/reg/unaligned.h"

using vector_int4x2_t = foothill::reg::Register<int4x2_t>;
using vector_fp4x2_e2m1_t = foothill::reg::Register<fp4x2_e2m1_t>;
using vector_fp4x2_e1m2_t = foothill::reg::Register<fp4x2_e1m2_t>;
using vector_hifloat8_t = foothill::reg::Register<hifloat8_t>;
using vector_fp8_e4m3fn_t = foothill::reg::Register<fp8_e4m3fn_t>;
using vector_fp8_e5m2_t = foothill::reg::Register<fp8_e5m2_t>;
using vector_fp8_e8m0_t = foothill::reg::Register<fp8_e8m0_t>;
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
using vector_load_unalign = foothill::reg::UnalignedRegister;
using vector_store_unalign = foothill::reg::UnalignedRegister;
using addr_reg = foothill::reg::AddressRegister;
using iter_reg = addr_reg;

namespace foothill::c_api {

template <typename T>
using Vector = reg::Register<T>;
/// A scalar argument, which converts to the register's type.
template <typename T>
using Scalar = typename Vector<T>::Element;
/// What a pointer to a register's elements points at.
template <typename T>
using Stored = std::conditional_t<std::is_same_v<T, int4x2_t>, int4b_t, T>;

/// The variables of the loops around a call, the innermost first.
struct Loops {
    uint32_t count = 0;
    uint32_t indices[4] = {};
};

/// The last stride belongs to the innermost loop.
template <uint32_t WIDTH, typename... Strides>
FOOTHILL_INLINE addr_reg FollowLoops(const Loops& loops, Strides... strides) {
    constexpr uint32_t COUNT = sizeof...(Strides);
    static_assert(COUNT >= 1 && COUNT <= 4, "asc_update_addr_reg takes one to four strides");
    const uint32_t steps[] = {static_cast<uint32_t>(strides) * WIDTH...};
    addr_reg offset{0, steps[COUNT - 1]};
    for (uint32_t loop = 0; loop < COUNT; ++loop) {
        if (loop >= loops.count && steps[COUNT - 1 - loop] != 0) {
            foothillUnsupported(
                "asc_update_addr_reg with more strides than there are `for` loops around it in its own function, or "
                "in code that foothill-cc did not compile");
        }
        offset.bytes += loops.indices[loop] * steps[COUNT - 1 - loop];
    }
    return offset;
}

}  // namespace foothill::c_api

// foothill-cc puts the loops' variables in place of this word.
#ifndef __FOOTHILL_CC__
#define __foothill_loops__ ::foothill::c_api::Loops()
#endif
#define asc_update_addr_reg_b8(...) ::foothill::c_api::FollowLoops<1>(__foothill_loops__, __VA_ARGS__)
#define asc_update_addr_reg_b16(...) ::foothill::c_api::FollowLoops<2>(__foothill_loops__, __VA_ARGS__)
#define asc_update_addr_reg_b32(...) ::foothill::c_api::FollowLoops<4>(__foothill_loops__, __VA_ARGS__)
#define asc_create_iter_reg_b8 asc_update_addr_reg_b8
#define asc_create_iter_reg_b16 asc_update_addr_reg_b16
#define asc_create_iter_reg_b32 asc_update_addr_reg_b32

#define FOOTHILL_C_PATTERN(NAME) constexpr auto PAT_##NAME = foothill::reg::Pattern::NAME;
FOOTHILL_C_PATTERN(ALL)
FOOTHILL_C_PATTERN(VL1)
FOOTHILL_C_PATTERN(VL2)
FOOTHILL_C_PATTERN(VL3)
FOOTHILL_C_PATTERN(VL4)
FOOTHILL_C_PATTERN(VL8)
FOOTHILL_C_PATTERN(VL16)
FOOTHILL_C_PATTERN(VL32)
FOOTHILL_C_PATTERN(VL64)
FOOTHILL_C_PATTERN(VL128)
FOOTHILL_C_PATTERN(M3)
FOOTHILL_C_PATTERN(M4)
FOOTHILL_C_PATTERN(H)
FOOTHILL_C_PATTERN(Q)
FOOTHILL_C_PATTERN(ALLF)
#undef FOOTHILL_C_PATTERN

#define FOOTHILL_C_MASKS(BITS)                                                            \
    FOOTHILL_INLINE vector_bool asc_create_mask_b##BITS(foothill::reg::Pattern pattern) { \
        return foothill::reg::PatternMask<(BITS) / 8>(pattern);                           \
    }                                                                                     \
    FOOTHILL_INLINE vector_bool asc_update_mask_b##BITS(uint32_t& remaining) {            \
        return foothill::reg::TakeLanes<(BITS) / 8>(remaining);                           \
    }
FOOTHILL_C_MASKS(8)
FOOTHILL_C_MASKS(16)
FOOTHILL_C_MASKS(32)
#undef FOOTHILL_C_MASKS

inline vector_bool asc_get_mask_spr_b16() { return foothill::reg::CoreMask<2>(); }
inline vector_bool asc_get_mask_spr_b32() { return foothill::reg::CoreMask<4>(); }

using MEM_TYPE = foothill::isa::RegisterOrdering;
#define FOOTHILL_C_BARRIER(NAME, BEFORE, AFTER)                                                      \
    constexpr MEM_TYPE NAME{foothill::isa::RegisterStep::BARRIER, foothill::isa::AccessKind::BEFORE, \
                            foothill::isa::AccessKind::AFTER};
FOOTHILL_C_BARRIER(VV_ALL, VEC_ALL, VEC_ALL)
FOOTHILL_C_BARRIER(VST_VLD, VEC_STORE, VEC_LOAD)
FOOTHILL_C_BARRIER(VLD_VST, VEC_LOAD, VEC_STORE)
FOOTHILL_C_BARRIER(VST_VST, VEC_STORE, VEC_STORE)
FOOTHILL_C_BARRIER(VS_ALL, VEC_ALL, SCALAR_ALL)
FOOTHILL_C_BARRIER(VST_LD, VEC_STORE, SCALAR_LOAD)
FOOTHILL_C_BARRIER(VLD_ST, VEC_LOAD, SCALAR_STORE)
FOOTHILL_C_BARRIER(VST_ST, VEC_STORE, SCALAR_STORE)
FOOTHILL_C_BARRIER(SV_ALL, SCALAR_ALL, VEC_ALL)
FOOTHILL_C_BARRIER(ST_VLD, SCALAR_STORE, VEC_LOAD)
FOOTHILL_C_BARRIER(LD_VST, SCALAR_LOAD, VEC_STORE)
FOOTHILL_C_BARRIER(ST_VST, SCALAR_STORE, VEC_STORE)
FOOTHILL_C_BARRIER(SS_ALL, SCALAR_ALL, SCALAR_ALL)
FOOTHILL_C_BARRIER(ST_LD, SCALAR_STORE, SCALAR_LOAD)
FOOTHILL_C_BARRIER(LD_ST, SCALAR_LOAD, SCALAR_STORE)
FOOTHILL_C_BARRIER(ST_ST, SCALAR_STORE, SCALAR_STORE)
#undef FOOTHILL_C_BARRIER

FOOTHILL_INLINE void asc_mem_bar(MEM_TYPE type) { foothill::reg::Order(type); }

// Shorthands for the headers that define the calls.
#define FOOTHILL_C_OUT foothill::c_api::Vector<T>&
#define FOOTHILL_C_IN const foothill::c_api::Vector<T>&
#define FOOTHILL_C_POINTER foothill::c_api::Stored<T>*
#define FOOTHILL_C_UP_TO_32 FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32
#define FOOTHILL_C_MOVABLE FOOTHILL_REG_CODES, FOOTHILL_C_UP_TO_32
#define FOOTHILL_C_ALSO_NAMED(name, call)               \
    template <typename... Operands>                     \
    FOOTHILL_INLINE void name(Operands&&... operands) { \
        call(operands...);                              \
    }
/// `statement` is in terms of dst, src and mask.
#define FOOTHILL_C_ONE_SOURCE(name, statement, ...)                                             \
    template <typename T>                                                                       \
    FOOTHILL_INLINE void name(FOOTHILL_C_OUT dst, FOOTHILL_C_IN src, const vector_bool& mask) { \
        using namespace foothill::reg;                                                          \
        FOOTHILL_REQUIRE_TYPE(#name, T, __VA_ARGS__);                                           \
        statement;                                                                              \
    }
