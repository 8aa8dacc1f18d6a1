// The calls that quantise and dequantise.
#include <algorithm>

#include "foothill/high_level/row_calls.h"
#include "high_level/value.h"

namespace foothill::high_level {
namespace {

using isa::Rounding;

uint32_t Groups(uint32_t length, uint32_t size) { return static_cast<uint32_t>(RoundUp(length, size) / size); }

/// A mode that the destination's type lacks gives way to its usual one.
Rounding RoundingFor(Type type, Rounding wanted) {
    if (type == Type::HIF8) {
        return wanted == Rounding::HYBRID ? wanted : Rounding::NEAREST_AWAY;
    }
    const bool hasFive = type == Type::S8 || isa::BitsOf(type) == 4;
    return hasFive && wanted <= Rounding::TRUNCATE ? wanted : Rounding::NEAREST_EVEN;
}

class Quantizer {
public:
    Quantizer(Unit& unit, const Quantization& call) : unit_(unit), call_(call), program_(unit) {}

    /// A run of elements whose factors are all one, or adjacent, from `factor` on.
    void Run(Array dst, Array src, uint32_t count, uint64_t factor) {
        Value x = Working(program_.Load(src));
        x = call_.offsetFirst ? With(Op::ADD, Op::ADDS, x, call_.offset, factor) : x;
        x = With(Op::MUL, Op::MULS, x, call_.scale, factor);
        x = call_.offsetFirst ? x : With(Op::ADD, Op::ADDS, x, call_.offset, factor);
        const Rounding rounding = RoundingFor(dst.type, call_.rounding);
        program_.Store(dst, call_.inHalves ? Convert(x, dst.type, rounding) : FromFloat(x, dst.type, rounding), count);
    }

private:
    [[nodiscard]] Value Working(Value x) const { return call_.inHalves ? Convert(x, Type::F16) : ToFloat(x); }

    Value With(Op withTensor, Op withScalar, Value x, const Argument& factors, uint64_t index) {
        if (factors.kind == Argument::Kind::ABSENT) {
            return x;
        }
        if (factors.kind == Argument::Kind::SCALAR) {
            return Apply(withScalar, x, Decode(factors.array.type, factors.scalar));
        }
        // A 64-bit factor is a float, and then bits that are for the Cube unit.
        const bool isWide = factors.array.type == Type::U64;
        const Array first{(factors.array + index).address, isWide ? Type::F32 : factors.array.type};
        if (call_.groupColumns != 1) {
            return Apply(withScalar, x, unit_.Read(first));
        }
        return Apply(withTensor, x, Working(program_.Load(first, isWide ? 2 : 1)));
    }

    Unit& unit_;
    const Quantization& call_;
    Program program_;
};

}  // namespace
}  // namespace foothill::high_level

using namespace foothill::high_level;

void foothillQuantization(const Call& call, const Quantization& operands) {
    Unit unit(call, __builtin_return_address(0));
    const auto [count, length, stride] = operands.rows;
    const uint32_t dstStride = operands.dstStride != 0 ? operands.dstStride : stride;
    unit.Require(operands.groupRows != 0 && operands.groupColumns != 0, "takes groups of 1 element or more");
    unit.Require(length <= stride, "takes a calCount no greater than n");
    unit.RequireRows(operands.src, count, length, stride, "src");
    unit.RequireRows(operands.dst, count, length, dstStride, "dst");
    const uint32_t groupsInRow = Groups(length, operands.groupColumns);
    if (operands.scale.kind == Argument::Kind::ARRAY) {
        unit.RequireRows(operands.scale.array, Groups(count, operands.groupRows), groupsInRow, groupsInRow, "scale");
    }
    const uint32_t run = operands.groupColumns == 1 ? length : operands.groupColumns;
    Quantizer quantizer(unit, operands);
    for (uint64_t row = 0; row < count; ++row) {
        for (uint64_t start = 0; start < length; start += run) {
            quantizer.Run(operands.dst + (row * dstStride + start), operands.src + (row * stride + start),
                          std::min<uint64_t>(run, length - start),
                          row / operands.groupRows * groupsInRow + start / operands.groupColumns);
        }
    }
}
