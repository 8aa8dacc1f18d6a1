#include "device/harness/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace foothill::test {
namespace {

struct Format {
    int fractionBits;
    int leastExponent;  ///< Of a normal number.
    Bits sign;
    Bits infinite;
};

Format FormatOf(Type type) {
    switch (type) {
        case Type::F16: return {10, -14, 0x8000, 0x7C00};
        case Type::BF16: return {7, -126, 0x8000, 0x7F80};
        default: return {23, -126, 0x80000000, 0x7F800000};
    }
}

bool IsUnsigned(Type type) { return type == Type::U8 || type == Type::U16 || type == Type::U32; }

template <typename Real>
Real RoundMagnitude(Real magnitude, bool negative, RoundMode mode) {
    const Real whole = std::floor(magnitude);
    const Real rest = magnitude - whole;
    const bool odd = std::floor(whole / 2) * 2 != whole;
    bool up = false;
    switch (mode) {
        case RoundMode::CAST_NONE:
        case RoundMode::CAST_RINT: up = rest > 0.5 || (rest == 0.5 && odd); break;
        case RoundMode::CAST_FLOOR: up = rest > 0 && negative; break;
        case RoundMode::CAST_CEIL: up = rest > 0 && !negative; break;
        case RoundMode::CAST_ROUND: up = rest >= 0.5; break;
        case RoundMode::CAST_HYBRID:
        case RoundMode::UNKNOWN:
        case RoundMode::CAST_TRUNC: break;
        case RoundMode::CAST_ODD: up = rest > 0 && !odd; break;
    }
    return up ? whole + 1 : whole;
}

template <typename Real>
Bits EncodeReal(Type type, Real value, RoundMode mode) {
    const Format format = FormatOf(type);
    const bool negative = std::signbit(value);
    const Bits sign = negative ? format.sign : 0;
    if (!std::isfinite(value)) {
        return sign | format.infinite | (std::isnan(value) ? Bits{1} << (format.fractionBits - 1) : 0);
    }
    const int exponent = std::max(std::ilogb(value), format.leastExponent);
    const Real steps = RoundMagnitude(std::scalbn(std::abs(value), format.fractionBits - exponent), negative, mode);
    const Bits magnitude =
        (static_cast<Bits>(exponent - format.leastExponent) << format.fractionBits) + static_cast<Bits>(steps);
    const bool staysFinite = mode == RoundMode::CAST_TRUNC || mode == RoundMode::CAST_ODD ||
                             mode == (negative ? RoundMode::CAST_CEIL : RoundMode::CAST_FLOOR);
    return sign | std::min(magnitude, staysFinite ? format.infinite - 1 : format.infinite);
}

}  // namespace

bool IsFloat(Type type) { return type == Type::F16 || type == Type::BF16 || type == Type::F32; }

bool IsNan(Type type, Bits bits) { return IsFloat(type) && (bits & ~FormatOf(type).sign) > FormatOf(type).infinite; }

Bits Wrap(Type type, uint64_t value) { return value & (~uint64_t{0} >> (64 - isa::BitsOf(type))); }

int64_t IntegerOf(Type type, Bits bits) {
    const uint32_t spare = 64 - isa::BitsOf(type);
    return IsUnsigned(type) ? static_cast<int64_t>(bits) : static_cast<int64_t>(bits << spare) >> spare;
}

int64_t Lowest(Type type) { return IsUnsigned(type) ? 0 : -Highest(type) - 1; }

int64_t Highest(Type type) { return static_cast<int64_t>(Wrap(type, ~uint64_t{0}) >> (IsUnsigned(type) ? 0 : 1)); }

double RealOf(Type type, Bits bits) {
    const Format format = FormatOf(type);
    const Bits magnitude = bits & ~format.sign;
    double value = std::numeric_limits<double>::quiet_NaN();
    if (magnitude == format.infinite) {
        value = std::numeric_limits<double>::infinity();
    } else if (magnitude < format.infinite) {
        const Bits binade = std::max<Bits>(magnitude >> format.fractionBits, 1) - 1;
        value = std::scalbn(static_cast<double>(magnitude - (binade << format.fractionBits)),
                            static_cast<int>(binade) + format.leastExponent - format.fractionBits);
    }
    return (bits & format.sign) != 0 ? -value : value;
}

double RoundToWhole(double value, RoundMode mode) {
    return std::copysign(RoundMagnitude(std::abs(value), std::signbit(value), mode), value);
}

Bits Encode(Type type, double value, RoundMode mode) { return EncodeReal(type, value, mode); }

Bits EncodeInteger(Type type, int64_t value, RoundMode mode) {
    static_assert(std::numeric_limits<long double>::digits >= 64);
    return EncodeReal(type, static_cast<long double>(value), mode);
}

double UlpError(Type type, Bits bits, double exact) {
    const Format format = FormatOf(type);
    const double value = RealOf(type, bits);
    const double nearest = RealOf(type, Encode(type, exact));
    if (exact == 0 || !std::isfinite(nearest) || !std::isfinite(value)) {
        const bool same = std::isnan(exact) ? std::isnan(value) : bits == Encode(type, exact);
        return same ? 0 : std::numeric_limits<double>::infinity();
    }
    const int exponent = std::max(std::ilogb(exact), format.leastExponent);
    return std::scalbn(std::abs(value - exact), format.fractionBits - exponent);
}

Bits SaturateFloat(Type type, Bits bits) {
    if (type != Type::F16 && type != Type::BF16) {
        return bits;
    }
    if (IsNan(type, bits)) {
        return 0;
    }
    return std::isinf(RealOf(type, bits)) ? bits - 1 : bits;
}

std::vector<Bits> SpecialValues(Type type) {
    std::vector<Bits> values;
    if (!IsFloat(type)) {
        for (const int64_t value : {int64_t{0}, int64_t{1}, int64_t{-1}, int64_t{2}, int64_t{-2}, Lowest(type),
                                    Lowest(type) + 1, Highest(type), Highest(type) - 1, Highest(type) / 2 + 1}) {
            values.push_back(Wrap(type, value));
        }
        return values;
    }
    const Format format = FormatOf(type);
    const Bits leastNormal = Bits{1} << format.fractionBits;
    const Bits one = Encode(type, 1);
    for (const Bits magnitude : {Bits{0}, Bits{1}, leastNormal - 1, leastNormal, one - 1, one, one + 1, Encode(type, 3),
                                 format.infinite - 1, format.infinite, format.infinite + 1, format.sign - 1}) {
        values.push_back(magnitude);
        values.push_back(magnitude | format.sign);
    }
    return values;
}

std::vector<Bits> AllValues(Type type) {
    std::vector<Bits> values(size_t{1} << isa::BitsOf(type));
    std::iota(values.begin(), values.end(), 0);
    return values;
}

std::vector<Bits> Random::Values(Type type, size_t count) {
    const std::vector<Bits> special = SpecialValues(type);
    std::vector<Bits> values(count);
    for (Bits& value : values) {
        const uint64_t kind = Next() % 8;
        const auto number = static_cast<int64_t>(Next());
        if (kind == 0) {
            value = special[Next() % special.size()];
        } else if (kind < 3) {
            value = Wrap(type, number);
        } else if (IsFloat(type)) {
            value = Encode(type, static_cast<double>(number) * 0x1p-59);
        } else {
            value = Wrap(type, number >> Between(64 - isa::BitsOf(type), 63));
        }
    }
    return values;
}

}  // namespace foothill::test
