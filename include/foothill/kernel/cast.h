// Conversions between element types.
#pragma once

#include "foothill/kernel/operands.h"

namespace AscendC {

/// RINT breaks ties to even and ROUND away from zero. NONE acts as RINT where a value is inexact.
enum class RoundMode : uint8_t {
    CAST_NONE,
    CAST_RINT,
    CAST_FLOOR,
    CAST_CEIL,
    CAST_ROUND,
    CAST_TRUNC,
    CAST_ODD,
    CAST_HYBRID,
    UNKNOWN,
};

}  // namespace AscendC

namespace foothill::kernel {

/// Sets of the API's rounding modes, with a bit for each in the order of its RoundMode.
namespace cast_modes {
constexpr uint32_t NONE = 0b0000001;
constexpr uint32_t FIVE = 0b0111110;  ///< RINT, FLOOR, CEIL, ROUND and TRUNC.
constexpr uint32_t ODD = 0b1000000;
constexpr uint32_t RINT = 0b0000010;
constexpr uint32_t TRUNC = 0b0100000;
constexpr uint32_t ROUND_OR_HYBRID = 0b10010000;
constexpr uint32_t ANY = NONE | FIVE | ODD;
}  // namespace cast_modes

struct CastPair {
    isa::Type from;
    isa::Type to;
    uint32_t modes;
};

/// The modes in which one type casts to another; none if it does not.
constexpr uint32_t CastModes(isa::Type from, isa::Type to) {
    using namespace cast_modes;
    using isa::Type;
    constexpr uint32_t FIVE_AND_OLD_NONE = IS_3510 ? FIVE : FIVE | NONE;
    // clang-format off
    constexpr CastPair PAIRS[] = {
        {Type::F32, Type::F16, ANY},   {Type::F32, Type::BF16, FIVE}, {Type::F32, Type::F32, FIVE},
        {Type::F32, Type::S16, FIVE},  {Type::F32, Type::S32, FIVE},  {Type::F32, Type::S64, FIVE},
        {Type::F16, Type::F32, NONE},  {Type::F16, Type::S16, FIVE},  {Type::F16, Type::S32, FIVE},
        {Type::BF16, Type::F32, NONE}, {Type::BF16, Type::S32, FIVE}, {Type::S4, Type::F16, NONE},
        {Type::S8, Type::F16, NONE},   {Type::U8, Type::F16, NONE},   {Type::S16, Type::F32, NONE},
        {Type::S32, Type::S16, NONE},  {Type::S32, Type::S64, NONE},  {Type::S32, Type::F16, ANY},
        {Type::S64, Type::F32, FIVE},  {Type::S64, Type::S32, NONE},
        {Type::F16, Type::S4, FIVE_AND_OLD_NONE},  {Type::F16, Type::S8, FIVE_AND_OLD_NONE},
        {Type::F16, Type::U8, FIVE_AND_OLD_NONE},  {Type::S16, Type::F16, FIVE_AND_OLD_NONE},
        {Type::S32, Type::F32, FIVE_AND_OLD_NONE},
#if __NPU_ARCH__ == 3510
        {Type::F16, Type::BF16, FIVE}, {Type::BF16, Type::F16, FIVE}, {Type::S4, Type::S16, NONE},
        {Type::S4, Type::BF16, NONE},  {Type::S8, Type::S16, NONE},   {Type::S8, Type::S32, NONE},
        {Type::U8, Type::U16, NONE},   {Type::U8, Type::U32, NONE},   {Type::S16, Type::S4, NONE},
        {Type::S16, Type::U8, NONE},   {Type::S16, Type::S32, NONE},  {Type::S16, Type::U32, NONE},
        {Type::U16, Type::U8, NONE},   {Type::U16, Type::U32, NONE},  {Type::S32, Type::U8, NONE},
        {Type::S32, Type::U16, NONE},  {Type::U32, Type::U8, NONE},   {Type::U32, Type::S16, NONE},
        {Type::U32, Type::U16, NONE},  {Type::S64, Type::F64, FIVE},  {Type::F64, Type::BF16, FIVE},
        {Type::F64, Type::F32, FIVE},  {Type::F64, Type::S32, TRUNC}, {Type::F64, Type::S64, TRUNC},
        {Type::F4_E2M1, Type::BF16, NONE}, {Type::BF16, Type::F4_E2M1, FIVE},
        {Type::F4_E1M2, Type::BF16, NONE}, {Type::BF16, Type::F4_E1M2, FIVE},
        {Type::F8_E4M3, Type::F32, NONE},  {Type::F32, Type::F8_E4M3, RINT},
        {Type::F8_E5M2, Type::F32, NONE},  {Type::F32, Type::F8_E5M2, RINT},
        {Type::HIF8, Type::F16, NONE},     {Type::F16, Type::HIF8, ROUND_OR_HYBRID},
        {Type::HIF8, Type::F32, NONE},     {Type::F32, Type::HIF8, ROUND_OR_HYBRID},
#endif
    };
    // clang-format on
    for (const CastPair& pair : PAIRS) {
        if (pair.from == from && pair.to == to) {
            return pair.modes;
        }
    }
    return 0;
}

constexpr isa::Rounding RoundingOf(AscendC::RoundMode mode) {
    return static_cast<isa::Rounding>(mode == AscendC::RoundMode::CAST_NONE ? 0 : static_cast<uint32_t>(mode) - 1);
}

template <typename Dst, typename Src>
FOOTHILL_INLINE void IssueCast(const AscendC::LocalTensor<Dst>& dst, const AscendC::LocalTensor<Src>& src,
                               AscendC::RoundMode mode, const Lanes& lanes,
                               const AscendC::UnaryRepeatParams& strides = DENSE_UNARY<Dst, Src>) {
    constexpr uint32_t MODES = IS_ONE_OF<bool, Dst, Src> ? 0 : CastModes(TypeOf<Src>(), TypeOf<Dst>());
    static_assert(MODES != 0, "this chip has no Cast between these types; most go by way of half or float");
    const auto index = static_cast<uint32_t>(mode);
    if (index >= 32 || (MODES >> index & 1) == 0) {
        foothillRefuseCast(TypeOf<Src>(), TypeOf<Dst>(), index, MODES);
    }
    // Only int32 to half uses the scale.
    IssueUnary(isa::Op::CAST, dst, src, foothillCore->deqScale, lanes, strides, RoundingOf(mode));
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T, typename U, bool isSetMask = true>
FOOTHILL_INLINE void Cast(const LocalTensor<T>& dst, const LocalTensor<U>& src, RoundMode roundMode,
                          foothill::kernel::MaskArgument mask, uint8_t repeatTime,
                          const UnaryRepeatParams& repeatParams) {
    static_assert(!foothill::kernel::IS_ONE_OF<double, T, U>, "Cast takes double only with a count");
    foothill::kernel::IssueCast(dst, src, roundMode, foothill::kernel::Repeats<isSetMask>(mask, repeatTime),
                                repeatParams);
}

template <typename T, typename U>
FOOTHILL_INLINE void Cast(const LocalTensor<T>& dst, const LocalTensor<U>& src, RoundMode roundMode, uint32_t count) {
    using namespace foothill::kernel;
    if constexpr (IS_COMPLEX<T> && IS_COMPLEX<U>) {
        IssueCast(dst.template ReinterpretCast<typename T::EleType>(),
                  src.template ReinterpretCast<typename U::EleType>(), roundMode, Count(int64_t{2} * count));
    } else {
        IssueCast(dst, src, roundMode, Count(count));
    }
}

/// Rounds to whole numbers of the same type.
template <typename T, RoundMode roundMode>
FOOTHILL_INLINE void Truncate(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count) {
    using namespace foothill::kernel;
    takes::Truncate<T, true>();
    static_assert(roundMode >= RoundMode::CAST_RINT && roundMode <= RoundMode::CAST_TRUNC,
                  "Truncate takes CAST_RINT, CAST_FLOOR, CAST_CEIL, CAST_ROUND or CAST_TRUNC");
    IssueUnary(foothill::isa::Op::WHOLE, dst, src, 0, Count(count), {}, RoundingOf(roundMode));
}

/// The factor of later casts from int32 to half.
inline void SetDeqScale(half scale) { foothillCore->deqScale = scale.Bits(); }

inline float ToFloat(bfloat16_t value) { return value; }
inline bfloat16_t ToBfloat16(float value) { return value; }

}  // namespace AscendC
