// DropOut, and Select with a mask of bytes.
#include "foothill/high_level/row_calls.h"
#include "high_level/value.h"

namespace foothill::high_level {
namespace {

Value Scaled(Value x, float factor) { return factor == 1 ? x : x * factor; }

void SelectByBits(Unit& unit, Array dst, Array src, Array mask, uint32_t count) {
    if (IsAligned(mask) && IsAligned(src)) {
        unit.Other([&] {
            foothillSelect({BytesOf(dst.type) == 2 ? Type::F16 : Type::F32,
                            true,
                            false,
                            false,
                            1,
                            {count, 0, true},
                            isa::Operand{dst.address},
                            isa::Operand{src.address},
                            isa::Operand{},
                            mask.address,
                            0});
        });
        return;
    }
    for (uint32_t index = 0; index < count; ++index) {
        const bool isSet = (unit.ReadBits(mask + index / 8) >> index % 8 & 1) != 0;
        unit.WriteBits(dst + index, isSet ? unit.ReadBits(src + index) : 0);
    }
}

/// Whether each element is 0. Of the integers of each width, the chip casts these.
Value IsClear(Program& program, Array mask) {
    constexpr Type CASTABLE[] = {Type::U8, Type::S16, Type::S32};
    return IsZero(Abs(LoadFloats(program, {mask.address, CASTABLE[BytesOf(mask.type) / 2]})));
}

}  // namespace
}  // namespace foothill::high_level

using namespace foothill::high_level;

void foothillSelection(const Call& call, const Selection& operands) {
    Unit unit(call, __builtin_return_address(0));
    Rows rows = operands.rows;
    const uint32_t maskLength = operands.maskOfBits ? (rows.length + 7) / 8 : rows.length;
    unit.Require(maskLength <= operands.maskStride, "takes a mask whose rows cover those of src");
    unit.RequireRows(operands.dst, rows.count, rows.length, rows.stride, "dst");
    unit.RequireRows(operands.src, rows.count, rows.length, rows.stride, "src");
    unit.RequireRows(operands.mask, rows.count, maskLength, operands.maskStride, "mask");
    if (uint64_t{operands.maskStride} * (operands.maskOfBits ? 8 : 1) == rows.stride) {
        rows = {1, rows.count * rows.length, 0};
    }
    Program program(unit);
    for (uint64_t row = 0; row < rows.count; ++row) {
        const Array dst = operands.dst + row * rows.stride;
        const Array src = operands.src + row * rows.stride;
        const Array mask = operands.mask + row * operands.maskStride;
        if (operands.maskOfBits) {
            SelectByBits(unit, dst, src, mask, rows.length);
            // dav-2201 is given no scratch for this.
            const Value kept = program.Load(dst);
            program.Store(dst,
                          unit.Is3510() ? FromFloat(ToFloat(kept) * operands.factor, dst.type) : kept * operands.factor,
                          rows.length);
        } else {
            const Value isClear = IsClear(program, mask);
            const Value kept = Scaled(LoadFloats(program, src), operands.factor);
            const Value other = Constant(kept, operands.otherwise);
            StoreFloats(dst, operands.keepsWhereSet ? Choose(isClear, other, kept) : Choose(isClear, kept, other),
                        rows.length);
        }
    }
}
