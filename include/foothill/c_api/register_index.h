// Registers of consecutive numbers.
#pragma once

#include "foothill/c_api/register_types.h"
#include "foothill/reg/arithmetic.h"

#define FOOTHILL_ARANGE(name, DESCENDING)                                                          \
    template <typename T>                                                                          \
    FOOTHILL_INLINE void name(foothill::c_api::Vector<T>& dst, foothill::c_api::Scalar<T> value) { \
        FOOTHILL_REQUIRE_LANES(#name, T, int8_t, int16_t, half, int32_t, float);                   \
        foothill::reg::Arange<DESCENDING>(dst, value);                                             \
    }                                                                                              \
    template <typename T>                                                                          \
    FOOTHILL_INLINE foothill::c_api::Vector<T> name(T value) {                                     \
        foothill::c_api::Vector<T> dst;                                                            \
        name(dst, value);                                                                          \
        return dst;                                                                                \
    }
/// Lane i gets value + i. Integers wrap.
FOOTHILL_ARANGE(asc_arange, false)
/// The same in reverse: the last lane gets `value`.
FOOTHILL_ARANGE(asc_arange_descend, true)
#undef FOOTHILL_ARANGE
