// The element-wise functions of floats. Each bound is the greatest error that tests/high_level finds, in ULP.
#pragma once

#include "high_level/value.h"

namespace foothill::high_level {

/// Sin, Cos and Tan keep their accuracy up to this, unless they are asked for any magnitude.
constexpr float LARGEST_USUAL_ANGLE = 65504;

Value Sin(Value x, bool anyMagnitude);  ///< 3
Value Cos(Value x, bool anyMagnitude);  ///< 3
Value Tan(Value x);                     ///< 4
Value Asin(Value x);                    ///< 3
Value Acos(Value x);                    ///< 2
Value Atan(Value x);                    ///< 2

Value Sinh(Value x);   ///< 3
Value Cosh(Value x);   ///< 3
Value Tanh(Value x);   ///< 2
Value Asinh(Value x);  ///< 3
Value Acosh(Value x);  ///< 3
Value Atanh(Value x);  ///< 3
/// exp ⌊x⌋ times the Taylor series of the rest, up to the power `terms`.
Value ExpByTaylor(Value x, uint32_t terms);

Value Erf(Value x);      ///< 2
Value Erfc(Value x);     ///< 6
Value Lgamma(Value x);   ///< 6 for positive x. For negative x that is of the larger term of the reflection.
Value Digamma(Value x);  ///< 8, in the same way.

/// 6, with C's special cases. Unless it is `precise` the error grows with the result's exponent, which halves hide.
Value Power(Value x, Value y, bool precise);
/// Wraps. Only the first `exponentBits` of the exponent may be set.
Value IntegerPower(Value x, Value y, uint32_t exponentBits, bool isSigned);
/// Exact, if |x/y| is below 2^`quotientBits`.
Value Fmod(Value x, Value y, uint32_t quotientBits);
Value Hypot(Value x, Value y);         ///< 2
Value Fma(Value x, Value y, Value z);  ///< 1

}  // namespace foothill::high_level
