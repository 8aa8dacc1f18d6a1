// The 16-bit floating-point types, which the chip's compiler has built in.
#pragma once

#include <cstdint>
#include <type_traits>

namespace foothill {

template <typename To, typename From>
constexpr To BitCast(const From& from) {
    return __builtin_bit_cast(To, from);
}

/// A 16-bit IEEE 754 number. Conversions round once, to nearest even.
template <int EXPONENT_BITS>
class NarrowFloat {
public:
    NarrowFloat() = default;

    template <typename T, typename = std::enable_if_t<std::is_arithmetic_v<T>>>
    constexpr NarrowFloat(T value) : bits_(Narrow(ToDouble(value))) {}  // NOLINT(google-explicit-constructor)

    template <int OTHER_BITS>
    explicit constexpr NarrowFloat(NarrowFloat<OTHER_BITS> other) : NarrowFloat(static_cast<float>(other)) {}

    constexpr operator float() const {  // NOLINT(google-explicit-constructor)
        const uint32_t sign = static_cast<uint32_t>(bits_ & SIGN) << 16;
        const uint32_t magnitude = bits_ & (SIGN - 1);
        const uint32_t aligned = magnitude << (23 - FRACTION_BITS);
        if (EXPONENT_BITS == 8) {
            return BitCast<float>(sign | aligned);
        }
        if (magnitude >= INFINITE) {
            return BitCast<float>(sign | 0x7F800000U | aligned);
        }
        if (magnitude >> FRACTION_BITS != 0) {
            return BitCast<float>(sign | (aligned + ((127U - BIAS) << 23)));
        }
        const auto smallest = BitCast<float>(static_cast<uint32_t>(128 - BIAS - FRACTION_BITS) << 23);
        return BitCast<float>(sign | BitCast<uint32_t>(static_cast<float>(magnitude) * smallest));
    }

    static constexpr NarrowFloat FromBits(uint16_t bits) { return BitCast<NarrowFloat>(bits); }
    [[nodiscard]] constexpr uint16_t Bits() const { return bits_; }

    constexpr NarrowFloat operator-() const { return FromBits(bits_ ^ SIGN); }
    constexpr NarrowFloat& operator+=(float other) { return *this = static_cast<float>(*this) + other; }
    constexpr NarrowFloat& operator-=(float other) { return *this = static_cast<float>(*this) - other; }
    constexpr NarrowFloat& operator*=(float other) { return *this = static_cast<float>(*this) * other; }
    constexpr NarrowFloat& operator/=(float other) { return *this = static_cast<float>(*this) / other; }

private:
    static constexpr int FRACTION_BITS = 15 - EXPONENT_BITS;
    static constexpr int BIAS = (1 << (EXPONENT_BITS - 1)) - 1;
    static constexpr uint32_t SIGN = 0x8000;
    static constexpr uint32_t INFINITE = ((1U << EXPONENT_BITS) - 1) << FRACTION_BITS;

    template <typename T>
    static constexpr double ToDouble(T value) {
        if constexpr (std::is_integral_v<T> && sizeof(T) == 8) {
            // Folding the bits that a double cannot hold into one sticky bit avoids a second rounding.
            constexpr T STICKY = 0x800;
            if (value / (T{1} << 53) != 0 && (value & (STICKY - 1)) != 0) {
                return static_cast<double>((value & ~(STICKY - 1)) | STICKY);
            }
        }
        return static_cast<double>(value);
    }

    static constexpr uint16_t Narrow(double value) {
        constexpr uint64_t HIDDEN_BIT = uint64_t{1} << 52;
        const auto bits = BitCast<uint64_t>(value);
        const auto sign = static_cast<uint32_t>(bits >> 48) & SIGN;
        const int exponent = static_cast<int>(bits >> 52 & 0x7FF) - 1023 + BIAS;
        const uint64_t fraction = bits & (HIDDEN_BIT - 1);
        if (exponent > 2 * BIAS) {
            const bool isNan = exponent == 1024 + BIAS && fraction != 0;
            return static_cast<uint16_t>(sign | INFINITE | (isNan ? 1U << (FRACTION_BITS - 1) : 0));
        }
        if (exponent < -FRACTION_BITS) {
            return static_cast<uint16_t>(sign);
        }
        const int dropped = 52 - FRACTION_BITS + (exponent < 1 ? 1 - exponent : 0);
        const uint64_t significand = HIDDEN_BIT | fraction;
        const uint64_t rounded =
            (significand + (uint64_t{1} << (dropped - 1)) - 1 + (significand >> dropped & 1)) >> dropped;
        // The hidden bit, and any carry out of the fraction, add to the exponent field.
        const uint32_t field = exponent < 1 ? 0 : static_cast<uint32_t>(exponent - 1) << FRACTION_BITS;
        return static_cast<uint16_t>(sign | (field + rounded));
    }

    uint16_t bits_;
};

// Two values of one narrow type give that type; any other pair is computed in float.
template <int E>
constexpr NarrowFloat<E> operator+(NarrowFloat<E> a, NarrowFloat<E> b) {
    return a += b;
}
template <int E>
constexpr NarrowFloat<E> operator-(NarrowFloat<E> a, NarrowFloat<E> b) {
    return a -= b;
}
template <int E>
constexpr NarrowFloat<E> operator*(NarrowFloat<E> a, NarrowFloat<E> b) {
    return a *= b;
}
template <int E>
constexpr NarrowFloat<E> operator/(NarrowFloat<E> a, NarrowFloat<E> b) {
    return a /= b;
}

}  // namespace foothill

using half = foothill::NarrowFloat<5>;
using bfloat16_t = foothill::NarrowFloat<8>;
