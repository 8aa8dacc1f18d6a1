#include "device/execute/each.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstring>
#include <limits>

#include "device/execute/repeat.h"
#include "foothill/narrow_float.h"

namespace foothill::device {
namespace {

using isa::Op;
using isa::Type;

/// Calls `use` with a value of the type.
template <typename Use>
void WithType(Type type, Use use) {
    switch (type) {
        case Type::S8: return use(int8_t{});
        case Type::S16: return use(int16_t{});
        case Type::U16: return use(uint16_t{});
        case Type::S32: return use(int32_t{});
        case Type::U32: return use(uint32_t{});
        case Type::S64: return use(int64_t{});
        case Type::U64: return use(uint64_t{});
        case Type::F16: return use(half{});
        case Type::BF16: return use(bfloat16_t{});
        case Type::F32: return use(float{});
        default: return use(uint8_t{});
    }
}

template <typename T>
T Read(const void* from) {
    T value{};
    std::memcpy(static_cast<void*>(&value), from, sizeof(T));
    return value;
}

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
        case DIV: return Quotient(a, b);
        case AND: return a & b;
        case OR: return a | b;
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
        case SUB: return static_cast<T>(a - b);
        case MUL:
        case MULS: return static_cast<T>(a * b);
        case MAX:
        case MAXS: return Extreme(a, b, true);
        case MIN:
        case MINS: return Extreme(a, b, false);
        case MUL_ADD_DST:
        case AXPY: return static_cast<T>(a * b + dst);
        case FUSED_MUL_ADD: return static_cast<T>(a * dst + b);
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
        using Word = std::conditional_t<sizeof(T) == 2, uint16_t, uint32_t>;
        return BitCast<T>(static_cast<Word>(~BitCast<Word>(a)));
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
                 size_t count) {
    const Op op = instruction.op;
    const uint32_t sources = isa::SourceCount(op);
    WithType(instruction.srcType, [&]<typename T>(T /*type*/) {
        const T scalar = Read<T>(&instruction.scalar);
        for (size_t at = 0; at < count * sizeof(T); at += sizeof(T)) {
            const T result = Apply(op, Read<T>(dst + at), sources >= 1 ? Read<T>(src0 + at) : scalar,
                                   sources == 2 ? Read<T>(src1 + at) : scalar);
            std::memcpy(dst + at, &result, sizeof(T));
        }
    });
}

void CompareEach(const isa::CompareInstruction& compare, uint8_t* dst) {
    const isa::Mask& mask = compare.mask;
    WithType(compare.type, [&]<typename T>(T /*type*/) {
        constexpr uint32_t LANES = isa::REPEAT_BYTES / sizeof(T);
        for (uint64_t repeat = 0; repeat < compare.repeats; ++repeat) {
            std::array<uint8_t, LANES / 8> bits{};
            for (uint32_t lane = 0; lane < LANES; ++lane) {
                const bool active =
                    mask.counter ? repeat * LANES + lane < mask.low : LaneSet(mask.low, mask.high).Has(lane);
                const T a = Read<T>(LaneOf(compare.src0, repeat, lane * sizeof(T)));
                const T b = compare.withScalar ? Read<T>(&compare.scalar)
                                               : Read<T>(LaneOf(compare.src1, repeat, lane * sizeof(T)));
                bits[lane / 8] |= (active && Holds(compare.relation, a, b)) << lane % 8;
            }
            std::ranges::copy(bits, dst + repeat * bits.size());
        }
    });
}

}  // namespace foothill::device
