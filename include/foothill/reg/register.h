// dav-3510's vector, mask and address registers, which both spellings of the register API share.
#pragma once

#include "foothill/reg/function.h"
#include "foothill/reg/widths.h"

/// A loop over lanes, each of which depends on no other.
#ifdef __clang__
#define FOOTHILL_EACH_LANE _Pragma("clang loop interleave_count(4)") for
#else
#define FOOTHILL_EACH_LANE _Pragma("GCC ivdep") _Pragma("GCC unroll 4") for
#endif

/// The 8-bit types that registers only move and convert.
#define FOOTHILL_REG_CODES int4x2_t, FOOTHILL_FLOAT4, FOOTHILL_FLOAT8

namespace foothill::reg {

using isa::REGISTER_BYTES;

template <size_t BYTES>
using Word = std::conditional_t<BYTES <= 2, std::conditional_t<BYTES == 1, uint8_t, uint16_t>,
                                std::conditional_t<BYTES == 4, uint32_t, uint64_t>>;

template <typename T>
constexpr bool IS_FLOAT = kernel::IS_ONE_OF<T, half, bfloat16_t, float>;

// The types are apart from the functions, which a program's unqualified calls would otherwise find through them.
namespace types {

template <typename T, int COUNT>
struct Shape {
    using Element = T;
    using Lane = std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>;
    static constexpr uint32_t LANES = COUNT * REGISTER_BYTES / sizeof(T);
    /// How many bits of a mask belong to each lane.
    static constexpr uint32_t STEP = REGISTER_BYTES / LANES;
};

/// `COUNT` registers of elements. A new one holds all ones, as the chip's holds whatever was there.
template <typename T, int COUNT = 1>
struct Register : Shape<T, COUNT> {
    FOOTHILL_INLINE Register() { __builtin_memset(static_cast<void*>(lanes), 0xFF, sizeof(lanes)); }
    /// Keeps the bits.
    template <typename U>
    FOOTHILL_INLINE explicit Register(const Register<U>& other) {
        __builtin_memcpy(static_cast<void*>(lanes), other.lanes, sizeof(lanes));
    }

    typename Shape<T, COUNT>::Lane lanes[Shape<T, COUNT>::LANES];
};

/// Elements whose low halves, or real parts, fill one register, and whose high halves fill the next.
template <typename T>
struct SplitLanes {
    using Half = Word<sizeof(T) / 2>;
    struct Halves {
        Half low;
        Half high;
    };
    struct Place {
        FOOTHILL_INLINE Place& operator=(T value) {
            low = BitCast<Halves>(value).low;
            high = BitCast<Halves>(value).high;
            return *this;
        }
        Half& low;
        Half& high;
    };

    FOOTHILL_INLINE T operator[](size_t lane) const { return BitCast<T>(Halves{lows[lane], highs[lane]}); }
    FOOTHILL_INLINE Place operator[](size_t lane) { return {lows[lane], highs[lane]}; }

    Half lows[REGISTER_BYTES / sizeof(Half)];
    Half highs[REGISTER_BYTES / sizeof(Half)];
};

template <typename T>
struct Register<T, 2> : Shape<T, 2> {
    FOOTHILL_INLINE Register() : reg{} {}

    union {
        SplitLanes<T> lanes;
        Register<typename SplitLanes<T>::Half> reg[2];
    };
};

/// One bit for each byte of a register. A lane takes part if the lowest of its bits is set.
struct Mask {
    static constexpr uint32_t WORDS = 4;
    template <uint32_t STEP>
    static constexpr uint64_t LOWEST_BITS = ~uint64_t{0} / ((uint64_t{1} << STEP) - 1);

    FOOTHILL_INLINE bool Test(uint32_t bit) const { return (words[bit / 64] >> bit % 64 & 1) != 0; }
    FOOTHILL_INLINE void Set(uint32_t bit, bool on = true) { words[bit / 64] |= uint64_t{on} << bit % 64; }
    template <uint32_t STEP>
    FOOTHILL_INLINE bool Covers() const {
        return (~(words[0] & words[1] & words[2] & words[3]) & LOWEST_BITS<STEP>) == 0;
    }

