#include "device/execute/scalar_cast.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "device/execute/elements.h"
#include "foothill/isa/small_floats.h"

namespace foothill::device {
namespace {

using isa::Rounding;
using isa::Type;

bool IsFloat(Type type) { return type == Type::F16 || type == Type::BF16 || type == Type::F32; }

int64_t ReadInteger(Type type, const uint8_t* elements, size_t index) {
    switch (type) {
        case Type::S4: return ((elements[index / 2] >> (index % 2 * 4) & 0xF) ^ 8) - 8;
        case Type::S8: return ReadAt<int8_t>(elements, index);
        case Type::U8: return ReadAt<uint8_t>(elements, index);
        case Type::S16: return ReadAt<int16_t>(elements, index);
        case Type::U16: return ReadAt<uint16_t>(elements, index);
        case Type::S32: return ReadAt<int32_t>(elements, index);
        case Type::U32: return ReadAt<uint32_t>(elements, index);
        default: return ReadAt<int64_t>(elements, index);
    }
}

/// Keeps the low bits.
void WriteInteger(Type type, uint8_t* elements, size_t index, int64_t value) {
    switch (isa::BitsOf(type)) {
        case 4: {
            const size_t shift = index % 2 * 4;
            elements[index / 2] =
                static_cast<uint8_t>((elements[index / 2] & (0xF0 >> shift)) | (value & 0xF) << shift);
            break;
        }
        case 8: WriteAt(elements, index, static_cast<uint8_t>(value)); break;
        case 16: WriteAt(elements, index, static_cast<uint16_t>(value)); break;
        case 32: WriteAt(elements, index, static_cast<uint32_t>(value)); break;
        default: WriteAt(elements, index, value); break;
    }
}

float ReadFloat(Type type, const uint8_t* elements, size_t index) {
    switch (type) {
        case Type::F16: return ReadAt<half>(elements, index);
        case Type::BF16: return ReadAt<bfloat16_t>(elements, index);
        default: return ReadAt<float>(elements, index);
    }
}

int64_t Saturate(int64_t value, Type type) {
    if (type == Type::U8 || type == Type::U16 || type == Type::U32) {
        return std::clamp<int64_t>(value, 0, (int64_t{1} << isa::BitsOf(type)) - 1);
    }
    const int64_t largest = std::numeric_limits<int64_t>::max() >> (64 - isa::BitsOf(type));
    return std::clamp(value, -largest - 1, largest);
}

template <typename Real>
Real ToWhole(Real x, Rounding rounding) {
    switch (rounding) {
        case Rounding::FLOOR: return std::floor(x);
        case Rounding::CEIL: return std::ceil(x);
        case Rounding::NEAREST_AWAY: return std::round(x);
        case Rounding::TRUNCATE: return std::trunc(x);
        default: return std::rint(x);
    }
}

int64_t ToInteger(float whole, bool saturate) {
    if (std::fabs(whole) < 0x1p63F) {
        return static_cast<int64_t>(whole);
    }
    if (std::isnan(whole)) {
        return 0;
    }
    if (saturate) {
        return whole > 0 ? std::numeric_limits<int64_t>::max() : std::numeric_limits<int64_t>::min();
    }
    const float low = std::isinf(whole) ? 0 : std::fmod(std::fabs(whole), 0x1p64F);
    return static_cast<int64_t>(whole > 0 ? static_cast<uint64_t>(low) : -static_cast<uint64_t>(low));
}

float ToFloat(int64_t value, Rounding rounding) {
    if (rounding == Rounding::NEAREST_EVEN || (value > -(1 << 24) && value < 1 << 24)) {
        return static_cast<float>(value);
    }
    const uint64_t magnitude = value < 0 ? -static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
    const uint64_t spacing = uint64_t{1} << (40 - __builtin_clzll(magnitude));
    const uint64_t rest = magnitude % spacing;
    const bool outwards = rounding == Rounding::NEAREST_AWAY
                              ? 2 * rest >= spacing
                              : rest != 0 && rounding == (value < 0 ? Rounding::FLOOR : Rounding::CEIL);
    const auto rounded = static_cast<float>(magnitude - rest + (outwards ? spacing : 0));
    return value < 0 ? -rounded : rounded;
}

/// One of the two types is small, and the other is half, bfloat16 or float. Widening is exact.
void CastSmallFloats(const isa::VectorInstruction& cast, bool saturate, uint8_t* dst, const uint8_t* src,
                     size_t count) {
    const Type from = cast.srcType;
    const Type to = cast.dstType;
    for (size_t index = 0; index < count; ++index) {
        if (isa::IsSmallFloat(to)) {
            const float value = ReadFloat(from, src, index);
            WriteInteger(to, dst, index, isa::EncodeSmallFloat(to, value, cast.rounding, saturate, from == Type::F16));
            continue;
        }
        const int64_t code = ReadInteger(isa::BitsOf(from) == 4 ? Type::S4 : Type::U8, src, index);
        const float value = isa::DecodeSmallFloat(from, static_cast<uint8_t>(code));
        if (to == Type::F32) {
            WriteAt(dst, index, value);
        } else {
            WriteAt(dst, index, to == Type::F16 ? half{value}.Bits() : bfloat16_t{value}.Bits());
        }
    }
}

/// Rounds to a format of `digits` significant bits, with the exponents of Range. A long double holds every int64.
template <typename Range>
long double ToDigits(long double x, int digits, Rounding rounding) {
    using Limits = std::numeric_limits<Range>;
    static_assert(std::numeric_limits<long double>::digits >= 64);
    if (x == 0 || !std::isfinite(x)) {
        return x;
    }
    const long double step = std::ldexp(1.0L, std::max(std::ilogb(x), Limits::min_exponent - 1) - digits + 1);
    const long double rounded = ToWhole(x / step, rounding) * step;
    const long double largest = std::ldexp(1 - std::ldexp(1.0L, -digits), Limits::max_exponent);
    if (std::fabs(rounded) <= largest) {
        return rounded;
    }
    const bool inwards = rounding == Rounding::TRUNCATE || rounding == (x < 0 ? Rounding::CEIL : Rounding::FLOOR);
    return std::copysign(inwards ? largest : std::numeric_limits<long double>::infinity(), x);
}

void CastDoubles(const isa::VectorInstruction& cast, uint8_t* dst, const uint8_t* src, size_t count) {
    const Type to = cast.dstType;
    for (size_t index = 0; index < count; ++index) {
        const auto x = to == Type::F64 ? static_cast<long double>(ReadAt<int64_t>(src, index))
                                       : static_cast<long double>(ReadAt<double>(src, index));
        if (to == Type::F64) {
            WriteAt(dst, index, static_cast<double>(ToDigits<double>(x, 53, cast.rounding)));
        } else if (to == Type::F32) {
            WriteAt(dst, index, static_cast<float>(ToDigits<float>(x, 24, cast.rounding)));
        } else if (to == Type::BF16) {
            WriteAt(dst, index, bfloat16_t{ToDigits<float>(x, 8, cast.rounding)});
        } else {
            const long double held = std::isnan(x) ? 0 : std::clamp(x, -0x1p63L, 0x1p63L - 1);
            WriteInteger(to, dst, index, Saturate(static_cast<int64_t>(held), to));
        }
    }
}

}  // namespace

void CastEach(const isa::VectorInstruction& cast, bool saturate, uint8_t* dst, const uint8_t* src, size_t count) {
    const Type from = cast.srcType;
    const Type to = cast.dstType;
    if (from == Type::F64 || to == Type::F64) {
        CastDoubles(cast, dst, src, count);
        return;
    }
    if (isa::IsSmallFloat(from) || isa::IsSmallFloat(to)) {
        CastSmallFloats(cast, saturate, dst, src, count);
        return;
    }
    const double scale = from == Type::S32 ? half::FromBits(static_cast<uint16_t>(cast.scalar)) : half{1};
    for (size_t index = 0; index < count; ++index) {
        const int64_t value = IsFloat(from) ? ToInteger(ToWhole(ReadFloat(from, src, index), cast.rounding), saturate)
                                            : ReadInteger(from, src, index);
        if (to == Type::F32) {
            WriteAt(dst, index, ToFloat(value, cast.rounding));
        } else if (to == Type::F16) {
            WriteAt(dst, index, half{static_cast<double>(value) * scale});
        } else if (to == Type::BF16) {
            WriteAt(dst, index, bfloat16_t{value});
        } else {
            WriteInteger(to, dst, index, saturate ? Saturate(value, to) : value);
        }
    }
}

}  // namespace foothill::device
