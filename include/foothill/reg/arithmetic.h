// Lane-by-lane operations on registers. Integers, and the sums and products of floats, are computed inline.
#pragma once

#include "foothill/isa/cross_lane.h"
#include "foothill/reg/register.h"

namespace foothill::reg {

using Op = isa::RegisterOp;

template <typename R>
FOOTHILL_INLINE void Fill(R& dst, typename R::Lane value) {
    FOOTHILL_EACH_LANE(uint32_t lane = 0; lane < R::LANES; ++lane) { dst.lanes[lane] = value; }
}

// An operand is a register, or a scalar that stands for every lane.
template <typename T, int COUNT>
FOOTHILL_INLINE auto LaneOf(const Register<T, COUNT>& operand, uint32_t lane) {
    return operand.lanes[lane];
}
template <typename T, typename = std::enable_if_t<sizeof(T) <= sizeof(uint64_t)>>
FOOTHILL_INLINE T LaneOf(const T& operand, uint32_t /*lane*/) {
    return operand;
}

/// All ones for a zero divisor, and no trap where the host has one.
template <typename T>
FOOTHILL_INLINE T Quotient(T a, T b) {
    if (std::is_signed_v<T> && b == static_cast<T>(-1)) {
        return static_cast<T>(0 - static_cast<uint64_t>(a));
    }
    return static_cast<T>(b == 0 ? -1 : a / b);
}

/// Integers wrap. On floats the other operations act on the bits.
template <Op OP, typename T>
FOOTHILL_INLINE T OnLane(T a, T b) {
    using Bits = Word<sizeof(T)>;
    using Wide = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;
    constexpr Wide SIGN = Wide{1} << (8 * sizeof(T) - 1);
    const auto from = [](Wide bits) { return BitCast<T>(static_cast<Bits>(bits)); };
    [[maybe_unused]] const Wide x = BitCast<Bits>(a);
    [[maybe_unused]] const Wide y = BitCast<Bits>(b);
    if constexpr (OP == Op::DIV) {
        return Quotient(a, b);
    } else if constexpr (OP == Op::MAX || OP == Op::MIN) {
        return (OP == Op::MAX ? a > b : a < b) ? a : b;
    } else if constexpr (IS_FLOAT<T> && OP <= Op::MUL) {
        return OP == Op::MUL ? a * b : (OP == Op::ADD ? a + b : a - b);
    } else if constexpr (IS_FLOAT<T> && OP >= Op::ABS) {
        return from(OP == Op::ABS ? x & ~SIGN : x ^ SIGN);
    } else {
        switch (OP) {
            case Op::ADD: return from(x + y);
            case Op::SUB: return from(x - y);
            case Op::MUL: return from(x * y);
            case Op::AND: return from(x & y);
            case Op::OR: return from(x | y);
            case Op::XOR: return from(x ^ y);
            case Op::NOT: return from(~x);
            case Op::ABS: return from((x & SIGN) != 0 ? 0 - x : x);
            default: return from(0 - x);
        }
    }
}

/// Fills every lane of `dst`. An operation with one source ignores `b`.
template <Op OP, bool KEEP_SUBNORMALS = false, typename R, typename Operand>
FOOTHILL_INLINE void Compute(R& dst, const R& a, const Operand& b) {
    using T = typename R::Lane;
    if constexpr (!IS_FLOAT<T> || OP > Op::FMA || (std::is_same_v<T, float> && OP <= Op::MUL)) {
        FOOTHILL_EACH_LANE(uint32_t lane = 0; lane < R::LANES; ++lane) {
            dst.lanes[lane] = OnLane<OP, T>(a.lanes[lane], LaneOf(b, lane));
        }
    } else if constexpr (std::is_same_v<Operand, T>) {
        R filled;
        Fill(filled, b);
        Compute<OP, KEEP_SUBNORMALS>(dst, a, filled);
    } else {
        constexpr bool FLUSHES = OP == Op::DIV || OP == Op::SQRT || OP == Op::EXP || OP == Op::LN;
        foothillRegisterMath({OP, kernel::TypeOf<T>(), FLUSHES && !KEEP_SUBNORMALS, dst.lanes, a.lanes, b.lanes});
    }
}

template <Op OP, bool MERGE = false, bool KEEP_SUBNORMALS = false, typename R, typename Operand>
FOOTHILL_INLINE void Apply(R& dst, const R& a, const Operand& b, const Mask& mask) {
    Masked<MERGE>(dst, mask, [&](R& result) { Compute<OP, KEEP_SUBNORMALS>(result, a, b); });
}

/// dst = a·b + c, rounded once.
template <typename R, typename Operand>
FOOTHILL_INLINE void MultiplyAdd(R& dst, const R& a, const Operand& b, const R& c, const Mask& mask) {
    R result = c;
    if constexpr (IS_FLOAT<typename R::Lane>) {
        Compute<Op::FMA>(result, a, b);
    } else {
        Compute<Op::MUL>(result, a, b);
        Compute<Op::ADD>(result, result, c);
    }
    dst = result;
    ClearInactive(dst, mask);
}

/// For 32-bit integers. A difference adds the complement and one, so its carry means that nothing was borrowed.
template <Op OP, typename R>
inline void WithCarry(Mask& carry, R& dst, const R& a, const R& b, const Mask& mask) {
    Mask carries;
    for (uint32_t lane = 0; lane < R::LANES; ++lane) {
        const auto x = static_cast<uint32_t>(a.lanes[lane]);
        const auto y = static_cast<uint32_t>(b.lanes[lane]);
        carries.Set(lane * R::STEP, mask.Test(lane * R::STEP) && (OP == Op::ADD ? x + y < x : x >= y));
    }
    Apply<OP>(dst, a, b, mask);
    carry = carries;
}

template <Op OP>
FOOTHILL_INLINE void ApplyToMasks(Mask& dst, const Mask& a, const Mask& b, const Mask& mask) {
    for (uint32_t word = 0; word < Mask::WORDS; ++word) {
        dst.words[word] = OnLane<OP>(a.words[word], b.words[word]) & mask.words[word];
    }
}

template <bool MERGE = false, typename R>
FOOTHILL_INLINE void Duplicate(R& dst, typename R::Lane value, const Mask& mask) {
    Masked<MERGE>(dst, mask, [&](R& result) { Fill(result, value); });
}

template <typename R, bool DESCENDING>
struct LaneNumbers {
    constexpr LaneNumbers() {
        for (uint32_t lane = 0; lane < R::LANES; ++lane) {
            values[lane] = static_cast<typename R::Lane>(DESCENDING ? R::LANES - 1 - lane : lane);
        }
    }
    typename R::Lane values[R::LANES]{};
};

/// `start` is the first lane's value, or the last lane's.
template <bool DESCENDING, typename R>
FOOTHILL_INLINE void Arange(R& dst, typename R::Lane start) {
    static constexpr LaneNumbers<R, DESCENDING> NUMBERS;
    __builtin_memcpy(static_cast<void*>(dst.lanes), NUMBERS.values, sizeof(R));
    Compute<Op::ADD>(dst, dst, start);
}

template <isa::Relation RELATION, typename T>
FOOTHILL_INLINE bool Holds(T a, T b) {
    switch (RELATION) {
        case isa::Relation::LT: return a < b;
        case isa::Relation::GT: return a > b;
        case isa::Relation::EQ: return a == b;
        case isa::Relation::LE: return a <= b;
        case isa::Relation::GE: return a >= b;
        default: return a != b;
    }
}

template <isa::Relation RELATION, typename R, typename Operand>
inline void Compare(Mask& dst, const R& a, const Operand& b, const Mask& mask) {
    constexpr uint32_t WORD_LANES = R::LANES / Mask::WORDS;
    for (uint32_t word = 0; word < Mask::WORDS; ++word) {
        uint64_t bits = 0;
        for (uint32_t index = 0; index < WORD_LANES; ++index) {
            const uint32_t lane = word * WORD_LANES + index;
            bits |= uint64_t{Holds<RELATION>(a.lanes[lane], LaneOf(b, lane))} << index * R::STEP;
        }
        dst.words[word] = bits & mask.words[word];
    }
}

}  // namespace foothill::reg
