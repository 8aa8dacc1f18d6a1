// Reductions along one axis of a matrix, and running sums.
#include <algorithm>

#include "foothill/high_level/row_calls.h"
#include "high_level/value.h"

namespace foothill::high_level {
namespace {

using Kind = Reduction::Kind;

isa::Reduction Instruction(Kind kind) {
    return kind == Kind::MEAN ? isa::Reduction::SUM : static_cast<isa::Reduction>(kind);
}

/// Sums wrap.
uint64_t CombineIntegers(Kind kind, Type type, uint64_t a, uint64_t b) {
    const uint64_t sign = IsSigned(type) ? uint64_t{1} << (isa::BitsOf(type) - 1) : 0;
    if (kind == Kind::SUM) {
        return a + b;
    }
    return ((a ^ sign) < (b ^ sign)) == (kind == Kind::MAX) ? b : a;
}

float Finished(Kind kind, float total, uint32_t count) {
    return kind == Kind::MEAN ? total / static_cast<float>(count) : total;
}

/// For what the vector unit has no instruction, or no scratch.
void ReduceByScalars(Unit& unit, Kind kind, Array dst, Array src, uint32_t count, uint32_t spacing) {
    if (!IsFloat(src.type)) {
        uint64_t total = unit.ReadBits(src);
        for (uint64_t index = 1; index < count; ++index) {
            total = CombineIntegers(kind, src.type, total, unit.ReadBits(src + index * spacing));
        }
        unit.WriteBits(dst, total);
        return;
    }
    float total = unit.Read(src);
    for (uint64_t index = 1; index < count; ++index) {
        const float next = unit.Read(src + index * spacing);
        total = kind == Kind::PRODUCT ? total * next : Combine(Instruction(kind), total, next);
    }
    unit.Write(dst, Finished(kind, total, count));
}

void AlongRows(Unit& unit, const Reduction& r) {
    const auto [count, length, stride] = r.rows;
    const Type type = r.src.type;
    const uint32_t block = BlockElements(type);
    const bool isNative = type == Type::F32 || (type == Type::F16 && r.kind != Kind::MEAN);
    if (isNative && r.kind != Kind::PRODUCT && length <= block * isa::REPEAT_BLOCKS && stride % block == 0) {
        unit.ReduceRows(Instruction(r.kind), r.dst, r.src, count, length, stride / block);
        if (r.kind == Kind::MEAN) {
            unit.Vector(Op::MULS, r.dst, r.dst, {}, count, Encode(type, 1.0 / length));
        }
        return;
    }
    const bool byVectors = r.kind != Kind::PRODUCT && (IsFloat(type) || type == Type::U8) && stride % block == 0 &&
                           unit.Scratch(0).bytes >= isa::REPEAT_BYTES;
    Program program(unit);
    for (uint64_t row = 0; row < count; ++row) {
        if (byVectors) {
            const float total = program.Reduce(Instruction(r.kind), LoadFloats(program, r.src + row * stride), length);
            unit.Write(r.dst + row, Finished(r.kind, total, length));
        } else {
            ReduceByScalars(unit, r.kind, r.dst + row, r.src + row * stride, length, 1);
        }
    }
}

void AlongColumns(Unit& unit, const Reduction& r) {
    const auto [count, length, stride] = r.rows;
    const Type type = r.src.type;
    // dav-2201 has bytes only for ReduceAny and ReduceAll, whose elements are 0 or 1.
    const bool byWords = type == Type::U8 && !unit.Is3510();
    uint32_t done = 0;
    if (stride % BlockElements(type) == 0) {
        constexpr Op OPS[] = {Op::ADD, Op::MAX, Op::MIN, Op::MUL, Op::ADD};
        const Op logical = r.kind == Kind::MAX ? Op::OR : Op::AND;
        done = byWords ? length / 2 * 2 : length;
        unit.Move(r.dst, r.src, done);
        for (uint64_t row = 1; row < count; ++row) {
            unit.Vector(byWords ? logical : OPS[static_cast<size_t>(r.kind)], r.dst, r.dst, r.src + row * stride, done);
        }
        if (r.kind == Kind::MEAN) {
            unit.Vector(Op::MULS, r.dst, r.dst, {}, length, Encode(type, 1.0 / count));
        }
    }
    for (uint32_t column = done; column < length; ++column) {
        ReduceByScalars(unit, r.kind, r.dst + column, r.src + column, count, stride);
    }
}

/// Halves are added as floats.
void RunningSum(Unit& unit, const Reduction& r) {
    const auto [count, length, stride] = r.rows;
    unit.Require(length % BlockElements(r.src.type) == 0, "takes rows that are a multiple of 32 bytes");
    if (!r.alongRows && r.src.type == Type::F32) {
        unit.Move(r.dst, r.src, length);
        for (uint64_t start = stride; start < uint64_t{count} * stride; start += stride) {
            unit.Vector(Op::ADD, r.dst + start, r.dst + (start - stride), r.src + start, length);
        }
    } else {
        const uint64_t lineStep = r.alongRows ? stride : 1;
        const uint64_t step = r.alongRows ? 1 : stride;
        for (uint32_t line = 0; line < (r.alongRows ? count : length); ++line) {
            float sum = -0.0F;
            for (uint32_t index = 0; index < (r.alongRows ? length : count); ++index) {
                sum += unit.Read(r.src + (line * lineStep + index * step));
                unit.Write(r.dst + (line * lineStep + index * step), sum);
            }
        }
    }
    if (r.other.address != nullptr) {
        unit.RequireArray(r.other, length, "lastRowTensor");
        unit.Move(r.other, r.dst + (count - 1) * stride, length);
    }
}

void SumOfXor(Unit& unit, const Reduction& r) {
    // A float holds the sum of so many exactly.
    constexpr uint32_t PIECE = 512;
    unit.RequireArray(r.other, r.rows.length, "src1");
    Program program(unit);
    int64_t total = 0;
    for (uint32_t start = 0; start < r.rows.length; start += PIECE) {
        const Value bits = program.Load(r.src + start) ^ program.Load(r.other + start);
        total += static_cast<int64_t>(
            program.Reduce(isa::Reduction::SUM, ToFloat(bits), std::min(PIECE, r.rows.length - start)));
    }
    unit.WriteBits(r.dst, std::clamp<int64_t>(total, INT16_MIN, INT16_MAX));
}

}  // namespace
}  // namespace foothill::high_level

using namespace foothill::high_level;

void foothillReduction(const Call& call, const Reduction& operands) {
    Unit unit(call, __builtin_return_address(0));
    const auto [count, length, stride] = operands.rows;
    unit.Require(count != 0 && length != 0 && length <= stride,
                 "takes a shape above 0, whose rows fit their padded length");
    unit.Require(unit.Is3510() || count == 1 || stride % BlockElements(operands.src.type) == 0,
                 "takes rows that are padded to a multiple of 32 bytes");
    unit.RequireRows(operands.src, count, length, stride, "src");
    if (operands.kind == Kind::RUNNING_SUM) {
        unit.RequireRows(operands.dst, count, length, stride, "dst");
        RunningSum(unit, operands);
        return;
    }
    unit.RequireArray(operands.dst, operands.alongRows ? count : length, "dst");
    if (operands.kind == Kind::SUM_OF_XOR) {
        SumOfXor(unit, operands);
    } else if (operands.alongRows) {
        AlongRows(unit, operands);
    } else {
        AlongColumns(unit, operands);
    }
}
