// Comparison and selection.
#include "device/core.h"
#include "device/execute/each.h"
#include "device/execute/repeat.h"
#include "device/names.h"

namespace foothill::device {
namespace {

using isa::BLOCK_BYTES;
using isa::CompareInstruction;
using isa::Operand;
using isa::REPEAT_BLOCKS;
using isa::SelectInstruction;
using simd::Index;

uint8_t* RegisterOf(Core& core) { return reinterpret_cast<uint8_t*>(core.compareRegister); }

Operand Adjacent(const uint8_t* blocks) { return {.address = const_cast<uint8_t*>(blocks)}; }

__attribute__((noinline)) void CompareStaged(simd::ChoiceLoops::Compare loop, const CompareInstruction& compare,
                                             uint8_t* dst, uint32_t bytesPerRepeat) {
    StagedRepeat src0{};
    StagedRepeat src1{};
    CompareInstruction one = compare;
    one.repeats = 1;
    for (uint64_t repeat = 0; repeat < compare.repeats; ++repeat) {
        one.src0 = Adjacent(src0.View(compare.src0, repeat, REPEAT_BLOCKS));
        one.src1 = compare.withScalar ? Operand{} : Adjacent(src1.View(compare.src1, repeat, REPEAT_BLOCKS));
        loop(one, dst + repeat * bytesPerRepeat);
    }
}

simd::ChoiceLoops::Compare FindLoop(Core& core, const CompareInstruction& compare, const char* name) {
    const size_t relation = Index(compare.relation);
    const auto loop =
        relation < isa::RELATION_COUNT ? core.Loops().choice->compare[Index(compare.type)][relation] : nullptr;
    if (core.Is3510() && relation < isa::RELATION_COUNT) [[unlikely]] {
        const uint32_t lanes = LanesPerRepeat(isa::BitsOf(compare.type));
        const bool whole = !compare.mask.counter && LaneSet::Of(compare.mask, lanes) == LaneSet::First(lanes);
        return loop != nullptr && whole && compare.relation != isa::Relation::NE ? loop : CompareEach;
    }
    if (loop == nullptr) [[unlikely]] {
        core.Trap("the chip has no {} of {} in this mode; for int32_t it has only CMPMODE::EQ", name,
                  Name(compare.type));
    }
    return loop;
}

void Execute(Core& core, const CompareInstruction& compare) {
    const char* name = compare.withScalar ? "Compares" : "Compare";
    const auto loop = FindLoop(core, compare, name);
    if (compare.repeats == 0) {
        return;
    }
    const uint32_t bytesPerRepeat = LanesPerRepeat(isa::BitsOf(compare.type)) / 8;
    if (!compare.toRegister) {
        core.RequireUb(compare.dst, compare.repeats * bytesPerRepeat, BLOCK_BYTES, {name, "dst"});
    }
    core.RequireUb(compare.src0.address, Span(compare.src0, compare.repeats, REPEAT_BLOCKS), BLOCK_BYTES,
                   {name, "src0"});
    if (!compare.withScalar) {
        core.RequireUb(compare.src1.address, Span(compare.src1, compare.repeats, REPEAT_BLOCKS), BLOCK_BYTES,
                       {name, "src1"});
    }
    uint8_t* dst = compare.toRegister ? RegisterOf(core) : compare.dst;
    if ((compare.src0.blockStride == 1 && compare.src1.blockStride == 1) || loop == CompareEach) [[likely]] {
        loop(compare, dst);
    } else {
        CompareStaged(loop, compare, dst, bytesPerRepeat);
    }
}

bool HasAdjacentBlocks(const SelectInstruction& select) {
    return select.dst.blockStride == 1 && select.src0.blockStride == 1 && select.src1.blockStride == 1;
}

void RequireOperands(Core& core, const SelectInstruction& select, uint64_t bitsBytes, auto spanOf) {
    core.RequireUb(select.dst.address, spanOf(select.dst), BLOCK_BYTES, {"Select", "dst"});
    core.RequireUb(select.src0.address, spanOf(select.src0), BLOCK_BYTES, {"Select", "src0"});
    if (!select.withScalar) {
        core.RequireUb(select.src1.address, spanOf(select.src1), BLOCK_BYTES, {"Select", "src1"});
    }
    if (!select.fromRegister) {
        core.RequireUb(select.bits, bitsBytes, BLOCK_BYTES, {"Select", "selMask"});
    }
}

/// Any mask and strides. Leading repeats that are whole and adjacent still run at full speed.
__attribute__((noinline)) void SelectPartly(Core& core, const SelectInstruction& select, const uint8_t* bits) {
    const uint32_t elementBits = isa::BitsOf(select.type);
    const uint32_t lanes = LanesPerRepeat(elementBits);
    const Coverage coverage(select.mask, select.repeats, lanes);
    if (coverage.Empty()) {
        return;
    }
    const uint64_t bitsStep = select.reuseBits ? 0 : lanes / 8;
    RequireOperands(core, select, (coverage.repeats - 1) * bitsStep + (coverage.last.End() + 7) / 8,
                    [&](const Operand& operand) { return coverage.SpanOf(operand, elementBits); });
    const auto loop = core.Loops().choice->select[Index(select.type)];
    uint64_t done = 0;
    if (HasAdjacentBlocks(select) && !select.inverted && coverage.usual == LaneSet::First(lanes)) {
        done = coverage.repeats - (coverage.last == coverage.usual ? 0 : 1);
        loop(select, bits, static_cast<uint32_t>(done));
    }
    StagedRepeat dst{};
    StagedRepeat src0{};
    StagedRepeat src1{};
    SelectInstruction part = select;
    part.dst = Adjacent(dst.bytes);
    for (uint64_t repeat = done; repeat < coverage.repeats; ++repeat) {
        const uint32_t blocks = BlocksOf(coverage.At(repeat).End(), elementBits);
        part.src0 = Adjacent(src0.View(select.src0, repeat, blocks));
        part.src1 = select.withScalar ? Operand{} : Adjacent(src1.View(select.src1, repeat, blocks));
        std::array<uint8_t, 16> chosen{};
        std::transform(bits + repeat * bitsStep, bits + repeat * bitsStep + (coverage.At(repeat).End() + 7) / 8,
                       chosen.begin(), [&](uint8_t eight) { return select.inverted ? ~eight : eight; });
        loop(part, chosen.data(), 1);
        dst.Store(select.dst, repeat, coverage.At(repeat), elementBits);
    }
}

/// dav-3510's 8- and 64-bit elements, which come only with a count.
__attribute__((noinline)) void SelectCounted(Core& core, const SelectInstruction& select) {
    const size_t bytes = isa::BitsOf(select.type) / 8;
    const uint64_t count = std::min(select.mask.low, MAX_COUNT);
    const uint64_t period = select.reuseBits ? std::min(count, isa::REPEAT_BYTES / bytes) : count;
    RequireOperands(core, select, (period + 7) / 8, [&](const Operand&) { return count * bytes; });
    for (uint64_t index = 0; index < count; ++index) {
        const uint64_t bit = index % period;
        const void* second =
            select.withScalar ? static_cast<const void*>(&select.scalar) : select.src1.address + index * bytes;
        std::memmove(select.dst.address + index * bytes,
                     ((select.bits[bit / 8] >> bit % 8 & 1) != 0) != select.inverted
                         ? select.src0.address + index * bytes
                         : second,
                     bytes);
    }
}

void Execute(Core& core, const SelectInstruction& select) {
    const uint32_t lanes = LanesPerRepeat(isa::BitsOf(select.type));
    if (lanes != 64 && lanes != 128) [[unlikely]] {
        SelectCounted(core, select);
        return;
    }
    const uint8_t* bits = select.fromRegister ? RegisterOf(core) : select.bits;
    const isa::Mask& mask = select.mask;
    const bool whole = mask.counter ? (mask.low & (lanes - 1)) == 0 && mask.low < MAX_COUNT
                                    : LaneSet::Of(mask, lanes) == LaneSet::First(lanes);
    const auto repeats = mask.counter ? static_cast<uint32_t>(mask.low >> std::countr_zero(lanes)) : select.repeats;
    if (!whole || repeats == 0 || select.inverted || !HasAdjacentBlocks(select)) {
        SelectPartly(core, select, bits);
        return;
    }
    RequireOperands(core, select, uint64_t{select.reuseBits ? 1 : repeats} * lanes / 8,
                    [&](const Operand& operand) { return Span(operand, repeats, REPEAT_BLOCKS); });
    core.Loops().choice->select[Index(select.type)](select, bits, repeats);
}

}  // namespace
}  // namespace foothill::device

using foothill::device::Core;

__attribute__((flatten)) void foothillCompare(const foothill::isa::CompareInstruction& instruction) {
    foothill::device::Execute(Core::Issue(__builtin_return_address(0), instruction), instruction);
}

__attribute__((flatten)) void foothillSelect(const foothill::isa::SelectInstruction& instruction) {
    foothill::device::Execute(Core::Issue(__builtin_return_address(0), instruction), instruction);
}

void foothillMoveCompareRegister(foothill::isa::CompareRegisterInstruction instruction) {
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    constexpr size_t BYTES = sizeof(core.compareRegister);
    if (instruction.load) {
        core.RequireUb(instruction.address, BYTES, BYTES, {"SetCmpMask", "src"});
        std::memcpy(core.compareRegister, instruction.address, BYTES);
    } else {
        core.RequireUb(instruction.address, BYTES, BYTES, {"GetCmpMask", "dst"});
        std::memcpy(instruction.address, core.compareRegister, BYTES);
    }
}
