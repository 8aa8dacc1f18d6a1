// Arithmetic on the scalar unit.
#pragma once

#include "foothill/kernel/cast.h"
#include "foothill/kernel/fill.h"
#include "foothill/kernel/std.h"

namespace foothill::kernel {

/// Of the two halves around an inexact value, the one whose last bit is set.
inline half ToOddHalf(float value) {
    const half nearest = value;
    if (nearest == value || __builtin_isnan(value) || (nearest.Bits() & 1) != 0) {
        return nearest;
    }
    const bool overshot = __builtin_fabsf(nearest) > __builtin_fabsf(value);
    return half::FromBits(static_cast<uint16_t>(nearest.Bits() + (overshot ? -1 : 1)));
}

template <AscendC::RoundMode MODE>
inline int32_t ToInt32(float value) {
    using AscendC::RoundMode;
    static_assert(MODE >= RoundMode::CAST_RINT && MODE <= RoundMode::CAST_ROUND,
                  "a scalar Cast to int32_t takes CAST_RINT, CAST_FLOOR, CAST_CEIL or CAST_ROUND");
    const float wholes[] = {__builtin_rintf(value), __builtin_floorf(value), __builtin_ceilf(value),
                            __builtin_roundf(value)};
    const float whole = wholes[static_cast<size_t>(RoundingOf(MODE))];
    if (__builtin_fabsf(whole) >= 0x1p31F) {
        return whole > 0 ? INT32_MAX : INT32_MIN;
    }
    return __builtin_isnan(whole) ? 0 : static_cast<int32_t>(whole);
}

}  // namespace foothill::kernel

namespace AscendC {

constexpr uint32_t DivCeil(uint32_t value, uint32_t divisor) {
    return value / divisor + (value % divisor != 0 ? 1 : 0);
}
constexpr uint32_t AlignUp(uint32_t value, uint32_t unit) { return DivCeil(value, unit) * unit; }
constexpr uint32_t Ceil(uint32_t value, uint32_t divisor) { return divisor == 0 ? 0 : DivCeil(value, divisor); }
constexpr int32_t CeilDivision(int32_t num1, int32_t num2) {
    return num2 == 0 ? 0 : static_cast<int32_t>((int64_t{num1} + num2 - 1) / num2);
}

// Each has an older name too.
#define FOOTHILL_BIT_COUNTS(CountOf, FirstOf, LeadingZeros)                                     \
    template <int countValue>                                                                   \
    inline int64_t CountOf(uint64_t valueIn) {                                                  \
        static_assert(countValue == 0 || countValue == 1, "a bit is 0 or 1");                   \
        return __builtin_popcountll(countValue == 1 ? valueIn : ~valueIn);                      \
    }                                                                                           \
    template <int countValue>                                                                   \
    inline int64_t FirstOf(uint64_t valueIn) {                                                  \
        static_assert(countValue == 0 || countValue == 1, "a bit is 0 or 1");                   \
        return __builtin_ffsll(static_cast<int64_t>(countValue == 1 ? valueIn : ~valueIn)) - 1; \
    }                                                                                           \
    inline int64_t LeadingZeros(uint64_t valueIn) { return valueIn == 0 ? 64 : __builtin_clzll(valueIn); }
FOOTHILL_BIT_COUNTS(GetBitCount, GetSFFValue, CountLeadingZero)
FOOTHILL_BIT_COUNTS(ScalarGetCountOfValue, ScalarGetSFFValue, ScalarCountLeadingZero)
#undef FOOTHILL_BIT_COUNTS

inline int64_t CountBitsCntSameAsSignBit(int64_t valueIn) {
    return valueIn == 0 || valueIn == -1 ? -1 : __builtin_clrsbll(valueIn);
}

template <typename T, typename U, RoundMode roundMode>
inline U ScalarCast(T valueIn) {
    FOOTHILL_REQUIRE_TYPE("A scalar Cast's source", T, float);
    FOOTHILL_REQUIRE_TYPE("A scalar Cast's result", U, half, int32_t);
    if constexpr (std::is_same_v<U, half>) {
        static_assert(roundMode == RoundMode::CAST_ODD, "a scalar Cast to half takes only CAST_ODD");
        return foothill::kernel::ToOddHalf(valueIn);
    } else {
        return foothill::kernel::ToInt32<roundMode>(valueIn);
    }
}

template <typename T, typename U, RoundMode roundMode>
inline U Cast(T valueIn) {
    return ScalarCast<T, U, roundMode>(valueIn);
}

inline bfloat16_t Cast(float value) { return value; }

template <typename T, typename U = float,
          typename = std::enable_if_t<std::is_same_v<T, bfloat16_t> || foothill::kernel::HAS_CODE<T>>>
constexpr U Cast(T value) {
    return static_cast<float>(value);
}

/// The same bits as another type.
template <typename T, typename U = uint64_t>
constexpr U GetScalarBitcodeValue(T scalarValue) {
    using foothill::kernel::WordOf;
    return foothill::BitCast<U>(static_cast<WordOf<U>>(foothill::BitCast<WordOf<T>>(scalarValue)));
}

template <typename T>
struct NumericLimits {
private:
    FOOTHILL_REQUIRE_TYPE("NumericLimits", T, half, float, int8_t, uint8_t, int16_t, uint16_t, int32_t,
                          uint32_t FOOTHILL_AND_ON_3510(bfloat16_t));
    static constexpr bool INTEGRAL = std::is_integral_v<T>;
    static constexpr uint32_t SIGN = 1U << (8 * sizeof(T) - 1);
    static constexpr uint32_t SMALLEST_NORMAL = 1U << (std::is_same_v<T, half> ? 10 : (8 * sizeof(T) + 23) % 32);
    static constexpr uint32_t INFINITE = SIGN - SMALLEST_NORMAL;
    static constexpr uint32_t LOWEST_INTEGER = std::is_signed_v<T> ? SIGN : 0;

