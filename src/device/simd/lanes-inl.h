// How each element type moves between memory and SIMD lanes. Included once for each instruction set.
#if defined(FOOTHILL_SIMD_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FOOTHILL_SIMD_LANES_INL
#undef FOOTHILL_SIMD_LANES_INL
#else
#define FOOTHILL_SIMD_LANES_INL
#endif

#include <hwy/highway.h>

#include <cstring>
#include <type_traits>

#include "foothill/isa/instruction.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::device::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> DF;
constexpr hn::ScalableTag<int32_t> DI;
constexpr hn::ScalableTag<uint32_t> DU;
using Floats = hn::Vec<hn::ScalableTag<float>>;
using Ints = hn::Vec<hn::ScalableTag<int32_t>>;
using Words = hn::Vec<hn::ScalableTag<uint32_t>>;
constexpr size_t FLOAT_LANES = hn::MaxLanes(DF);

/// A type that is computed on as it is stored.
template <typename T>
struct Native {
    using Tag = hn::ScalableTag<T>;
    using Vector = hn::Vec<Tag>;
    static constexpr size_t BYTES = sizeof(T);

    static HWY_INLINE Vector Load(const uint8_t* from) { return hn::LoadU(Tag(), reinterpret_cast<const T*>(from)); }
    static HWY_INLINE void Store(Vector value, uint8_t* to) { hn::StoreU(value, Tag(), reinterpret_cast<T*>(to)); }
    static HWY_INLINE Vector Round(Vector value) { return value; }
    static HWY_INLINE Vector Broadcast(uint64_t bits) {
        T value{};
        std::memcpy(&value, &bits, sizeof(T));
        return hn::Set(Tag(), value);
    }
};

/// Integers narrower than 32 bits, widened to 32-bit lanes. Stores saturate.
template <typename T>
struct Widened {
    using Tag = hn::ScalableTag<int32_t>;
    static constexpr size_t BYTES = sizeof(T);

    static HWY_INLINE Ints Load(const uint8_t* from) {
        return hn::PromoteTo(DI, hn::LoadU(hn::Rebind<T, Tag>(), reinterpret_cast<const T*>(from)));
    }
    static HWY_INLINE void Store(Ints value, uint8_t* to) {
        const hn::Rebind<T, Tag> narrow;
        if constexpr (std::is_same_v<T, uint8_t>) {
            // On x86, Highway 1.0.3 drops bit 15 before it saturates.
            value = hn::Min(value, hn::Set(DI, 255));
        }
        hn::StoreU(hn::DemoteTo(narrow, value), narrow, reinterpret_cast<T*>(to));
    }
};

/// A 16-bit float computed on in float lanes. `Format` converts between those and its bits, one value a lane.
template <typename Format>
struct NarrowLanes {
    using Tag = hn::ScalableTag<float>;
    static constexpr size_t BYTES = 2;

    static HWY_INLINE Floats Load(const uint8_t* from) { return Format::Widen(Widened<uint16_t>::Load(from)); }
    static HWY_INLINE void Store(Floats value, uint8_t* to) { Widened<uint16_t>::Store(Format::Nearest(value), to); }
    static HWY_INLINE Floats Round(Floats value) { return Format::Widen(Format::Nearest(value)); }
    static HWY_INLINE Floats Broadcast(uint64_t bits) {
        return Format::Widen(hn::Set(DI, static_cast<int32_t>(bits & 0xFFFF)));
    }
};

struct Bfloat16 : NarrowLanes<Bfloat16> {
    static HWY_INLINE Floats Widen(Ints bits) { return hn::BitCast(DF, hn::ShiftLeft<16>(hn::BitCast(DU, bits))); }
    static HWY_INLINE Ints Nearest(Floats value) {
        const Words bits = hn::BitCast(DU, value);
        const Words odd = hn::And(hn::ShiftRight<16>(bits), hn::Set(DU, 1));
        const Words rounded = hn::Add(hn::Add(bits, hn::Set(DU, 0x7FFF)), odd);
        const Words quiet = hn::Or(bits, hn::Set(DU, 0x400000));
        const Words kept = hn::IfThenElse(hn::RebindMask(DU, hn::Eq(value, value)), rounded, quiet);
        return hn::BitCast(DI, hn::ShiftRight<16>(kept));
    }
};

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || (HWY_ARCH_X86 && HWY_TARGET > HWY_AVX2) || \
    defined(HWY_DISABLE_F16C)
