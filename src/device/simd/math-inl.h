// Float functions with the chip's special values. Included once for each instruction set.
//
// The polynomials are minimax fits of the relative error, each coefficient rounded to float before the next is
// fitted. Over all 2^32 floats, Exp is at most 0.88 ULP from the exact value where the host fuses MulAdd and 0.90 ULP
// where it does not; Ln is at most 0.88 and 0.93 ULP from it.
#if defined(FOOTHILL_SIMD_MATH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTHILL_SIMD_MATH_INL
#undef FOOTHILL_SIMD_MATH_INL
#else
#define FOOTHILL_SIMD_MATH_INL
#endif

#include <limits>

#include "device/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::device::simd::HWY_NAMESPACE {

// ln 2 in two parts. The first has 15 bits, so its product with any exponent is exact.
constexpr float LN2_HIGH = 0x1.62e4p-1F;
constexpr float LN2_LOW = 0x1.7f7d1cp-20F;
constexpr float INFINITE = std::numeric_limits<float>::infinity();

/// NaN if either is, and -0 is less than +0.
HWY_INLINE Floats Minimum(Floats a, Floats b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
    return hn::Or(hn::Min(a, b), hn::Min(b, a));
#else
    return hn::Or(hn::IfThenElse(hn::Lt(a, b), a, b), hn::IfThenElse(hn::Lt(b, a), b, a));
#endif
}

HWY_INLINE Floats Maximum(Floats a, Floats b) { return hn::Neg(Minimum(hn::Neg(a), hn::Neg(b))); }

/// The NaN that an invalid operation makes is negative on x86 and positive on Arm. All hosts here give the former.
template <typename V>
HWY_INLINE V WithCommonNan(V result, [[maybe_unused]] V a, [[maybe_unused]] V b) {
    if constexpr (!HWY_ARCH_X86 && std::is_same_v<V, Floats>) {
        const auto isMade = hn::AndNot(hn::Eq(result, result), hn::And(hn::Eq(a, a), hn::Eq(b, b)));
        return hn::IfThenElse(isMade, hn::BitCast(DF, hn::Set(DU, 0xFFC00000)), result);
    } else {
        return result;
    }
}

template <typename V>
HWY_INLINE V Sum(V a, V b) {
    return WithCommonNan(hn::Add(a, b), a, b);
}
template <typename V>
HWY_INLINE V Difference(V a, V b) {
    return WithCommonNan(hn::Sub(a, b), a, b);
}
template <typename V>
HWY_INLINE V Product(V a, V b) {
    return WithCommonNan(hn::Mul(a, b), a, b);
}
HWY_INLINE Floats Quotient(Floats a, Floats b) { return WithCommonNan(hn::Div(a, b), a, b); }
HWY_INLINE Floats Root(Floats a) { return WithCommonNan(hn::Sqrt(a), a, a); }

/// c0 + c1·x + c2·x² + ...
template <typename... Rest>
HWY_INLINE Floats Horner(Floats x, float first, Rest... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return hn::Set(DF, first);
    } else {
        return hn::MulAdd(Horner(x, rest...), x, hn::Set(DF, first));
    }
}

HWY_INLINE Floats PowerOfTwo(Ints exponent) {
    return hn::BitCast(DF, hn::ShiftLeft<23>(hn::Add(exponent, hn::Set(DI, 127))));
}

/// e^x = 2^n·e^r with |r| <= ln(2)/2.
HWY_INLINE Floats Exp(Floats argument) {
    const auto isNumber = hn::Eq(argument, argument);
    const Floats x = hn::Min(hn::Max(hn::IfThenElseZero(isNumber, argument), hn::Set(DF, -105.0F)), hn::Set(DF, 89.0F));
    // Adding 1.5·2^23 rounds to a whole number, which the low bits then hold.
    const Floats shifter = hn::Set(DF, 0x1.8p23F);
    const Floats shifted = hn::MulAdd(x, hn::Set(DF, 0x1.715476p0F), shifter);
    const Floats n = hn::Sub(shifted, shifter);
    const Floats high = hn::MulAdd(n, hn::Set(DF, -LN2_HIGH), x);
    const Floats low = hn::Mul(n, hn::Set(DF, -LN2_LOW));
    const Floats r = hn::Add(high, low);
    const Floats series = Horner(r, 0x1.fffffcp-2F, 0x1.555492p-3F, 0x1.5558aep-5F, 0x1.123982p-7F, 0x1.6a4ef0p-10F);
    const Floats power = hn::Add(hn::Set(DF, 1.0F), hn::Add(high, hn::MulAdd(hn::Mul(r, r), series, low)));
    // Two factors reach the subnormals and infinity.
    const Ints exponent = hn::Sub(hn::BitCast(DI, shifted), hn::BitCast(DI, shifter));
    const Ints first = hn::ShiftRight<1>(exponent);
    const Floats scaled = hn::Mul(hn::Mul(power, PowerOfTwo(first)), PowerOfTwo(hn::Sub(exponent, first)));
    return hn::IfThenElse(isNumber, scaled, argument);
}

/// ln(x·2^shift) = e·ln 2 + ln(1 + f) with 1 + f between √½ and √2, for positive normal x.
HWY_INLINE Floats LnOfNormal(Floats x, Floats shift) {
    const Words root = hn::Set(DU, 0x3F3504F3);
    const Words offset = hn::Sub(hn::BitCast(DU, x), root);
    const Floats e = hn::Add(hn::ConvertTo(DF, hn::ShiftRight<23>(hn::BitCast(DI, offset))), shift);
    const Floats f = hn::Sub(hn::BitCast(DF, hn::Add(hn::And(offset, hn::Set(DU, 0x7FFFFF)), root)), hn::Set(DF, 1.0F));
    const Floats series = Horner(f, -0.5F, 0x1.555554p-2F, -0x1.000226p-2F, 0x1.99a01cp-3F, -0x1.54728ap-3F,
                                 0x1.22d92ep-3F, -0x1.0d8242p-3F, 0x1.055ec6p-3F, -0x1.38c9dep-4F);
    const Floats small = hn::MulAdd(hn::Mul(f, f), series, hn::Mul(e, hn::Set(DF, LN2_LOW)));
    return hn::MulAdd(e, hn::Set(DF, LN2_HIGH), hn::Add(f, small));
}

HWY_INLINE Floats Ln(Floats x) {
    const Floats smallestNormal = hn::Set(DF, 0x1p-126F);
    const Floats infinite = hn::Set(DF, INFINITE);
    if (HWY_LIKELY(hn::AllTrue(DF, hn::And(hn::Ge(x, smallestNormal), hn::Lt(x, infinite))))) {
        return LnOfNormal(x, hn::Set(DF, -0.0F));
    }
    const auto tiny = hn::Lt(x, smallestNormal);
    Floats result = LnOfNormal(hn::IfThenElse(tiny, hn::Mul(x, hn::Set(DF, 0x1p23F)), x),
                               hn::IfThenElseZero(tiny, hn::Set(DF, -23.0F)));
    result = hn::IfThenElse(hn::Lt(x, infinite), result, x);
    result = hn::IfThenElse(hn::Eq(x, hn::Zero(DF)), hn::Neg(infinite), result);
    return hn::IfThenElse(hn::Lt(x, hn::Zero(DF)), hn::Set(DF, std::numeric_limits<float>::quiet_NaN()), result);
}

}  // namespace foothill::device::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