    static constexpr T Of(uint32_t bits) { return GetScalarBitcodeValue<uint32_t, T>(bits); }
    static constexpr T FloatOf(uint32_t bits) {
        static_assert(!INTEGRAL, "an integer has no such value");
        return Of(bits);
    }

public:
#define FOOTHILL_LIMIT(Name, value)                                               \
    static constexpr T Name() { return value; }                                   \
    FOOTHILL_INLINE static void Name(const LocalTensor<T>& dst, uint32_t count) { \
        Duplicate(dst, Name(), static_cast<int32_t>(count));                      \
    }
    FOOTHILL_LIMIT(Max, Of(INTEGRAL ? ~LOWEST_INTEGER : INFINITE - 1))
    FOOTHILL_LIMIT(Lowest, Of(INTEGRAL ? LOWEST_INTEGER : SIGN | (INFINITE - 1)))
    FOOTHILL_LIMIT(Min, Of(INTEGRAL ? LOWEST_INTEGER : SMALLEST_NORMAL))
    FOOTHILL_LIMIT(Infinity, FloatOf(INFINITE))
    FOOTHILL_LIMIT(NegativeInfinity, FloatOf(SIGN | INFINITE))
    FOOTHILL_LIMIT(QuietNaN, FloatOf(INFINITE | SMALLEST_NORMAL / 2))
    FOOTHILL_LIMIT(SignalingNaN, FloatOf(INFINITE | SMALLEST_NORMAL / 4))
    FOOTHILL_LIMIT(DeNormMin, FloatOf(1))
#undef FOOTHILL_LIMIT
};

template <int count = 1>
FOOTHILL_INLINE void Nop() {
    if constexpr (foothill::kernel::IS_3510 && count > 0) {
        foothillSync({foothill::isa::SyncOp::PIPE_BARRIER, foothill::isa::Pipe::ALL, foothill::isa::Pipe::ALL, 0});
    }
}

}  // namespace AscendC
