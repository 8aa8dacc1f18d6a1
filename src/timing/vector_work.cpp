// One overload of Work for each kind of instruction that dav-2201 has.
#include "timing/vector_work.h"

#include "device/execute/repeat.h"
#include "timing/banks.h"

namespace foothill::timing {
namespace {

using device::BlocksOf;
using device::Coverage;
using device::LanesPerRepeat;
using isa::BitsOf;

struct Unit {
    const device::Costs& costs;
    BankTraffic banks;

    [[nodiscard]] VectorWork Repeat(uint64_t repeats, Cycles each, Cycles latency) const {
        const auto count = static_cast<double>(repeats);
        const Cycles actual = banks.RepeatTime(repeats, each, costs);
        return {.body = count * actual, .latency = latency, .conflicts = count * (actual - each)};
    }
};

uint64_t CeilDiv(uint64_t number, uint64_t unit) { return (number + unit - 1) / unit; }

/// The lanes that a repeat reaches to.
uint32_t WidthOf(const Coverage& coverage) { return (coverage.repeats > 1 ? coverage.usual : coverage.last).End(); }

VectorWork Work(Unit& unit, const isa::VectorInstruction& v) {
    const uint32_t lanes = LanesPerRepeat(std::max(BitsOf(v.dstType), BitsOf(v.srcType)));
    const Coverage coverage(v.mask, v.repeats, lanes);
    const uint32_t srcBlocks = BlocksOf(WidthOf(coverage), BitsOf(v.srcType));
    const uint32_t dstBlocks = BlocksOf(WidthOf(coverage), BitsOf(v.dstType));
    if (isa::SourceCount(v.op) >= 1) {
        unit.banks.Read(v.src0, srcBlocks);
    }
    if (isa::SourceCount(v.op) == 2) {
        unit.banks.Read(v.src1, srcBlocks);
    }
    if (isa::ReadsDestination(v.op)) {
        unit.banks.Read(v.dst, dstBlocks);
    }
    unit.banks.Write(v.dst, dstBlocks);
    const device::Costs& costs = unit.costs;
    switch (v.op) {
        using enum isa::Op;
        case EXP:
        case LN:
        case SQRT:
        case DIV: return unit.Repeat(coverage.repeats, costs.slowRepeat * lanes / 64, costs.slowLatency);
        case MUL_ADD_DST:
        case MUL_ADD_DST_WIDE: return unit.Repeat(coverage.repeats, costs.slowRepeat, costs.simpleLatency);
        default: break;
    }
    const bool converts = v.op == isa::Op::CAST || v.dstType != v.srcType;
    return unit.Repeat(coverage.repeats, 1, converts ? costs.castLatency : costs.simpleLatency);
}

/// Within UB.
VectorWork Work(Unit& unit, const isa::CopyInstruction& copy) {
    return unit.Repeat(copy.bursts * CeilDiv(copy.burstBytes, isa::REPEAT_BYTES), 1, unit.costs.simpleLatency);
}

VectorWork Work(Unit& unit, const isa::CompareInstruction& compare) {
    unit.banks.Read(compare.src0, isa::REPEAT_BLOCKS);
    if (!compare.withScalar) {
        unit.banks.Read(compare.src1, isa::REPEAT_BLOCKS);
    }
    return unit.Repeat(compare.repeats, 1, unit.costs.crossLaneLatency);
}

VectorWork Work(Unit& unit, const isa::SelectInstruction& select) {
    const Coverage coverage(select.mask, select.repeats, LanesPerRepeat(BitsOf(select.type)));
    const uint32_t blocks = BlocksOf(WidthOf(coverage), BitsOf(select.type));
    unit.banks.Read(select.src0, blocks);
    if (!select.withScalar) {
        unit.banks.Read(select.src1, blocks);
    }
    unit.banks.Write(select.dst, blocks);
    return unit.Repeat(coverage.repeats, 1, unit.costs.castLatency);
}

VectorWork Work(Unit& unit, const isa::ReduceInstruction& reduce) {
    using enum isa::ReduceScope;
    const device::Costs& costs = unit.costs;
    const uint32_t lanes = LanesPerRepeat(BitsOf(reduce.type));
    const Coverage coverage(reduce.mask, reduce.repeats, lanes);
    unit.banks.Read(reduce.src, BlocksOf(WidthOf(coverage), BitsOf(reduce.type)));
    if (reduce.scope < REPEAT) {
        const bool slow = reduce.scope == BLOCK && reduce.type == isa::Type::F16;
        return unit.Repeat(coverage.repeats, slow ? costs.reduceRepeat : 1, costs.crossLaneLatency);
    }
    VectorWork work = unit.Repeat(coverage.repeats, costs.reduceRepeat, costs.reduceLatency);
    if (reduce.scope == ALL) {
        // Each further round reduces the results of the last. The counted sum adds up in a register instead.
        const uint32_t perRepeat = reduce.reduction == isa::Reduction::SUM ? lanes : lanes / 2;
        for (uint64_t left = coverage.repeats; left > 1 && reduce.scratch != nullptr;) {
            left = CeilDiv(left, perRepeat);
            work.body += costs.reduceLatency + static_cast<double>(left) * costs.reduceRepeat;
        }
        work.holdsScalar = reduce.scratch == nullptr || reduce.output != isa::ReduceOutput::VALUE;
    }
    return work;
}

VectorWork Work(Unit& unit, const isa::BroadcastInstruction& broadcast) {
    unit.banks.Write(broadcast.dst, isa::REPEAT_BLOCKS);
    return unit.Repeat(broadcast.repeats, 1, unit.costs.simpleLatency);
}

VectorWork Work(Unit& unit, const isa::GatherInstruction& gather) {
    const Coverage coverage(gather.mask, gather.repeats, isa::REPEAT_BYTES / gather.elementBytes);
    const Cycles each = gather.elementBytes == isa::BLOCK_BYTES ? unit.costs.gatherBlocksRepeat
                                                                : unit.costs.gatherElement * WidthOf(coverage);
    return unit.Repeat(coverage.repeats, each, unit.costs.castLatency);
}

VectorWork Work(Unit& unit, const isa::CompactInstruction& compact) {
    const uint64_t steps = CeilDiv(uint64_t{compact.repeatElements} * compact.elementBytes, isa::REPEAT_BYTES);
    return unit.Repeat(compact.repeats * steps, unit.costs.compactRepeat, unit.costs.crossLaneLatency);
}

/// Its 16 blocks move eight at a time, and are nearly always evenly spaced.
VectorWork Work(Unit& unit, const isa::TransposeInstruction& transpose) {
    const auto operandOf = [](const auto& blocks, uint32_t repeatStride) {
        // A row of 32-bit results spans two blocks, so look two ahead.
        const uintptr_t step = reinterpret_cast<uintptr_t>(blocks[2]) - reinterpret_cast<uintptr_t>(blocks[0]);
        return isa::Operand{.address = const_cast<uint8_t*>(blocks[0]),
                            .blockStride = static_cast<uint32_t>(step / (2 * isa::BLOCK_BYTES)),
                            .repeatStride = repeatStride};
    };
    unit.banks.Read(operandOf(transpose.src, transpose.srcRepeatStride), isa::REPEAT_BLOCKS);
    unit.banks.Write(operandOf(transpose.dst, transpose.dstRepeatStride), isa::REPEAT_BLOCKS);
    return unit.Repeat(uint64_t{2} * transpose.repeats, 1, unit.costs.simpleLatency);
}

VectorWork Work(Unit& unit, const isa::MatrixTransposeInstruction& transpose) {
    const uint64_t bytes = uint64_t{transpose.count} * transpose.rows * transpose.columns * transpose.elementBytes;
    return unit.Repeat(CeilDiv(bytes, isa::REPEAT_BYTES), 1, unit.costs.simpleLatency);
}

/// The scalar unit writes the first block. Each further block of the first repeat, and each further repeat, is an Adds
/// that waits for the one before it.
VectorWork Work(Unit& unit, const isa::SequenceInstruction& sequence) {
    const Coverage coverage(sequence.mask, sequence.repeats, LanesPerRepeat(BitsOf(sequence.type)));
    if (coverage.Empty()) {
        return {};
    }
    const uint64_t steps = BlocksOf(WidthOf(coverage), BitsOf(sequence.type)) + coverage.repeats - 2;
    return {.body = static_cast<double>(steps) * (unit.costs.simpleLatency + 1), .latency = 0};
}

VectorWork Work(Unit& unit, const isa::QuantizeInstruction& quantize) {
    const Coverage coverage(quantize.mask, quantize.repeats, LanesPerRepeat(16));
    unit.banks.Read(quantize.src, BlocksOf(WidthOf(coverage), 16));
    unit.banks.Write(quantize.dst, BlocksOf(WidthOf(coverage), 16));
    return unit.Repeat(coverage.repeats, 1, unit.costs.castLatency);
}

VectorWork Work(Unit& unit, const isa::SortInstruction& sort) {
    return unit.Repeat(sort.repeats, isa::SORTED_PER_REPEAT * unit.costs.sortElement, unit.costs.simpleLatency);
}

VectorWork Work(Unit& unit, const isa::MergeInstruction& merge) {
    uint32_t records = 0;
    for (size_t list = 0; list < isa::MERGED_LISTS; ++list) {
        records += (merge.validLists >> list & 1) * merge.lengths[list];
    }
    return unit.Repeat(merge.repeats, records * unit.costs.sortElement, unit.costs.simpleLatency);
}

/// Moves of the compare register. The other kinds are dav-3510's, or not the vector pipe's.
template <typename Other>
VectorWork Work(Unit& /*unit*/, const Other& /*instruction*/) {
    return {.body = 1};
}

}  // namespace

VectorWork WorkOf(const device::Instruction& instruction, const uint8_t* ub, const device::Costs& costs) {
    Unit unit{.costs = costs, .banks = BankTraffic(ub)};
    return std::visit([&](const auto& operation) { return Work(unit, operation); }, instruction.operation);
}

}  // namespace foothill::timing
