// dav-3510's vector, mask and address registers, which both spellings of the register API share.
#pragma once

#include "foothill/isa/registers.h"
#include "foothill/kernel/element.h"

/// A loop over lanes, each of which depends on no other.
#ifdef __clang__
#define FOOTHILL_EACH_LANE _Pragma("clang loop interleave_count(4)") for
#else
#define FOOTHILL_EACH_LANE _Pragma("GCC ivdep") _Pragma("GCC unroll 4") for
#endif

#define FOOTHILL_REQUIRE_REGISTERS(name, T)          \
    static_assert(::foothill::reg::HAS_REGISTERS<T>, \
                  name " needs --npu-arch=dav-3510: dav-2201 has no vector registers")
#define FOOTHILL_REQUIRE_LANES(name, T, ...) \
    FOOTHILL_REQUIRE_REGISTERS(name, T);     \
    FOOTHILL_REQUIRE_TYPE(name, T, __VA_ARGS__)

#define FOOTHILL_B8 int8_t, uint8_t
#define FOOTHILL_B16 int16_t, uint16_t, half, bfloat16_t
#define FOOTHILL_B32 int32_t, uint32_t, float
#define FOOTHILL_B64 int64_t, uint64_t

namespace foothill::reg {

using isa::REGISTER_BYTES;

template <typename>
constexpr bool HAS_REGISTERS = __NPU_ARCH__ == 3510;

template <size_t BYTES>
using Word = std::conditional_t<BYTES <= 2, std::conditional_t<BYTES == 1, uint8_t, uint16_t>,
                                std::conditional_t<BYTES == 4, uint32_t, uint64_t>>;

template <typename T>
constexpr bool IS_FLOAT = kernel::IS_ONE_OF<T, half, bfloat16_t, float>;

/// `COUNT` registers of elements. A new one holds all ones, as the chip's holds whatever was there.
template <typename T, int COUNT = 1>
struct Register {
    using Element = T;
    using Lane = std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>;
    static constexpr uint32_t LANES = COUNT * REGISTER_BYTES / sizeof(T);
    /// How many bits of a mask belong to each lane.
    static constexpr uint32_t STEP = REGISTER_BYTES / LANES;

    FOOTHILL_INLINE Register() { __builtin_memset(static_cast<void*>(lanes), 0xFF, sizeof(lanes)); }
    /// Keeps the bits.
    template <typename U>
    FOOTHILL_INLINE explicit Register(const Register<U, COUNT>& other) {
        __builtin_memcpy(static_cast<void*>(lanes), other.lanes, sizeof(lanes));
    }

    Lane lanes[LANES];
};

template <typename R>
FOOTHILL_INLINE R Zeros() {
    R zeros;
    __builtin_memset(static_cast<void*>(zeros.lanes), 0, sizeof(zeros.lanes));
    return zeros;
}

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
};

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

enum class Pattern : uint8_t { ALL, VL1, VL2, VL3, VL4, VL8, VL16, VL32, VL64, VL128, M3, M4, H, Q, ALLF = 15 };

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

FOOTHILL_INLINE void Order(isa::RegisterOrdering ordering) {
    if (__builtin_expect(foothillCore->observed, 0)) {
        foothillRegisterOrdering(ordering);
    }
}

}  // namespace foothill::reg

/// Runs a vector function. Calling one directly does the same, but an observer then cannot see where it ends.
template <auto function, typename... Arguments>
FOOTHILL_INLINE void asc_vf_call(Arguments&&... arguments) {
    FOOTHILL_REQUIRE_REGISTERS("asc_vf_call", decltype(function));
    static_assert(!std::is_member_function_pointer_v<decltype(function)>,
                  "asc_vf_call takes a free function or a static member function");
    foothill::reg::Order({foothill::isa::RegisterStep::FUNCTION_BEGIN});
    function(arguments...);
    foothill::reg::Order({foothill::isa::RegisterStep::FUNCTION_END});
}
