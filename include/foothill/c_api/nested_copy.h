// dav-3510's loops around a copy, and its copy along up to five axes. Both take their settings from the core.
#pragma once

#include "foothill/c_api/copy.h"

namespace foothill::c_api {

inline isa::CopyNest& NestOf(Route route) { return foothillCore->copyNests[static_cast<size_t>(route)]; }

FOOTHILL_INLINE void SetLoopSizes(Route route, uint64_t inner, uint64_t outer) {
    if ((inner | outer) >> 21 != 0) {
        foothillTrap("a copy's loop takes fewer than 2^21 turns");
    }
    NestOf(route).active = inner != 1 || outer != 1;
    NestOf(route).counts[0] = static_cast<uint32_t>(inner);
    NestOf(route).counts[1] = static_cast<uint32_t>(outer);
}

}  // namespace foothill::c_api

// Loop 1 is the inner one. Strides count bytes, from start to start.
#define FOOTHILL_C_LOOP(name, ROUTE, LOOP)                                                     \
    inline void name##LOOP##_stride(uint64_t srcStride, uint64_t dstStride) {                  \
        foothill::c_api::NestOf(foothill::isa::Route::ROUTE).srcStrides[(LOOP)-1] = srcStride; \
        foothill::c_api::NestOf(foothill::isa::Route::ROUTE).dstStrides[(LOOP)-1] = dstStride; \
    }
#define FOOTHILL_C_LOOPS(name, ROUTE)                                             \
    FOOTHILL_INLINE void name##_size(uint64_t inner, uint64_t outer) {            \
        foothill::c_api::SetLoopSizes(foothill::isa::Route::ROUTE, inner, outer); \
    }                                                                             \
    FOOTHILL_C_LOOP(name, ROUTE, 1)                                               \
    FOOTHILL_C_LOOP(name, ROUTE, 2)
FOOTHILL_C_LOOPS(asc_set_gm2ub_loop, GM_TO_UB)
FOOTHILL_C_LOOPS(asc_set_ub2gm_loop, UB_TO_GM)
#undef FOOTHILL_C_LOOPS
#undef FOOTHILL_C_LOOP

// Axis 0 is the fastest. Strides count elements.
#define FOOTHILL_C_AXIS(AXIS)                                                                                   \
    FOOTHILL_INLINE void asc_set_ndim_loop##AXIS##_stride(uint64_t dstStride, uint64_t srcStride) {             \
        if (dstStride >> 20 != 0 || srcStride >> 40 != 0) {                                                     \
            foothillTrap("asc_ndim_copy_gm2ub takes strides below 2^20 in UB and below 2^40 in global memory"); \
        }                                                                                                       \
        foothillCore->copyAxes[AXIS].dstStride = static_cast<uint32_t>(dstStride);                              \
        foothillCore->copyAxes[AXIS].srcStride = srcStride;                                                     \
    }
FOOTHILL_C_AXIS(0)
FOOTHILL_C_AXIS(1)
FOOTHILL_C_AXIS(2)
FOOTHILL_C_AXIS(3)
FOOTHILL_C_AXIS(4)
#undef FOOTHILL_C_AXIS

union asc_ndim_pad_count_config {
    uint64_t config = 0;
    __extension__ struct {
        uint8_t loop1_lp_count;
        uint8_t loop1_rp_count;
        uint8_t loop2_lp_count;
        uint8_t loop2_rp_count;
        uint8_t loop3_lp_count;
        uint8_t loop3_rp_count;
        uint8_t loop4_lp_count;
        uint8_t loop4_rp_count;
    };
};

inline void asc_set_ndim_pad_count(const asc_ndim_pad_count_config& counts) {
    for (uint32_t axis = 1; axis < foothill::isa::MAX_COPY_AXES; ++axis) {
        foothillCore->copyAxes[axis].leftPad = counts.config >> (16 * axis - 16) & 0xFF;
        foothillCore->copyAxes[axis].rightPad = counts.config >> (16 * axis - 8) & 0xFF;
    }
}

template <typename T>
inline void asc_set_ndim_pad_value(T value) {
    FOOTHILL_REQUIRE_TYPE("asc_set_ndim_pad_value", T, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32);
    foothillCore->copyAxesPadValue = foothill::kernel::BitsOfValue(value);
}

template <typename T, typename CacheMode>
FOOTHILL_INLINE void asc_ndim_copy_gm2ub(T* dst, const T* src, uint32_t size0, uint32_t size1, uint32_t size2,
                                         uint32_t size3, uint32_t size4, uint8_t leftPadding, uint8_t rightPadding,
                                         bool constantPadding, CacheMode /*mode*/) {
    using namespace foothill;
    FOOTHILL_REQUIRE_TYPE("asc_ndim_copy_gm2ub", T, FOOTHILL_FLOAT4, fp8_e4m3fn_t, fp8_e5m2_t, fp8_e8m0_t, FOOTHILL_B8,
                          FOOTHILL_B16, FOOTHILL_B32);
    isa::StridedCopyInstruction copy{
        sizeof(T), !constantPadding, c_api::InUb(dst), c_api::InGm(src), foothillCore->copyAxesPadValue, {}};
    const uint32_t sizes[] = {size0, size1, size2, size3, size4};
    for (uint32_t axis = 0; axis < isa::MAX_COPY_AXES; ++axis) {
        copy.axes[axis] = foothillCore->copyAxes[axis];
        copy.axes[axis].length = sizes[axis];
    }
    copy.axes[0].leftPad = leftPadding;
    copy.axes[0].rightPad = rightPadding;
    foothillStridedCopy(copy);
}

/// That copy has no cache here to invalidate.
inline void asc_ndim_copy_dci() {}

inline void asc_set_gm2ub_pad(uint32_t bits) { asc_set_copy_pad_val(bits); }
