// Conversions between the element types of registers, and the operations that end or start with one.
#pragma once

#include "foothill/reg/arithmetic.h"

namespace foothill::reg {

/// The narrower type uses the `part`th of each group of lanes that is as wide as one of the wider's. The mask chooses
/// lanes of the source. Between equal types, floats round to whole numbers.
template <typename Dst, typename Src>
FOOTHILL_INLINE void Convert(Dst& dst, const Src& src, uint8_t part, isa::Rounding rounding, isa::Overflow overflow,
                             const Mask& mask) {
    constexpr isa::Type FROM = kernel::TypeOf<typename Src::Lane>();
    constexpr isa::Type TO = kernel::TypeOf<typename Dst::Lane>();
    const auto& in = Adjacent(src);
    if constexpr (sizeof(Dst) == REGISTER_BYTES) {
        foothillRegisterCast({FROM, TO, rounding, overflow, part, sizeof(Dst), sizeof(Src), &dst, &in, mask.words});
    } else {
        typename Dst::Lane out[Dst::LANES];
        foothillRegisterCast({FROM, TO, rounding, overflow, part, sizeof(Dst), sizeof(Src), out, &in, mask.words});
        Assign(dst, out);
    }
}

template <typename R>
FOOTHILL_INLINE void RoundToWhole(R& dst, const R& src, isa::Rounding rounding, const Mask& mask) {
    Convert(dst, src, 0, rounding, isa::Overflow::FIXED, mask);
}

/// e^(a - b). Halves are widened first, from the lanes that `part` chooses.
template <typename Src>
FOOTHILL_INLINE void ExpOfDifference(Register<float>& dst, const Src& a, const Src& b, uint8_t part, const Mask& mask) {
    if constexpr (Src::LANES == Register<float>::LANES) {
        Compute<Op::SUB, false, Register<float>>(dst, a, b);
        Apply<Op::EXP>(dst, dst, dst, mask);
    } else {
        Register<float> subtrahend;
        Convert(subtrahend, b, part, {}, isa::Overflow::FIXED, mask);
        Convert(dst, a, part, {}, isa::Overflow::FIXED, mask);
        Mask chosen = mask;
        for (uint64_t& word : chosen.words) {
            word >>= part * Src::STEP;
        }
        ExpOfDifference(dst, dst, subtrahend, 0, chosen);
    }
}

/// The product is a float, which then rounds to half with ties away from zero.
FOOTHILL_INLINE void MultiplyToHalf(Register<half>& dst, const Register<float>& src, float factor, uint8_t part,
                                    const Mask& mask) {
    Register<float> product;
    Compute<Op::MUL>(product, src, factor);
    Convert(dst, product, part, isa::Rounding::NEAREST_AWAY, isa::Overflow::FIXED, mask);
}

}  // namespace foothill::reg
