// Loops for the casts whose source a float lane holds exactly, and the common ones from int32.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "device/simd/cast.cpp"
#include <hwy/foreach_target.h>

#include <type_traits>

#include "device/simd/lanes-inl.h"
#include "device/simd/loops.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::device::simd::HWY_NAMESPACE {
namespace {

using isa::Rounding;
using isa::Type;

template <Rounding MODE>
HWY_INLINE Floats ToWhole(Floats x) {
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
    // Highway's scalar Round adds a half first, which is wrong just under 0.5.
    const Floats shifter = hn::CopySign(hn::Set(DF, 0x1p23F), x);
    const Floats nearest =
        hn::IfThenElse(hn::Lt(hn::Abs(x), hn::Abs(shifter)), hn::Sub(hn::Add(x, shifter), shifter), x);
#else
    const Floats nearest = hn::Round(x);
#endif
    if constexpr (MODE == Rounding::NEAREST_EVEN) {
        return nearest;
    } else if constexpr (MODE == Rounding::FLOOR) {
        return hn::Floor(x);
    } else if constexpr (MODE == Rounding::CEIL) {
        return hn::Ceil(x);
    } else if constexpr (MODE == Rounding::TRUNCATE) {
        return hn::Trunc(x);
    } else {
        const Floats half = hn::Set(DF, 0.5F);
        return hn::IfThenElse(hn::Eq(hn::Abs(hn::Sub(x, nearest)), half), hn::Add(x, hn::CopySign(half, x)), nearest);
    }
}

/// The bits of a 16-bit float. Each mode starts from the neighbour towards zero; the next bit pattern is the other.
template <typename Format, Rounding MODE>
HWY_INLINE Ints ToNarrowBits(Floats x) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2 && !defined(HWY_DISABLE_F16C)
    // The conversion instruction has three of the modes, which Highway does not offer.
    if constexpr (std::is_same_v<Format, Half> && MODE != Rounding::ODD && MODE != Rounding::NEAREST_AWAY) {
        constexpr int INWARDS_OR_UP = MODE == Rounding::CEIL ? _MM_FROUND_TO_POS_INF : _MM_FROUND_TO_ZERO;
        constexpr int DIRECTION = MODE == Rounding::FLOOR ? _MM_FROUND_TO_NEG_INF : INWARDS_OR_UP;
#if HWY_TARGET == HWY_AVX2
        return hn::PromoteTo(DI, hn::Vec<Half::Shorts>{_mm256_cvtps_ph(x.raw, DIRECTION)});
#else
        return hn::PromoteTo(DI, hn::Vec<Half::Shorts>{_mm512_cvtps_ph(x.raw, DIRECTION)});
#endif
    }
#endif
    const Ints one = hn::Set(DI, 1);
    const Ints nearest = Format::Nearest(x);
    const Floats back = Format::Widen(nearest);
    const Ints inner = hn::Sub(nearest, hn::IfThenElseZero(hn::RebindMask(DI, hn::Gt(hn::Abs(back), hn::Abs(x))), one));
    const auto inexact = hn::Or(hn::Lt(back, x), hn::Gt(back, x));
    if constexpr (MODE == Rounding::TRUNCATE) {
        return inner;
    } else if constexpr (MODE == Rounding::ODD) {
        return hn::Or(inner, hn::IfThenElseZero(hn::RebindMask(DI, inexact), one));
    } else if constexpr (MODE == Rounding::NEAREST_AWAY) {
        const Ints outer = hn::Add(inner, one);
        const auto tie = hn::Eq(hn::Sub(x, Format::Widen(inner)), hn::Sub(Format::Widen(outer), x));
        return hn::IfThenElse(hn::RebindMask(DI, tie), outer, nearest);
    } else {
        const auto outwards = MODE == Rounding::FLOOR ? hn::Lt(x, hn::Zero(DF)) : hn::Gt(x, hn::Zero(DF));
        return hn::Add(inner, hn::IfThenElseZero(hn::RebindMask(DI, hn::And(inexact, outwards)), one));
    }
}

/// Truncates and saturates, and NaN gives 0.
HWY_INLINE Ints ToInt32(Floats x) { return hn::ConvertTo(DI, hn::IfThenElseZero(hn::Eq(x, x), x)); }

template <typename Lanes>
constexpr bool IS_INTEGER = std::is_same_v<typename Lanes::Tag, hn::ScalableTag<int32_t>>;
template <typename Lanes>
constexpr bool IS_NARROW_FLOAT = !IS_INTEGER<Lanes> && Lanes::BYTES == 2;