    uint64_t words[WORDS] = {};
};

struct AddressRegister {
    uint32_t bytes = 0;
    uint32_t step = 0;  ///< What each turn of the innermost loop adds.
};

enum class Pattern : uint8_t { ALL, VL1, VL2, VL3, VL4, VL8, VL16, VL32, VL64, VL128, M3, M4, H, Q, ALLF = 15 };

}  // namespace types

using types::AddressRegister;
using types::Mask;
using types::Pattern;
using types::Register;

/// A register's elements as they lie in memory.
template <typename T>
FOOTHILL_INLINE const Register<T>& Adjacent(const Register<T>& src) {
    return src;
}
template <typename T>
inline auto Adjacent(const Register<T, 2>& src) {
    struct {
        T lanes[Register<T, 2>::LANES];
    } adjacent;
    for (uint32_t lane = 0; lane < Register<T, 2>::LANES; ++lane) {
        adjacent.lanes[lane] = src.lanes[lane];
    }
    return adjacent;
}

/// Takes adjacent elements.
template <typename R>
FOOTHILL_INLINE void Assign(R& dst, const void* src) {
    if constexpr (sizeof(R) == REGISTER_BYTES) {
        __builtin_memcpy(static_cast<void*>(dst.lanes), src, sizeof(R));
    } else {
        for (size_t lane = 0; lane < R::LANES; ++lane) {
            typename R::Lane value{};
            __builtin_memcpy(static_cast<void*>(&value), kernel::Advance(src, lane * sizeof(value)), sizeof(value));
            dst.lanes[lane] = value;
        }
    }
}

template <typename R>
FOOTHILL_INLINE R Zeros() {
    R zeros;
    __builtin_memset(static_cast<void*>(&zeros), 0, sizeof(zeros));
    return zeros;
}

template <uint32_t STEP>
FOOTHILL_INLINE Mask FirstLanes(uint32_t count) {
    constexpr uint64_t ALL = Mask::LOWEST_BITS<STEP>;
    Mask mask{{ALL, ALL, ALL, ALL}};
    if (count < REGISTER_BYTES / STEP) {
        const uint32_t bits = count * STEP;
        for (uint32_t word = bits / 64; word < Mask::WORDS; ++word) {
            mask.words[word] &= word == bits / 64 ? (uint64_t{1} << bits % 64) - 1 : 0;
        }
    }
    return mask;
}

/// Enables as many of the remaining elements as a register holds, and counts them off.
template <uint32_t STEP>
FOOTHILL_INLINE Mask TakeLanes(uint32_t& remaining) {
    constexpr uint32_t LANES = REGISTER_BYTES / STEP;
    const Mask mask = FirstLanes<STEP>(remaining);
    remaining = remaining < LANES ? 0 : remaining - LANES;
    return mask;
}

template <uint32_t STEP>
FOOTHILL_INLINE Mask PatternMask(Pattern pattern) {
    constexpr uint32_t LANES = REGISTER_BYTES / STEP;
    if (pattern == Pattern::M3 || pattern == Pattern::M4) {
        Mask mask;
        for (uint32_t lane = 0; lane < LANES; lane += pattern == Pattern::M3 ? 3 : 4) {
            mask.Set(lane * STEP);
        }
        return mask;
    }
    constexpr uint32_t COUNTS[16] = {LANES, 1, 2, 3, 4, 8, 16, 32, 64, 128, 0, 0, LANES / 2, LANES / 4, 0, 0};
    return FirstLanes<STEP>(COUNTS[static_cast<uint32_t>(pattern) % 16]);
}

/// Bit i of the result is bit i·`NUMERATOR`/`DENOMINATOR` of `bits`, or clear from `COUNT` up.
template <uint32_t NUMERATOR, uint32_t DENOMINATOR, uint32_t COUNT = REGISTER_BYTES>
inline Mask Resample(const void* bits) {
    Mask mask;
    for (uint32_t bit = 0; bit < COUNT; ++bit) {
        const uint32_t from = bit * NUMERATOR / DENOMINATOR;
        mask.Set(bit, (static_cast<const uint8_t*>(bits)[from / 8] >> from % 8 & 1) != 0);
    }
    return mask;
}

/// The memory API's mask, with each bit repeated for a lane's bytes.
template <uint32_t STEP>
inline Mask CoreMask() {
    const uint64_t bits[2] = {foothillCore->mask.low, foothillCore->mask.high};
    return Resample<1, STEP>(bits);
}

/// Takes `a` where a bit of `mask` is set, and `b` elsewhere.
FOOTHILL_INLINE void Blend(Mask& dst, const Mask& a, const Mask& b, const Mask& mask) {
    for (uint32_t word = 0; word < Mask::WORDS; ++word) {
        dst.words[word] = (a.words[word] & mask.words[word]) | (b.words[word] & ~mask.words[word]);
    }
}

/// Takes `a` in the mask's lanes, and `b` elsewhere.
template <typename R>
inline void Blend(R& dst, const R& a, const R& b, const Mask& mask) {
    using Bits = Word<sizeof(typename R::Lane)>;
    for (uint32_t lane = 0; lane < R::LANES; ++lane) {
        const auto chosen = static_cast<Bits>(-static_cast<Bits>(mask.Test(lane * R::STEP)));
        const auto bits = (BitCast<Bits>(a.lanes[lane]) & chosen) | (BitCast<Bits>(b.lanes[lane]) & ~chosen);
        dst.lanes[lane] = BitCast<typename R::Lane>(static_cast<Bits>(bits));
    }
}

template <typename R>
FOOTHILL_INLINE void ClearInactive(R& dst, const Mask& mask) {
    if (__builtin_expect(!mask.Covers<R::STEP>(), 0)) {
        Blend(dst, dst, Zeros<R>(), mask);
    }
}

/// Has `compute` fill a register, of which `dst` takes the mask's lanes. Its others stay, or become zero.
template <bool MERGE = false, typename R, typename Compute>
FOOTHILL_INLINE void Masked(R& dst, const Mask& mask, Compute compute) {
    if constexpr (MERGE) {
        R result = dst;
        compute(result);
        Blend(dst, result, dst, mask);
    } else {
        compute(dst);
        ClearInactive(dst, mask);
    }
}

}  // namespace foothill::reg
