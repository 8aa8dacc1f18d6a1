// Lane-by-lane operations on registers. Integers, and the sums and products of floats, are computed inline.
#pragma once

#include "foothill/isa/cross_lane.h"
#include "foothill/reg/complex.h"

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
    if constexpr (IS_COMPLEX<T>) {
        for (uint32_t lane = 0; lane < R::LANES; ++lane) {
            dst.lanes[lane] = OnComplexLane<OP, T>(a.lanes[lane], LaneOf(b, lane));
        }
    } else if constexpr (!IS_FLOAT<T> || OP > Op::FMA || (std::is_same_v<T, float> && OP <= Op::MUL)) {
        FOOTHILL_EACH_LANE(uint32_t lane = 0; lane < R::LANES; ++lane) {
            dst.lanes[lane] = OnLane<OP, T>(a.lanes[lane], LaneOf(b, lane));
        }
    } else if constexpr (std::is_same_v<Operand, T>) {
        R filled;
        Fill(filled, b);
        Compute<OP, KEEP_SUBNORMALS>(dst, a, filled);
    } else {
        constexpr bool FLUSHES = OP == Op::DIV || (OP >= Op::SQRT && OP <= Op::LOG10);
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

template <typename R>
FOOTHILL_INLINE void AbsOfDifference(R& dst, const R& a, const R& b, const Mask& mask) {
    Compute<Op::SUB>(dst, a, b);
    Apply<Op::ABS>(dst, dst, dst, mask);
}

/// Multiplies the lanes that are not positive.
template <typename R, typename Operand>
FOOTHILL_INLINE void Leak(R& dst, const R& a, const Operand& slope, const Mask& mask) {
    R product;
    Compute<Op::MUL>(product, a, slope);
    FOOTHILL_EACH_LANE(uint32_t lane = 0; lane < R::LANES; ++lane) {
        dst.lanes[lane] = a.lanes[lane] > 0 ? a.lanes[lane] : product.lanes[lane];
    }
    ClearInactive(dst, mask);
}

/// A signed value keeps its sign in both directions, until a left shift passes its width.
template <bool LEFT, typename T>
FOOTHILL_INLINE T Shifted(T value, uint64_t amount) {
    using Bits = Word<sizeof(T)>;
    constexpr uint32_t WIDTH = 8 * sizeof(T);
    constexpr auto SIGN = static_cast<Bits>(std::is_signed_v<T> ? uint64_t{1} << (WIDTH - 1) : 0);
    const auto bits = static_cast<Bits>(value);
    if constexpr (LEFT) {
        const auto shifted = static_cast<Bits>(amount < WIDTH ? uint64_t{bits} << amount : 0);
        return static_cast<T>(amount > WIDTH ? 0 : (bits & SIGN) | (shifted & ~SIGN));
    } else {
        return static_cast<T>(amount < WIDTH ? value >> amount : ((bits & SIGN) != 0 ? -1 : 0));
    }
}

/// The chip does not define a negative amount. Here it counts as a large one.
template <bool LEFT, typename R, typename Amounts>
FOOTHILL_INLINE void Shift(R& dst, const R& src, const Amounts& amounts, const Mask& mask) {
    FOOTHILL_EACH_LANE(uint32_t lane = 0; lane < R::LANES; ++lane) {
        dst.lanes[lane] = Shifted<LEFT>(src.lanes[lane], static_cast<uint64_t>(int64_t{LaneOf(amounts, lane)}));
    }
    ClearInactive(dst, mask);
}

/// For 32-bit integers. A difference adds the complement, so its carry means that nothing was borrowed.
template <Op OP, typename R>
inline void WithCarry(Mask& carry, R& dst, const R& a, const R& b, const Mask& carryIn, const Mask& mask) {
    Mask carries;
    for (uint32_t lane = 0; lane < R::LANES; ++lane) {
        const auto y = static_cast<uint32_t>(OP == Op::ADD ? b.lanes[lane] : ~b.lanes[lane]);
        const uint64_t sum = uint64_t{static_cast<uint32_t>(a.lanes[lane])} + y + carryIn.Test(lane * R::STEP);
        const bool active = mask.Test(lane * R::STEP);
        carries.Set(lane * R::STEP, active && sum >> 32 != 0);
        dst.lanes[lane] = static_cast<typename R::Lane>(active ? sum : 0);
    }
    carry = carries;
}
template <Op OP, typename R>
FOOTHILL_INLINE void WithCarry(Mask& carry, R& dst, const R& a, const R& b, const Mask& mask) {
    WithCarry<OP>(carry, dst, a, b, FirstLanes<1>(OP == Op::ADD ? 0 : REGISTER_BYTES), mask);
}

/// The two words of each product of 32-bit integers.
template <typename R>
inline void MultiplyLong(R& low, R& high, const R& a, const R& b, const Mask& mask) {
    using T = typename R::Lane;
    using Wide = std::conditional_t<std::is_signed_v<T>, int64_t, uint64_t>;
    for (uint32_t lane = 0; lane < R::LANES; ++lane) {
        const Wide product = mask.Test(lane * R::STEP) ? Wide{a.lanes[lane]} * b.lanes[lane] : 0;
        low.lanes[lane] = static_cast<T>(product);
        high.lanes[lane] = static_cast<T>(product >> 32);
    }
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
    Assign(dst, NUMBERS.values);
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
