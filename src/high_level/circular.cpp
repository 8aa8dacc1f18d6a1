// The circular functions and their inverses.
#include <cmath>
#include <numbers>

#include "high_level/formulas.h"
#include "high_level/polynomials.h"

namespace foothill::high_level {
namespace {

using std::numbers::pi;

/// What π/2 lacks as a float.
constexpr double HALF_PI_TAIL = pi / 2 - static_cast<float>(pi / 2);

/// x - quarters·π/2. The first four parts of π/2 have 8 bits, so their products with 16 bits are exact.
Value LessQuarterTurns(Value x, Value quarters) {
    for (const float part : {0x1.92p0F, 0x1.fcp-12F, -0x1.58p-21F, 0x1.1p-30F, 0x1.68c234p-39F}) {
        x = x - quarters * part;
    }
    return x;
}

/// The sign bit, if a whole number is odd.
Value Parity(Value whole) { return Convert(whole, Type::S32) << 31; }

/// To the nearest multiple of `unit`, a power of two.
Value ToMultiple(Value x, double unit) { return x + 0x1.8p23 * unit - 0x1.8p23 * unit; }

/// sin(a + phase·π) for a large a, after Payne and Hanek. a/2π is the sum of the exact products of a's two halves with
/// 12-bit digits of 1/2π. Their fractions are added in three parts, of which the first two are exact.
Value SineOfLarge(Value a, double phase) {
    constexpr int DIGITS[] = {0x28B, 0xE60, 0xDB9, 0x391, 0x054, 0xA7F, 0x09D, 0x5F4,
                              0x7D4, 0xD37, 0x703, 0x6D8, 0xA56, 0x64F, 0x10E};
    // The last digits would be subnormal without this.
    constexpr int SHIFT = 60;
    const Value head = Head(a);
    const Value scaledTail = (a - head) * std::ldexp(1, -SHIFT);
    const Value scaledHead = head * std::ldexp(1, -SHIFT);
    Value coarse = Constant(a, 0);
    Value middle = coarse;
    Value fine = coarse;
    int exponent = SHIFT;
    for (const int digit : DIGITS) {
        exponent -= 12;
        for (const Value part : {scaledHead, scaledTail}) {
            Value turns = part * std::ldexp(digit, exponent);
            turns = turns - Whole(turns);
            const Value first = ToMultiple(turns, 0x1p-20);
            coarse = coarse + first;
            turns = turns - first;
            const Value second = ToMultiple(turns, 0x1p-40);
            middle = middle + second;
            fine = fine + (turns - second);
        }
    }
    const Value halfTurns = (coarse - Whole(coarse)) * 2 + phase;
    const Value whole = Whole(halfTurns);
    const Value rest = ((halfTurns - whole) * 0.5 + middle + fine) * (2 * pi);
    const Value sine = OddPolynomial(rest, polynomials::SIN);
    return Flip(sine, Parity(whole));
}

/// sin(a + phase·π) for a ≥ 0 and a phase of 0 or ½, from the nearest multiple of π.
Value Sine(Value a, double phase, bool anyMagnitude) {
    const Value ratio = a * (1 / pi);
    const Value whole = Whole(phase == 0 ? ratio : ratio + phase);
    const Value rest = LessQuarterTurns(a, phase == 0 ? whole * 2 : whole * 2 - 1);
    const Value sine = Clamp(OddPolynomial(rest, polynomials::SIN), 1);
    const Value usual = Flip(sine, Parity(whole));
    if (!anyMagnitude) {
        return usual;
    }
    const Value large = SineOfLarge(a, phase);
    return Choose(IsBelow(a, LARGEST_USUAL_ANGLE), usual, large);
}

/// asin a up to ½, and above it asin √((1 - a)/2), which is (π/2 - asin a)/2.
Value ReducedArcsine(Value a) { return OddPolynomial(Min(a, Sqrt(a * -0.5 + 0.5)), polynomials::ASIN); }

}  // namespace

Value Sin(Value x, bool anyMagnitude) {
    const Value sine = Sine(Abs(x), 0, anyMagnitude);
    return Flip(sine, SignOf(x));
}

Value Cos(Value x, bool anyMagnitude) { return Sine(Abs(x), 0.5, anyMagnitude); }

Value Tan(Value x) {
    const Value a = Abs(x);
    const Value quarters = Whole(a * (2 / pi));
    const Value near = OddPolynomial(LessQuarterTurns(a, quarters), polynomials::TAN);
    const Value isOdd = IsNegative(Parity(quarters));
    const Value tangent = Choose(isOdd, -1 / near, near);
    return Flip(tangent, SignOf(x));
}

Value Asin(Value x) {
    const Value a = Abs(x);
    const Value reduced = ReducedArcsine(a);
    const Value far = reduced * -2 + HALF_PI_TAIL + pi / 2;
    const Value angle = Choose(IsBelow(a, 0.5F), reduced, far);
    return angle | SignOf(x);
}

Value Acos(Value x) {
    const Value a = Abs(x);
    const Value magnitude = ReducedArcsine(a);
    const Value reduced = magnitude | SignOf(x);
    const Value near = HALF_PI_TAIL - reduced + pi / 2;
    const Value isNegative = IsNegative(x);
    const Value offset = Constant(x, pi / 2) & isNegative;
    const Value far = (reduced + offset) * 2;
    return Choose(IsBelow(a, 0.5F), near, far);
}

Value Atan(Value x) {
    const Value a = Abs(x);
    const Value reduced = OddPolynomial(Min(a, 1 / a), polynomials::ATAN);
    const Value far = HALF_PI_TAIL - reduced + pi / 2;
    const Value angle = Choose(IsBelow(a, 1.0F), reduced, far);
    return angle | SignOf(x);
}

}  // namespace foothill::high_level