template <typename Dst, typename Src, Rounding MODE>
struct Conversion {
    static constexpr bool MAKES_BITS = IS_NARROW_FLOAT<Dst> && MODE != Rounding::NEAREST_EVEN;
    using Stored = std::conditional_t<MAKES_BITS, Widened<uint16_t>, Dst>;

    static HWY_INLINE auto Convert(const uint8_t* from) {
        const auto value = Src::Load(from);
        if constexpr (IS_INTEGER<Src> && IS_INTEGER<Dst>) {
            return value;
        } else if constexpr (IS_INTEGER<Src>) {
            return FromFloat(hn::ConvertTo(DF, value));
        } else if constexpr (std::is_same_v<Src, Dst>) {
            // The chip's float-to-float cast turns -0 into +0.
            return hn::Add(ToWhole<MODE>(value), hn::Zero(DF));
        } else {
            return FromFloat(value);
        }
    }

    static HWY_INLINE auto FromFloat(Floats x) {
        if constexpr (IS_INTEGER<Dst>) {
            return ToInt32(MODE == Rounding::TRUNCATE ? x : ToWhole<MODE>(x));
        } else if constexpr (MAKES_BITS) {
            return ToNarrowBits<Dst, MODE>(x);
        } else {
            return x;
        }
    }
};

template <typename Dst, typename Src, Rounding MODE>
void Flat(uint8_t* dst, const uint8_t* src, const uint8_t* /*unused*/, uint64_t /*unused*/, size_t count) {
    using Cast = Conversion<Dst, Src, MODE>;
    size_t index = 0;
    for (; index + FLOAT_LANES <= count; index += FLOAT_LANES) {
        Cast::Stored::Store(Cast::Convert(src + index * Src::BYTES), dst + index * Dst::BYTES);
    }
    if (index < count) {
        StoreFirst<typename Cast::Stored>(Cast::Convert(src + index * Src::BYTES), dst + index * Dst::BYTES,
                                          count - index);
    }
}

class Table {
    template <typename Src, typename Dst, Rounding... MODES>
    constexpr void Modes(Type from, Type to) {
        ((loops_[Index(from)][Index(to)][Index(MODES)] = Flat<Dst, Src, MODES>), ...);
    }
    template <typename Src, typename Dst>
    constexpr void Nearest(Type from, Type to) {
        Modes<Src, Dst, Rounding::NEAREST_EVEN>(from, to);
    }
    template <typename Src, typename Dst>
    constexpr void Five(Type from, Type to) {
        using enum Rounding;
        Modes<Src, Dst, NEAREST_EVEN, FLOOR, CEIL, NEAREST_AWAY, TRUNCATE>(from, to);
    }

    CastLoops loops_{};

public:
    constexpr Table() {
        using enum Type;
        Five<Native<float>, Half>(F32, F16);
        Modes<Native<float>, Half, Rounding::ODD>(F32, F16);
        Five<Native<float>, Bfloat16>(F32, BF16);
        Five<Native<float>, Native<float>>(F32, F32);
        Five<Native<float>, Widened<int16_t>>(F32, S16);
        Five<Native<float>, Native<int32_t>>(F32, S32);
        Five<Half, Widened<int8_t>>(F16, S8);
        Five<Half, Widened<uint8_t>>(F16, U8);
        Five<Half, Widened<int16_t>>(F16, S16);
        Five<Half, Native<int32_t>>(F16, S32);
        Five<Bfloat16, Native<int32_t>>(BF16, S32);
        Five<Half, Bfloat16>(F16, BF16);
        Five<Bfloat16, Half>(BF16, F16);
        Five<Widened<int16_t>, Half>(S16, F16);
        Nearest<Half, Native<float>>(F16, F32);
        Nearest<Bfloat16, Native<float>>(BF16, F32);
        Nearest<Widened<int8_t>, Half>(S8, F16);
        Nearest<Widened<uint8_t>, Half>(U8, F16);
        Nearest<Widened<int16_t>, Native<float>>(S16, F32);
        Nearest<Native<int32_t>, Native<float>>(S32, F32);
        Nearest<Native<int32_t>, Widened<int16_t>>(S32, S16);
    }

    [[nodiscard]] constexpr const CastLoops* Loops() const { return &loops_; }
};

const CastLoops* CastTable() {
    static constexpr Table TABLE;
    return TABLE.Loops();
}

}  // namespace
}  // namespace foothill::device::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::device::simd {

HWY_EXPORT(CastTable);

const CastLoops* BestCastLoops() { return HWY_DYNAMIC_DISPATCH(CastTable)(); }

}  // namespace foothill::device::simd
#endif
