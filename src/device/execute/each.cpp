#include "device/execute/each.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstring>
#include <limits>

#include "device/execute/elements.h"
#include "device/execute/repeat.h"

namespace foothill::device {
namespace {

using isa::Op;
using isa::Type;

/// A NaN wins, and -0 is less than +0.
template <typename T>
T Extreme(T a, T b, bool greatest) {
    if constexpr (!std::integral<T>) {
        if (std::isnan(static_cast<float>(a)) || std::isnan(static_cast<float>(b))) {
            return a + b;
        }
        if (a == b) {
            return std::signbit(static_cast<float>(a)) == greatest ? b : a;
        }
    }
    return (a < b) == greatest ? b : a;
}

template <std::integral T>
T Shifted(Op op, T a, uint64_t amount) {
    constexpr uint64_t WIDTH = 8 * sizeof(T);
    if (op != Op::SHIFT_LEFT) {
        const T sign = a < T{} ? static_cast<T>(-1) : T{};
        return amount < WIDTH ? static_cast<T>(a >> amount) : (op == Op::SHIFT_RIGHT ? sign : T{});
    }
    // A signed value keeps its sign bit; for an unsigned type this mask is empty.
    const T sign = amount > WIDTH ? T{} : std::numeric_limits<T>::min();
    const uint64_t shifted = amount < WIDTH ? static_cast<uint64_t>(a) << amount : 0;
    return static_cast<T>((a & sign) | (static_cast<T>(shifted) & ~sign));
}

/// Dividing by zero is undocumented. Here it sets every bit.
template <std::integral T>
T Quotient(T a, T b) {
    if (std::is_signed_v<T> && b == static_cast<T>(-1)) {
        return static_cast<T>(-a);
    }
    return static_cast<T>(b == 0 ? -1 : a / b);
}

template <std::integral T>
T ApplyToIntegers(Op op, T a, T b) {
    switch (op) {
        using enum Op;
        case DIV:
        case DIVS: return Quotient(a, b);
        case DIVS_INTO: return Quotient(b, a);
        case RECIPROCAL: return Quotient(T{1}, a);
        case AND:
        case ANDS: return a & b;
        case OR:
        case ORS: return a | b;
        case NEG: return static_cast<T>(-a);
        case SHIFT_LEFT_BY: return Shifted(SHIFT_LEFT, a, static_cast<uint64_t>(b));
        case SHIFT_RIGHT_BY: return Shifted(SHIFT_RIGHT, a, static_cast<uint64_t>(b));
        case NOT: return static_cast<T>(~a);
        case ABS: return a < T{} ? static_cast<T>(-a) : a;
        default: return Shifted(op, a, static_cast<uint64_t>(b));
    }
}

template <typename T>
T Apply(Op op, T dst, T a, T b) {
    switch (op) {
        using enum Op;
        case ADD:
        case ADDS: return static_cast<T>(a + b);
        case SUB:
        case SUBS: return static_cast<T>(a - b);
        case SUBS_FROM: return static_cast<T>(b - a);
        case MUL:
        case MULS: return static_cast<T>(a * b);
        case MAX:
        case MAXS: return Extreme(a, b, true);
        case MIN:
        case MINS: return Extreme(a, b, false);
        case MUL_ADD_DST:
        case AXPY: return static_cast<T>(a * b + dst);
        case FUSED_MUL_ADD: return static_cast<T>(a * dst + b);
        case MUL_ADD_RELU: return Extreme(static_cast<T>(a * dst + b), T{}, true);
        case RELU: return Extreme(a, T{}, true);
        case ADD_RELU: return Extreme(static_cast<T>(a + b), T{}, true);
        case SUB_RELU: return Extreme(static_cast<T>(a - b), T{}, true);
        case COPY: return a;
        case DUPLICATE: return b;
        default: break;
    }
    if constexpr (std::integral<T>) {
        return ApplyToIntegers(op, a, b);
    } else {
        // Not is the only other operation on floats that has no SIMD loop.
        const uint64_t flipped = ~ReadAt<std::conditional_t<sizeof(T) == 2, uint16_t, uint32_t>>(&a);
        return ReadAt<T>(&flipped);
    }
}

/// Of up to 32 bits, so that the exact result fits 128.
template <std::integral T>
T ApplySaturating(Op op, T dst, T a, T b) {
    __extension__ using Wide = __int128;
    const auto clamped = [](Wide exact) {
        return static_cast<T>(std::clamp<Wide>(exact, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    };
    switch (op) {
        using enum Op;
        case ADD:
        case ADDS: return clamped(Wide{a} + b);
        case SUB:
        case SUBS: return clamped(Wide{a} - b);
        case SUBS_FROM: return clamped(Wide{b} - a);
        case MUL:
        case MULS: return clamped(Wide{a} * b);
        case NEG: return clamped(-Wide{a});
        case ABS: return clamped(std::max(Wide{a}, -Wide{a}));
        case ADD_RELU: return clamped(std::max(Wide{a} + b, Wide{}));
        case SUB_RELU: return clamped(std::max(Wide{a} - b, Wide{}));
        default: return Apply(op, dst, a, b);
    }
}

/// Each part of the result is worked out in double, and so all but rounded once.
template <typename Part>
std::array<Part, 2> ApplyToComplex(Op op, std::array<Part, 2> /*dst*/, std::array<Part, 2> a, std::array<Part, 2> b) {
    if (op == Op::SUBS_FROM || op == Op::DIVS_INTO) {
        std::swap(a, b);
    }
    const double p = a[0];
    const double q = a[1];
    const double r = b[0];
    const double s = b[1];
    const auto parts = [](double real, double imaginary) {
        return std::array{static_cast<Part>(real), static_cast<Part>(imaginary)};
    };
    switch (op) {
        using enum Op;
        case ADD:
        case ADDS: return parts(p + r, q + s);
        case SUB:
        case SUBS:
        case SUBS_FROM: return parts(p - r, q - s);
        case MUL:
        case MULS: return parts(p * r - q * s, p * s + q * r);
        default: return parts((p * r + q * s) / (r * r + s * s), (q * r - p * s) / (r * r + s * s));
    }
}

template <typename T, T (*APPLY)(Op, T, T, T)>
void ForEach(const isa::VectorInstruction& instruction, uint8_t* dst, const uint8_t* src0, const uint8_t* src1,
             size_t count) {
    const uint32_t sources = isa::SourceCount(instruction.op);
    const T scalar = ReadAt<T>(&instruction.scalar);
    for (size_t index = 0; index < count; ++index) {
        WriteAt(dst, index,
                APPLY(instruction.op, ReadAt<T>(dst, index), sources >= 1 ? ReadAt<T>(src0, index) : scalar,
                      sources == 2 ? ReadAt<T>(src1, index) : scalar));
    }
}

template <typename T>
bool Holds(isa::Relation relation, T a, T b) {
    switch (relation) {
        using enum isa::Relation;
        case LT: return a < b;
        case GT: return a > b;
        case EQ: return a == b;
        case LE: return a <= b;
        case GE: return a >= b;
        default: return a != b;
    }
}

const uint8_t* LaneOf(const isa::Operand& operand, uint64_t repeat, size_t offset) {
    return RepeatStart(operand, repeat) + offset / isa::BLOCK_BYTES * operand.blockStride * isa::BLOCK_BYTES +
           offset % isa::BLOCK_BYTES;
}

}  // namespace

void ComputeEach(const isa::VectorInstruction& instruction, uint8_t* dst, const uint8_t* src0, const uint8_t* src1,
                 size_t count, bool saturateIntegers) {
    const Type type = instruction.srcType;
    if (type == Type::C32) {
        ForEach<std::array<half, 2>, ApplyToComplex>(instruction, dst, src0, src1, count);
    } else if (type == Type::C64) {
        ForEach<std::array<float, 2>, ApplyToComplex>(instruction, dst, src0, src1, count);
    } else if (saturateIntegers && IsInteger(type) && isa::BitsOf(type) <= 32) {
        WithInteger(type,
                    [&]<typename T>(T /*type*/) { ForEach<T, ApplySaturating>(instruction, dst, src0, src1, count); });
    } else {
        WithReal(type, [&]<typename T>(T /*type*/) { ForEach<T, Apply>(instruction, dst, src0, src1, count); });
    }
}

void CompareEach(const isa::CompareInstruction& compare, uint8_t* dst) {
    const isa::Mask& mask = compare.mask;
    WithReal(compare.type, [&]<typename T>(T /*type*/) {
        constexpr uint32_t LANES = isa::REPEAT_BYTES / sizeof(T);
        for (uint64_t repeat = 0; repeat < compare.repeats; ++repeat) {
            std::array<uint8_t, LANES / 8> bits{};
            for (uint32_t lane = 0; lane < LANES; ++lane) {
                const bool active =
                    mask.counter ? repeat * LANES + lane < mask.low : LaneSet(mask.low, mask.high).Has(lane);
                const T a = ReadAt<T>(LaneOf(compare.src0, repeat, lane * sizeof(T)));
                const T b = compare.withScalar ? ReadAt<T>(&compare.scalar)
                                               : ReadAt<T>(LaneOf(compare.src1, repeat, lane * sizeof(T)));
                bits[lane / 8] |= (active && Holds(compare.relation, a, b)) << lane % 8;
            }
            std::ranges::copy(bits, dst + repeat * bits.size());
        }
    });
}

}  // namespace foothill::device
