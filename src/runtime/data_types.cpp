#include <bit>
#include <cmath>

#include "acl/acl_base.h"

namespace {

constexpr uint32_t HALF_SIGN = 0x8000;
constexpr uint32_t HALF_INFINITY = 0x7C00;
constexpr uint32_t HALF_QUIET_NAN = 0x7E00;
constexpr uint32_t HALF_SMALLEST_NORMAL = 0x0400;
constexpr uint32_t FLOAT_INFINITY = 0x7F80'0000;
constexpr int EXTRA_FRACTION_BITS = 13;
constexpr uint32_t EXTRA_BIAS = (127 - 15) << 23;

uint32_t ShiftToNearestEven(uint32_t value, int bits) {
    return (value + (1U << (bits - 1)) - 1 + ((value >> bits) & 1)) >> bits;
}

}  // namespace

size_t aclDataTypeSize(aclDataType dataType) {
    switch (dataType) {
        case ACL_BOOL:
        case ACL_INT8:
        case ACL_UINT8:
        case ACL_HIFLOAT8:
        case ACL_FLOAT8_E5M2:
        case ACL_FLOAT8_E4M3FN:
        case ACL_FLOAT8_E8M0: return 1;
        case ACL_INT16:
        case ACL_UINT16:
        case ACL_FLOAT16:
        case ACL_BF16: return 2;
        case ACL_INT32:
        case ACL_UINT32:
        case ACL_FLOAT:
        case ACL_COMPLEX32: return 4;
        case ACL_INT64:
        case ACL_UINT64:
        case ACL_DOUBLE:
        case ACL_COMPLEX64: return 8;
        case ACL_COMPLEX128: return 16;
        default: return 0;
    }
}

float aclFloat16ToFloat(aclFloat16 value) {
    const uint32_t bits = value & ~HALF_SIGN;
    const uint32_t widened = bits << EXTRA_FRACTION_BITS;
    const float magnitude =
        bits < HALF_SMALLEST_NORMAL
            ? static_cast<float>(bits) * 0x1p-24F
            : std::bit_cast<float>(bits >= HALF_INFINITY ? widened | FLOAT_INFINITY : widened + EXTRA_BIAS);
    return (value & HALF_SIGN) != 0 ? -magnitude : magnitude;
}

aclFloat16 aclFloatToFloat16(float value) {
    const uint32_t sign = std::signbit(value) ? HALF_SIGN : 0;
    const float magnitude = std::abs(value);
    if (std::isnan(value)) {
        return sign | HALF_QUIET_NAN;
    }
    if (magnitude >= 0x1p16F) {
        return sign | HALF_INFINITY;
    }
    if (magnitude < 0x1p-14F) {
        return sign | static_cast<uint32_t>(std::nearbyint(magnitude * 0x1p24F));
    }
    return sign | ShiftToNearestEven(std::bit_cast<uint32_t>(magnitude) - EXTRA_BIAS, EXTRA_FRACTION_BITS);
}
