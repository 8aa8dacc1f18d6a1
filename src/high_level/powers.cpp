// Functions of two or three numbers, which need more bits than a float has.
#include "high_level/formulas.h"
#include "high_level/polynomials.h"

namespace foothill::high_level {
namespace {

constexpr float SMALLEST_NORMAL = std::numeric_limits<float>::min();
constexpr int32_t BITS_OF_ONE = 0x3F800000;

/// A number as the sum of two floats.
struct Pair {
    Value high;
    Value low;
};

/// 24 where a magnitude is subnormal, and otherwise 0.
Value NormalizingShift(Value a) { return IsBelow(a, SMALLEST_NORMAL) * -24; }
Value Scaled(Value a, Value exponent) { return a * Float((exponent << 23) + BITS_OF_ONE); }

/// ln a to about 30 bits, the first 12 of them in `high`: a = 2^e·m, and ln m = 2·atanh((m - 1)/(m + 1)).
Pair PreciseLn(Value a) {
    constexpr int32_t BITS_OF_ROOT_HALF = 0x3F3504F3;
    // The first part's product with any exponent is exact.
    constexpr float LN2_HIGH = 0x1.62e4p-1F;
    constexpr float LN2_LOW = 0x1.7f7d1cp-20F;
    const Value shift = NormalizingShift(a);
    const Value normal = Bits(Scaled(a, shift));
    const Value exponent = (normal - BITS_OF_ROOT_HALF) >> 23;
    const Value m = Float(normal - (exponent << 23));
    const Value e = Convert(exponent - shift, Type::F32);

    const Value denominatorHead = Head(m + 1);
    const Value numerator = m - 1;
    const Value head = Head(numerator / denominatorHead);
    Value residue = numerator - head * denominatorHead;
    residue = residue - (m - (denominatorHead - 1)) * head;
    const Value tail = residue / (m + 1);
    const Value ratio = head + tail;
    const Value square = ratio * ratio;
    Value rest = (Polynomial(square, polynomials::ATANH) * square * ratio + tail) * 2;
    rest = rest + e * LN2_LOW;

    const Value whole = e * LN2_HIGH;
    const Value twiceHead = head * 2;
    const Value high = Head(whole + twiceHead + rest);
    return {high, whole - high + twiceHead + rest};
}

/// a^y for a finite a above 0.
Value PrecisePower(Value a, Value y) {
    const Pair logarithm = PreciseLn(a);
    const Value head = Head(y);
    Value small = y * logarithm.low;
    small = small + (y - head) * logarithm.high;
    const Value large = head * logarithm.high;
    const Value sum = large + small;
    const Value correction = Clamp(large - sum + small, 0x1p-10) + 1;
    return Exp(sum) * correction;
}

/// x + y exactly.
Pair ExactSum(Value x, Value y) {
    const Value sum = x + y;
    const Value partOfY = sum - x;
    const Value errorInX = x - (sum - partOfY);
    return {sum, errorInX + (y - partOfY)};
}

}  // namespace

Value Power(Value x, Value y, bool precise) {
    // A larger exponent gives the same, and is as even.
    const Value finiteY = Clamp(y, 0x1p40);
    Value power = precise ? PrecisePower(Abs(x), finiteY) : Value{};
    const Value a = Abs(x);
    const Value plain = Exp(Ln(a) * finiteY);
    const Value isFinite = IsBelow(a, INFINITE);
    const Value isOrdinary = isFinite & ~IsZero(a);
    power = precise ? Choose(isOrdinary, power, plain) : plain;

    const Value isNegative = IsNegative(x);
    const Value isFractional = ~IsZero(Abs(finiteY - Whole(finiteY)));
    power = power | (isNegative & isOrdinary & isFractional);
    const Value halved = finiteY * 0.5;
    const Value isOdd = ~IsZero(Abs(halved - Whole(halved)));
    power = power | SignOf(isOdd & isNegative & ~isFractional);

    const Value baseIsOne = IsZero(Abs(x - 1));
    const Value isOne = baseIsOne | IsZero(Abs(y));
    return Choose(isOne, Constant(x, 1), power);
}

Value IntegerPower(Value x, Value y, uint32_t exponentBits, bool isSigned) {
    Value power = Constant(x, 1);
    Value square = x;
    for (uint32_t bit = 0; bit < exponentBits; ++bit) {
        const Value isSet = IsNegative(y << static_cast<int>(31 - bit));
        power = power * (((square - 1) & isSet) + 1);
        square = square * square;
    }
    if (!isSigned) {
        return power;
    }
    // A negative power truncates to 0, unless the base is 1 or -1.
    const Value near = Clamp(x, 2);
    const Value isLarge = IsNegative(1 - near * near);
    return power & ~(isLarge & IsNegative(y));
}

/// Long division, 10 bits at a time. A quotient's product with either half of the divisor is exact.
Value Fmod(Value x, Value y, uint32_t quotientBits) {
    constexpr uint32_t BITS_A_STEP = 10;
    const Value divisor = Abs(y);
    const Value normal = Scaled(divisor, NormalizingShift(divisor));
    const Value significand = Float(Bits(AsUnsigned(normal) << 9 >> 9) + (BITS_OF_ONE - (BITS_A_STEP << 23)));
    Value rest = Abs(x);
    for (uint32_t done = 0; done <= quotientBits; done += BITS_A_STEP) {
        const Value multiple = Max(Float(Bits(rest) >> 23 << 23) * significand, divisor);
        const Value quotient = Whole(rest / multiple, isa::Rounding::TRUNCATE);
        const Value head = Head(multiple);
        rest = rest - quotient * head;
        rest = rest - (multiple - head) * quotient;
        // The division may have rounded up.
        rest = rest + (multiple & IsNegative(rest));
    }
    rest = rest | IsZero(divisor);
    const Value a = Abs(x);
    const Value isSmaller = IsBelow(a, divisor);
    rest = Choose(isSmaller & ~IsNan(divisor), a, rest);
    return rest | SignOf(x);
}

Value Hypot(Value x, Value y) {
    const Value a = Abs(x);
    const Value b = Abs(y);
    const Value greater = Max(a, b);
    const Value lesser = Min(a, b);
    const Value ratio = lesser / Max(greater, std::numeric_limits<float>::denorm_min());
    // greater·√(1 + r²), written so that the roundings touch only the smaller term.
    const Value length = ratio / (Sqrt(ratio * ratio + 1) + 1) * lesser + greater;
    const Value aIsInfinite = IsInfinite(a);
    const Value isInfinite = aIsInfinite | IsInfinite(b);
    return Choose(isInfinite, Constant(x, INFINITE), length);
}

/// Dekker's exact product, and then an exact sum. Where they overflow or give 0, the plain result stands.
Value Fma(Value x, Value y, Value z) {
    const Value product = x * y;
    const Value xHead = Head(x);
    const Value yHead = Head(y);
    const Value xTail = x - xHead;
    const Value yTail = y - yHead;
    Value error = xHead * yHead - product;
    error = error + xHead * yTail;
    error = error + xTail * yHead;
    error = error + xTail * yTail;
    const Pair sum = ExactSum(product, z);
    const Value correction = sum.low + error;
    const Value size = Abs(correction);
    const Value isFinite = IsBelow(size, INFINITE);
    const Value matters = isFinite & ~IsZero(size);
    return Choose(matters, sum.high + correction, sum.high);
}

}  // namespace foothill::high_level
