// Conversions between the element types of registers.
#pragma once

#include "foothill/reg/register.h"

namespace foothill::reg {

template <typename To, typename From>
constexpr bool Converts() {
    using kernel::IS_ONE_OF;
    return (IS_ONE_OF<From, int8_t> && IS_ONE_OF<To, int16_t, half, int32_t>) ||
           (IS_ONE_OF<From, uint8_t> && IS_ONE_OF<To, uint16_t, half, uint32_t>) ||
           (IS_ONE_OF<From, int16_t> && IS_ONE_OF<To, uint8_t, half, int32_t, uint32_t, float>) ||
           (IS_ONE_OF<From, uint16_t> && IS_ONE_OF<To, uint8_t, uint32_t>) ||
           (IS_ONE_OF<From, half> && IS_ONE_OF<To, int8_t, uint8_t, int16_t, bfloat16_t, int32_t, float>) ||
           (IS_ONE_OF<From, bfloat16_t> && IS_ONE_OF<To, half, int32_t, float>) ||
           (IS_ONE_OF<From, int32_t> && IS_ONE_OF<To, uint8_t, int16_t, uint16_t, float, int64_t>) ||
           (IS_ONE_OF<From, uint32_t> && IS_ONE_OF<To, uint8_t, int16_t, uint16_t>) ||
           (IS_ONE_OF<From, float> && IS_ONE_OF<To, int16_t, half, bfloat16_t, int32_t, int64_t>) ||
           (IS_ONE_OF<From, int64_t> && IS_ONE_OF<To, int32_t, float>);
}

template <typename To>
FOOTHILL_INLINE To Saturated(int64_t value) {
    constexpr auto HIGHEST = static_cast<int64_t>(~uint64_t{0} >> (64 - 8 * sizeof(To) + std::is_signed_v<To>));
    constexpr int64_t LOWEST = std::is_signed_v<To> ? -HIGHEST - 1 : 0;
    return static_cast<To>(value < LOWEST ? LOWEST : (value > HIGHEST ? HIGHEST : value));
}

/// The narrower type uses the `PART`th of each group of lanes that is as wide as one of the wider's. The mask chooses
/// lanes of the source. Between equal types, floats round to whole numbers.
template <uint32_t PART, bool SATURATE, typename Dst, typename Src>
inline void Convert(Dst& dst, const Src& src, isa::Rounding rounding, const Mask& mask) {
    using To = typename Dst::Lane;
    using From = typename Src::Lane;
    constexpr uint32_t COUNT = Dst::LANES < Src::LANES ? Dst::LANES : Src::LANES;
    constexpr uint32_t SRC_GROUP = Src::LANES / COUNT;
    constexpr uint32_t DST_GROUP = Dst::LANES / COUNT;
    static_assert(PART < SRC_GROUP * DST_GROUP, "these types leave no room for this RegLayout");
    From in[COUNT];
    To out[COUNT];
    for (uint32_t index = 0; index < COUNT; ++index) {
        in[index] = src.lanes[index * SRC_GROUP + PART % SRC_GROUP];
    }
    // Every conversion takes zero to zero.
    for (uint32_t index = 0; !mask.Covers<Src::STEP>() && index < COUNT; ++index) {
        in[index] = mask.Test((index * SRC_GROUP + PART % SRC_GROUP) * Src::STEP) ? in[index] : From{};
    }
    if constexpr (IS_FLOAT<From> || IS_FLOAT<To>) {
        foothillRegisterCast({kernel::TypeOf<From>(), kernel::TypeOf<To>(), rounding, SATURATE, COUNT, out, in});
    } else {
        for (uint32_t index = 0; index < COUNT; ++index) {
            out[index] = SATURATE || sizeof(To) > sizeof(From) ? Saturated<To>(in[index]) : static_cast<To>(in[index]);
        }
    }
    dst = Zeros<Dst>();
    for (uint32_t index = 0; index < COUNT; ++index) {
        dst.lanes[index * DST_GROUP + PART % DST_GROUP] = out[index];
    }
}

}  // namespace foothill::reg
