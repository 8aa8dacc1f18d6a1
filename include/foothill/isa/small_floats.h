// The codes of dav-3510's 8-bit and 4-bit floating-point numbers.
#pragma once

#include "foothill/isa/instruction.h"
#include "foothill/narrow_float.h"

namespace foothill::isa {

constexpr bool IsSmallFloat(Type type) { return type >= Type::F8_E4M3 && type <= Type::F4_E1M2; }

/// A format with a fixed split between exponent and fraction. Codes without the sign are in the order of their values.
struct SmallFormat {
    int fractionBits;
    int lowestExponent;  ///< Of a normal number.
    uint32_t sign;
    uint32_t largest;
    uint32_t overflow;  ///< What stands for a value beyond the largest: infinity, NaN, or the largest itself.
    uint32_t nan;
};

constexpr SmallFormat SmallFormatOf(Type type) {
    switch (type) {
        case Type::F8_E4M3: return {3, -6, 0x80, 0x7E, 0x7F, 0x7F};
        case Type::F8_E5M2: return {2, -14, 0x80, 0x7B, 0x7C, 0x7F};
        case Type::F4_E2M1: return {1, 0, 8, 7, 7, 0};
        default: return {2, 0, 8, 7, 7, 0};
    }
}

constexpr float PowerOfTwo(int exponent) { return BitCast<float>(static_cast<uint32_t>(exponent + 127) << 23); }

// A hifloat8 has a sign, a prefix that gives the exponent's width, the exponent as a sign and a magnitude without its
// leading one, and a fraction in what is left. The prefix 0000 marks the powers of two from 2^-22 to 2^-16.
namespace hifloat8 {

constexpr uint32_t NOT_A_NUMBER = 0x80;
constexpr uint32_t INFINITE = 0x6F;
/// By the exponent's width.
inline constexpr uint8_t PREFIXES[] = {0x08, 0x10, 0x20, 0x40, 0x60};

constexpr int FractionBits(int exponentWidth) { return exponentWidth < 3 ? 3 : 5 - exponentWidth; }

constexpr int WidthOf(int exponent) {
    return exponent == 0 ? 0 : 32 - __builtin_clz(static_cast<uint32_t>(exponent < 0 ? -exponent : exponent));
}

constexpr float Magnitude(uint32_t code) {
    if (code < PREFIXES[0]) {
        return code == 0 ? 0 : PowerOfTwo(static_cast<int>(code) - 23);
    }
    int width = 4;
    while (code < PREFIXES[width]) {
        --width;
    }
    const int fractionBits = FractionBits(width);
    const int field = static_cast<int>(code - PREFIXES[width]) >> fractionBits;
    const int top = (1 << width) / 2;
    const int exponent = field >= top ? -field : top + field;
    const uint32_t significand = 1U << fractionBits | (code & ((1U << fractionBits) - 1));
    return code == INFINITE ? __builtin_inff() : static_cast<float>(significand) * PowerOfTwo(exponent - fractionBits);
}

/// The code of a float's magnitude. It rounds up if the first 14 dropped bits reach `threshold`, or one half where the
/// fraction has three bits.
constexpr uint32_t Code(uint32_t magnitude, uint32_t threshold) {
    int exponent = static_cast<int>(magnitude >> 23) - 127;
    if (exponent > 15) {
        return INFINITE;
    }
    if (exponent < -22) {
        return exponent == -23 && (0x2000 | (magnitude >> 10 & 0x1FFF)) >= threshold ? 1 : 0;
    }
    const int kept = exponent < -15 ? 0 : FractionBits(WidthOf(exponent));
    const bool up = (magnitude >> (9 - kept) & 0x3FFF) >= (kept == 3 ? 0x2000 : threshold);
    const uint32_t rounded = ((magnitude >> (23 - kept)) + (up ? 1 : 0)) << (23 - kept);
    exponent = static_cast<int>(rounded >> 23) - 127;
    if (exponent < -15 || exponent > 15) {
        return exponent > 15 ? INFINITE : static_cast<uint32_t>(exponent + 23);
    }
    const int width = WidthOf(exponent);
    const auto field = static_cast<uint32_t>(exponent < 0 ? -exponent : exponent - (1 << width) / 2);
    return PREFIXES[width] | field << FractionBits(width) | (rounded & 0x7FFFFF) >> (23 - FractionBits(width));
}

}  // namespace hifloat8

/// Every code's value is a float. Of a 4-bit type it reads the low bits.
constexpr float DecodeSmallFloat(Type type, uint32_t code) {
    if (type == Type::F8_E8M0) {
        return code == 0xFF ? __builtin_nanf("") : BitCast<float>(code == 0 ? 0x400000U : code << 23);
    }
    if (type == Type::HIF8) {
        const float magnitude = code == hifloat8::NOT_A_NUMBER ? __builtin_nanf("") : hifloat8::Magnitude(code & 0x7F);
        return code > hifloat8::NOT_A_NUMBER ? -magnitude : magnitude;
    }
    const SmallFormat format = SmallFormatOf(type);
    const uint32_t magnitude = code & (format.sign - 1);
    const uint32_t field = magnitude >> format.fractionBits;
    const uint32_t binade = field == 0 ? 0 : field - 1;
    float value = static_cast<float>(magnitude - (binade << format.fractionBits)) *
                  PowerOfTwo(static_cast<int>(binade) + format.lowestExponent - format.fractionBits);
    if (magnitude > format.largest) {
        value = magnitude == format.overflow && magnitude != format.nan ? __builtin_inff() : __builtin_nanf("");
    }
    return (code & format.sign) != 0 ? -value : value;
}

/// `rest` is the dropped part of a magnitude, of which `half` is half a step.
constexpr bool RoundsOutwards(Rounding rounding, bool negative, bool odd, uint64_t rest, uint64_t half) {
    switch (rounding) {
        case Rounding::FLOOR: return negative && rest != 0;
        case Rounding::CEIL: return !negative && rest != 0;
        case Rounding::NEAREST_AWAY: return rest >= half;
        case Rounding::TRUNCATE: return false;
        default: return rest > half || (rest == half && odd);
    }
}

constexpr uint32_t EncodeIn(const SmallFormat& format, uint32_t bits, Rounding rounding, bool saturate) {
    const uint32_t magnitude = bits & 0x7FFFFFFF;
    const int exponent = static_cast<int>(magnitude >> 23) - 127;
    const int below = exponent < format.lowestExponent ? format.lowestExponent - exponent : 0;
    const int dropped = 23 - format.fractionBits + (below < 32 ? below : 32);
    const uint64_t significand = (magnitude & 0x7FFFFF) | (magnitude >> 23 != 0 ? 0x800000 : 0);
    const uint64_t half = uint64_t{1} << (dropped - 1);
    auto code = static_cast<uint32_t>((exponent + below - format.lowestExponent) << format.fractionBits) +
                static_cast<uint32_t>(significand >> dropped);
    code += RoundsOutwards(rounding, bits != magnitude, code % 2 != 0, significand % (2 * half), half) ? 1 : 0;
    if (code > format.largest) {
        code = saturate ? format.largest : format.overflow;
    }
    return code | (bits != magnitude ? format.sign : 0);
}

/// Saturation takes NaN to zero, and what overflows to the largest value. An E8M0 is the float's exponent alone.
/// HYBRID rounds at a threshold made of the source's last bits, so it must know whether that was a half.
constexpr uint8_t EncodeSmallFloat(Type type, float value, Rounding rounding, bool saturate, bool fromHalf = false) {
    const auto bits = BitCast<uint32_t>(value);
    const uint32_t magnitude = bits & 0x7FFFFFFF;
    constexpr uint32_t INFINITE = 0x7F800000;
    if (type == Type::F8_E8M0) {
        return static_cast<uint8_t>(magnitude == INFINITE ? 0xFE : magnitude >> 23);
    }
    if (magnitude > INFINITE) {
        const uint32_t nan = type == Type::HIF8 ? hifloat8::NOT_A_NUMBER : SmallFormatOf(type).nan;
        return static_cast<uint8_t>(saturate ? 0 : nan);
    }
    if (type != Type::HIF8) {
        return static_cast<uint8_t>(EncodeIn(SmallFormatOf(type), bits, rounding, saturate));
    }
    uint32_t threshold = 0x2000;
    if (rounding == Rounding::HYBRID) {
        threshold = fromHalf ? (half{value}.Bits() & 1U) << 13 | 0x1000 : bits & 0x3FFF;
    }
    uint32_t code = hifloat8::Code(magnitude, threshold);
    code -= saturate && code == hifloat8::INFINITE ? 1 : 0;
    return static_cast<uint8_t>(code == 0 || bits == magnitude ? code : code | 0x80);
}

}  // namespace foothill::isa