// Highway's stand-in for the conversion instructions truncates, and knows neither infinity nor NaN.
struct Half : NarrowLanes<Half> {
    static HWY_INLINE Floats Widen(Ints bits) {
        const Ints aligned = hn::ShiftLeft<13>(hn::And(bits, hn::Set(DI, 0x7FFF)));
        const Floats finite = hn::Mul(hn::BitCast(DF, aligned), hn::Set(DF, 0x1p112F));
        const Floats special = hn::BitCast(DF, hn::Or(aligned, hn::Set(DI, 0x7F800000)));
        return hn::CopySign(hn::IfThenElse(hn::Lt(finite, hn::Set(DF, 65536.0F)), finite, special),
                            Bfloat16::Widen(bits));
    }
    static HWY_INLINE Ints Nearest(Floats value) {
        const Floats magnitude = hn::Abs(value);
        const Words bits = hn::BitCast(DU, magnitude);
        const Words odd = hn::And(hn::ShiftRight<13>(bits), hn::Set(DU, 1));
        const Words normal = hn::ShiftRight<13>(hn::Sub(hn::Add(bits, odd), hn::Set(DU, (112U << 23) - 0xFFF)));
        // Floats near 0.5 are spaced as subnormal halves are, so the addition rounds.
        const Floats shifter = hn::Set(DF, 0.5F);
        const Words subnormal = hn::Sub(hn::BitCast(DU, hn::Add(magnitude, shifter)), hn::BitCast(DU, shifter));
        Words half = hn::IfThenElse(hn::Lt(bits, hn::Set(DU, 113U << 23)), subnormal, normal);
        half = hn::IfThenElse(hn::Gt(bits, hn::Set(DU, 0x7F800000)), hn::Set(DU, 0x7E00),
                              hn::Min(half, hn::Set(DU, 0x7C00)));
        return hn::BitCast(DI, hn::Or(half, hn::And(hn::ShiftRight<16>(hn::BitCast(DU, value)), hn::Set(DU, 0x8000))));
    }
};
#else
struct Half : NarrowLanes<Half> {
    using Halves = hn::Rebind<hwy::float16_t, Tag>;
    using Shorts = hn::Rebind<uint16_t, Tag>;

    static HWY_INLINE Floats Load(const uint8_t* from) {
        return hn::PromoteTo(DF, hn::BitCast(Halves(), hn::LoadU(Shorts(), reinterpret_cast<const uint16_t*>(from))));
    }
    static HWY_INLINE void Store(Floats value, uint8_t* to) {
        hn::StoreU(hn::BitCast(Shorts(), hn::DemoteTo(Halves(), value)), Shorts(), reinterpret_cast<uint16_t*>(to));
    }
    static HWY_INLINE Floats Round(Floats value) { return hn::PromoteTo(DF, hn::DemoteTo(Halves(), value)); }
    static HWY_INLINE Floats Widen(Ints bits) {
        return hn::PromoteTo(DF, hn::BitCast(Halves(), hn::DemoteTo(Shorts(), bits)));
    }
    static HWY_INLINE Ints Nearest(Floats value) {
        return hn::PromoteTo(DI, hn::BitCast(Shorts(), hn::DemoteTo(Halves(), value)));
    }
};
#endif

/// Stores the first `count` lanes, fewer than all.
template <typename Lanes, typename Vector>
HWY_INLINE void StoreFirst(Vector value, uint8_t* to, size_t count) {
    const typename Lanes::Tag tag;
    if constexpr (Lanes::BYTES == sizeof(hn::TFromD<typename Lanes::Tag>)) {
        Lanes::Store(hn::IfThenElse(hn::FirstN(tag, count), value, Lanes::Load(to)), to);
    } else {
        alignas(HWY_MAX_BYTES) uint8_t whole[HWY_MAX_BYTES];
        Lanes::Store(value, whole);
        std::memcpy(to, whole, count * Lanes::BYTES);
    }
}

/// The vector at byte `offset` of a repeat whose eight blocks are all the one at `block`.
template <typename Lanes>
HWY_INLINE auto LoadRepeatedBlock(const uint8_t* block, size_t offset) {
#if HWY_MAX_BYTES > 32
    using Tag = typename Lanes::Tag;
    const auto half = hn::LoadU(hn::Half<Tag>(), reinterpret_cast<const hn::TFromD<Tag>*>(block));
    static_cast<void>(offset);
    return hn::Combine(Tag(), half, half);
#else
    return Lanes::Load(block + offset % isa::BLOCK_BYTES);
#endif
}

/// The mask of the lanes whose bit is set, lowest bit first.
template <typename Tag>
HWY_INLINE hn::Mask<Tag> MaskFromBits(Tag tag, uint64_t bits) {
    uint8_t bytes[sizeof(bits)];
    std::memcpy(bytes, &bits, sizeof(bits));
    return hn::LoadMaskBits(tag, bytes);
}

template <typename Tag>
HWY_INLINE uint64_t MaskAsBits(Tag tag, hn::Mask<Tag> mask) {
    uint8_t bytes[sizeof(uint64_t)] = {};
    uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, bytes);
    std::memcpy(&bits, bytes, (hn::MaxLanes(Tag()) + 7) / 8);
    return bits;
}

}  // namespace foothill::device::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
