// The element types that only dav-3510 has.
#pragma once

#include "foothill/isa/small_floats.h"

namespace foothill {

/// A byte with one 8-bit number, or two of 4 bits. As a scalar, a pair stands for its low half.
template <isa::Type TYPE>
struct SmallFloat {
    static constexpr isa::Type CODE = TYPE;

    SmallFloat() = default;
    template <typename T, typename = std::enable_if_t<std::is_arithmetic_v<T>>>
    constexpr SmallFloat(T value)  // NOLINT(google-explicit-constructor)
        : storage(isa::EncodeSmallFloat(TYPE, static_cast<float>(value), isa::Rounding::NEAREST_EVEN, false)) {}
    explicit constexpr operator float() const { return isa::DecodeSmallFloat(TYPE, storage); }

    uint8_t storage;
};

}  // namespace foothill

namespace AscendC {

template <class T>
struct Complex {
    static_assert(std::is_same_v<T, half> || std::is_same_v<T, float>, "Complex takes only half and float");
    using EleType = T;
    static constexpr auto CODE = sizeof(T) == 2 ? foothill::isa::Type::C32 : foothill::isa::Type::C64;

    Complex() = default;
    constexpr Complex(T realPart, T imaginaryPart) : real(realPart), imag(imaginaryPart) {}
    template <typename U, typename = std::enable_if_t<std::is_convertible_v<U, float>>>
    constexpr Complex(U realPart) : real(static_cast<T>(realPart)), imag(0) {}  // NOLINT(google-explicit-constructor)

    friend constexpr bool operator==(Complex a, Complex b) { return a.real == b.real && a.imag == b.imag; }
    friend constexpr bool operator!=(Complex a, Complex b) { return !(a == b); }
    friend constexpr Complex operator+(Complex a, Complex b) { return {a.real + b.real, a.imag + b.imag}; }
    friend constexpr Complex operator-(Complex a, Complex b) { return {a.real - b.real, a.imag - b.imag}; }
    friend constexpr Complex operator*(Complex a, Complex b) {
        return {a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real};
    }

    T real;
    T imag;
};

template <foothill::isa::Type TYPE>
constexpr float ToFloat(foothill::SmallFloat<TYPE> value) {
    return static_cast<float>(value);
}

}  // namespace AscendC

/// Two 4-bit integers, the first in the low half.
struct int4x2_t {
    static constexpr auto CODE = foothill::isa::Type::S4;

    uint8_t data;
};

using fp8_e4m3fn_t = foothill::SmallFloat<foothill::isa::Type::F8_E4M3>;
using fp8_e5m2_t = foothill::SmallFloat<foothill::isa::Type::F8_E5M2>;
using fp8_e8m0_t = foothill::SmallFloat<foothill::isa::Type::F8_E8M0>;
using hifloat8_t = foothill::SmallFloat<foothill::isa::Type::HIF8>;
using fp4x2_e2m1_t = foothill::SmallFloat<foothill::isa::Type::F4_E2M1>;
using fp4x2_e1m2_t = foothill::SmallFloat<foothill::isa::Type::F4_E1M2>;
using float8_e4m3_t = fp8_e4m3fn_t;
using float8_e5m2_t = fp8_e5m2_t;
using float8_e8m0_t = fp8_e8m0_t;
using float4_e2m1x2_t = fp4x2_e2m1_t;
using float4_e1m2x2_t = fp4x2_e1m2_t;
using complex32 = AscendC::Complex<half>;
using complex64 = AscendC::Complex<float>;

#define FOOTHILL_FLOAT8 hifloat8_t, fp8_e4m3fn_t, fp8_e5m2_t, fp8_e8m0_t
#define FOOTHILL_FLOAT4 fp4x2_e2m1_t, fp4x2_e1m2_t
#define FOOTHILL_COMPLEX complex32, complex64
