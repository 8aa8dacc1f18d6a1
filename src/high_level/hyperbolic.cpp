// The hyperbolic functions and their inverses.
#include <algorithm>

#include "high_level/formulas.h"
#include "high_level/polynomials.h"

namespace foothill::high_level {
namespace {

/// From here on asinh and acosh grow as ln does, to within a float's precision.
constexpr float LOGARITHMIC = 4096;

/// ln(1 + u): the logarithm of the rounded sum, and the first-order effect of that rounding.
Value Log1p(Value u) {
    const Value finite = Min(u, 0x1p60);
    const Value sum = finite + 1;
    const Value correction = (finite - (sum - 1)) / sum;
    return Ln(u + 1) + correction;
}

Value LogarithmicPart(Value x) { return Ln(Max(x * (1 / LOGARITHMIC), 1)); }

/// (exp a + sign·exp -a)/2, which is finite a little beyond exp a.
Value HalfSumOfExponentials(Value a, double sign) {
    constexpr double LARGEST = 88;
    const Value growth = Exp(Min(a, LARGEST));
    const Value decay = 0.5 * sign / growth;
    const Value sum = growth * 0.5 + decay;
    return sum * Exp(Max(a - LARGEST, 0));
}

}  // namespace

Value Sinh(Value x) {
    const Value a = Abs(x);
    const Value far = HalfSumOfExponentials(a, -1);
    const Value near = OddPolynomial(a, polynomials::SINH);
    const Value magnitude = Choose(IsBelow(a, 1.0F), near, far);
    return magnitude | SignOf(x);
}

Value Cosh(Value x) { return HalfSumOfExponentials(Abs(x), 1); }

Value Tanh(Value x) {
    const Value a = Abs(x);
    const Value near = OddPolynomial(a, polynomials::TANH);
    const Value far = -2 / (Exp(a * 2) + 1) + 1;
    const Value magnitude = Choose(IsBelow(a, 0.625F), near, far);
    return magnitude | SignOf(x);
}

Value Asinh(Value x) {
    const Value a = Min(Abs(x), LOGARITHMIC);
    const Value square = a * a;
    const Value near = Log1p(square / (Sqrt(square + 1) + 1) + a);
    const Value magnitude = near + LogarithmicPart(Abs(x));
    return magnitude | SignOf(x);
}

Value Acosh(Value x) {
    // Everything below 1 must reach the root of a negative number.
    const Value excess = Min(Max(x, 0), LOGARITHMIC) - 1;
    const Value near = Log1p(Sqrt((excess + 2) * excess) + excess);
    return near + LogarithmicPart(x);
}

Value Atanh(Value x) {
    const Value a = Abs(x);
    const Value ratio = a / (1 - a);
    const Value magnitude = Log1p(ratio * 2) * 0.5;
    return magnitude | SignOf(x);
}

Value ExpByTaylor(Value x, uint32_t terms) {
    // Further terms are below a float's precision.
    constexpr uint32_t MOST_TERMS = 12;
    terms = std::min(terms, MOST_TERMS);
    std::array<float, MOST_TERMS + 1> coefficients{1};
    for (uint32_t power = 1; power <= terms; ++power) {
        coefficients[power] = coefficients[power - 1] / static_cast<float>(power);
    }
    const Value finite = Clamp(x, 200);
    const Value whole = Whole(finite, isa::Rounding::FLOOR);
    const Value series = Polynomial(finite - whole, std::span(coefficients).first(terms + 1));
    return series * Exp(whole);
}

}  // namespace foothill::high_level
