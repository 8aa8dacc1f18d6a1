// The error and gamma functions.
#include <cmath>
#include <numbers>

#include "high_level/formulas.h"
#include "high_level/polynomials.h"

namespace foothill::high_level {
namespace {

using std::numbers::pi;

/// From here on the asymptotic series of ln Γ and ψ are used.
constexpr float ASYMPTOTIC = 8;
/// All larger floats are whole.
constexpr float WHOLE = 0x1p23F;

/// P((x - pivot)/(x + pivot)), which brings a long range close to 0.
Value MappedPolynomial(Value x, double pivot, std::span<const float> coefficients) {
    const Value difference = x - pivot;
    return Polynomial(difference / (x + pivot), coefficients);
}

/// For |t| ≤ ½.
Value SinPi(Value t) { return OddPolynomial(t * pi, polynomials::SIN); }

Value LgammaOfPositive(Value a) {
    // Below ½, ln Γ(a) = ln Γ(a + 1) - ln a.
    const Value isSmall = IsBelow(a, 0.5F);
    const Value shift = Constant(a, 1) & isSmall;
    Value near = MappedPolynomial(a + shift, 2, polynomials::LGAMMA);
    near = near * (a + (shift - 1));
    near = near * (a + (shift - 2));
    near = near + (-Ln(a) & isSmall);

    constexpr float STIRLING[] = {1.0F / 12, -1.0F / 360, 1.0F / 1260};
    const Value inverse = 1 / a;
    const Value series = Polynomial(inverse * inverse, STIRLING) * inverse + (std::log(2 * pi) - 1) / 2;
    const Value logarithm = Ln(a) - 1;
    const Value far = logarithm * (a - 0.5) + series;
    return Choose(IsBelow(a, ASYMPTOTIC), near, far);
}

Value DigammaOfPositive(Value a) {
    constexpr float ROOT = 0x1.762d86p0F;
    constexpr float ROOT_TAIL = 0x1.ab5f2p-27F;
    const Value factor = MappedPolynomial(a, 3, polynomials::DIGAMMA);
    const Value near = factor * (a - ROOT - ROOT_TAIL) / a;

    constexpr float SERIES[] = {1.0F / 12, -1.0F / 120, 1.0F / 252};
    const Value inverse = 1 / a;
    const Value series = (Polynomial(inverse * inverse, SERIES) * inverse + 0.5) * inverse;
    const Value far = Ln(a) - series;
    return Choose(IsBelow(Abs(a), ASYMPTOTIC), near, far);
}

/// Whether x is below 0, which -0 is not.
Value IsBelowZero(Value x) { return IsNegative(x + 0); }

}  // namespace

Value Erf(Value x) {
    const Value a = Abs(x);
    const Value near = Polynomial(a * a, polynomials::ERF) * a + a;
    const Value far = 1 - Exp(Polynomial(Min(a, 4) - 1, polynomials::ERF_TAIL));
    const Value magnitude = Choose(IsBelow(a, 1.0F), near, far);
    return magnitude | SignOf(x);
}

Value Erfc(Value x) {
    const Value a = Min(Abs(x), 11);
    Value tail = MappedPolynomial(a, 2, polynomials::ERFC);
    tail = tail / (a * 2 + 1);
    // exp would magnify the rounding of a², so that is split into an exact part and a small one.
    const Value head = Head(a);
    const Value rest = head - a;
    tail = tail * Exp(rest * (head + a));
    tail = tail * Exp(-head * head);
    const Value reflected = 2 - tail;
    return Choose(IsNegative(x), reflected, tail);
}

/// ln|Γ(-a)| = -ln|sin(πa)/π| - ln a - ln Γ(a)
Value Lgamma(Value x) {
    const Value a = Abs(Max(x, -WHOLE));
    const Value positive = LgammaOfPositive(a);
    const Value sine = Ln(SinPi(Abs(a - Whole(a))) * (1 / pi));
    const Value negative = -(Ln(a) + positive + sine);
    return Choose(IsBelowZero(x), negative, positive);
}

/// ψ(-a) = ψ(1 + a) + π·cot πa, which is NaN at the poles, as its two limits differ.
Value Digamma(Value x) {
    const Value isNegative = IsBelowZero(x);
    const Value direct = DigammaOfPositive(Choose(isNegative, 1 - x, x));
    const Value fraction = Whole(x) - x;
    const Value cosine = SinPi(0.5 - Abs(fraction));
    const Value cotangent = cosine * pi / SinPi(fraction);
    return direct + ((cotangent | IsZero(Abs(fraction))) & isNegative);
}

}  // namespace foothill::high_level
