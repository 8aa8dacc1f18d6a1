// Arithmetic on registers of complex numbers, which the chip builds from real operations.
#pragma once

#include "foothill/reg/register.h"

namespace foothill::reg {

template <typename T>
constexpr bool IS_COMPLEX = kernel::IS_ONE_OF<T, FOOTHILL_COMPLEX>;

/// Sums and products round each real operation. A quotient is worked out in double.
template <isa::RegisterOp OP, typename T>
inline T OnComplexLane(T a, T b) {
    if constexpr (OP == isa::RegisterOp::DIV) {
        const double re = b.real;
        const double im = b.imag;
        const double norm = re * re + im * im;
        using Part = typename T::EleType;
        return {static_cast<Part>((a.real * re + a.imag * im) / norm),
                static_cast<Part>((a.imag * re - a.real * im) / norm)};
    } else {
        return OP == isa::RegisterOp::MUL ? a * b : (OP == isa::RegisterOp::ADD ? a + b : a - b);
    }
}

/// Fills as many of the first lanes as the source has.
template <typename Dst, typename Src>
inline void Modulus(Dst& dst, const Src& src, const Mask& mask) {
    Dst result = Zeros<Dst>();
    for (uint32_t lane = 0; lane < Src::LANES; ++lane) {
        const typename Src::Lane z = src.lanes[lane];
        const double modulus = __builtin_hypot(z.real, z.imag);
        result.lanes[lane] = static_cast<typename Dst::Lane>(mask.Test(lane * Src::STEP) ? modulus : 0);
    }
    dst = result;
}

}  // namespace foothill::reg
