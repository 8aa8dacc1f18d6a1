// Arithmetic on values. Each operation appends one instruction or a few, and each instruction rounds.
//
// The order in which a compiler evaluates two operands decides how much scratch a formula needs, so formulas name one
// of them first.
#pragma once

#include <limits>
#include <span>

#include "high_level/program.h"

namespace foothill::high_level {

constexpr float INFINITE = std::numeric_limits<float>::infinity();

Value Apply(Op op, Value a, Value b);
Value Apply(Op op, Value a, double scalar = 0);
/// `number` in every element, with the type of `like`.
Value Constant(Value like, double number);
/// By one cast, which the chip must have. To the same type it does nothing.
Value Convert(Value a, Type type, isa::Rounding rounding = isa::Rounding::NEAREST_EVEN);
/// Between floats and any other type, by way of those that the chip can cast.
Value ToFloat(Value a);
Value FromFloat(Value a, Type type, isa::Rounding rounding = isa::Rounding::NEAREST_EVEN);
inline Value LoadFloats(Program& program, Array array) { return ToFloat(program.Load(array)); }
inline void StoreFloats(Array dst, Value a, uint32_t count) { a.program->Store(dst, FromFloat(a, dst.type), count); }
/// To a whole number, as a float.
Value Whole(Value a, isa::Rounding rounding = isa::Rounding::NEAREST_EVEN);

inline Value As(Type type, Value a) { return {a.program, a.step, type}; }
inline Value Bits(Value a) { return As(Type::S32, a); }
inline Value Float(Value a) { return As(Type::F32, a); }
Value AsUnsigned(Value a);

inline Value operator+(Value a, Value b) { return Apply(Op::ADD, a, b); }
inline Value operator-(Value a, Value b) { return Apply(Op::SUB, a, b); }
inline Value operator*(Value a, Value b) { return Apply(Op::MUL, a, b); }
inline Value operator/(Value a, Value b) { return Apply(Op::DIV, a, b); }
inline Value operator&(Value a, Value b) { return Apply(Op::AND, a, b); }
inline Value operator|(Value a, Value b) { return Apply(Op::OR, a, b); }
inline Value operator~(Value a) { return Apply(Op::NOT, a); }
inline Value operator+(Value a, double b) { return Apply(Op::ADDS, a, b); }
inline Value operator-(Value a, double b) { return a + -b; }
inline Value operator*(Value a, double b) { return Apply(Op::MULS, a, b); }
inline Value operator-(Value a) { return a * -1; }
inline Value operator-(double a, Value b) { return -b + a; }
inline Value operator/(Value a, double b) { return a / Constant(a, b); }
inline Value operator/(double a, Value b) { return Constant(b, a) / b; }
inline Value operator<<(Value a, int bits) { return As(a.type, Apply(Op::SHIFT_LEFT, AsUnsigned(a), bits)); }
inline Value operator>>(Value a, int bits) { return Apply(Op::SHIFT_RIGHT, a, bits); }
Value operator^(Value a, Value b);

inline Value Max(Value a, Value b) { return Apply(Op::MAX, a, b); }
inline Value Min(Value a, Value b) { return Apply(Op::MIN, a, b); }
inline Value Max(Value a, double b) { return Apply(Op::MAXS, a, b); }
inline Value Min(Value a, double b) { return Apply(Op::MINS, a, b); }
inline Value Clamp(Value a, double limit) { return Min(Max(a, -limit), limit); }
inline Value Abs(Value a) { return Apply(Op::ABS, a); }
inline Value Sqrt(Value a) { return Apply(Op::SQRT, a); }
inline Value Exp(Value a) { return Apply(Op::EXP, a); }
inline Value Ln(Value a) { return Apply(Op::LN, a); }

// A condition has all of a lane's 32 bits set or clear. Compare would read whole repeats, past the end of an array.

/// Whether the sign bit is set.
inline Value IsNegative(Value a) { return Bits(a) >> 31; }
/// For magnitudes, among which NaN is the greatest.
Value IsBelow(Value magnitude, float limit);
inline Value IsBelow(Value magnitude, Value limit) { return IsNegative(Bits(magnitude) - Bits(limit)); }
inline Value IsZero(Value magnitude) { return IsNegative(Bits(magnitude) - 1); }
inline Value IsNan(Value magnitude) { return IsNegative(0x7F800000 - Bits(magnitude)); }
inline Value IsInfinite(Value magnitude) { return IsZero(Abs(Float(Bits(magnitude) - 0x7F800000))); }
Value Choose(Value condition, Value ifTrue, Value ifFalse);

/// The sign bit alone.
inline Value SignOf(Value a) { return AsUnsigned(a) >> 31 << 31; }
/// Negates `a` where `sign`, which has no other bit, has its sign bit.
inline Value Flip(Value a, Value sign) { return Float(Bits(a) + Bits(sign)); }
/// The first 12 bits of a float, whose product with another such is exact.
inline Value Head(Value a) { return Float(AsUnsigned(a) >> 12 << 12); }

/// Lowest power first.
Value Polynomial(Value x, std::span<const float> coefficients);
/// x + x³·P(x²)
Value OddPolynomial(Value x, std::span<const float> coefficients);

}  // namespace foothill::high_level
