// Finding the gaps in operands, and marking them in results.
#include "check/flow.h"

#include "device/footprint_builder.h"

namespace foothill::check {

using isa::BLOCK_BYTES;

void Flow::Follow(const device::Instruction& instruction, std::span<const UbAccess> accesses) {
    accesses_ = accesses;
    suspect_ = std::ranges::any_of(accesses, [&](const UbAccess& access) {
        if (!access.Reads()) {
            return false;
        }
        bool suspect = access.End() > access.limit;
        if (undefined_.Suspect(access.start, access.End())) {
            access.ForEachRow(
                [&](uint32_t begin, uint32_t end) { suspect = suspect || undefined_.Suspect(begin, end); });
        }
        return suspect;
    });
    const bool isCopy = instruction.pipe != isa::Pipe::V;
    if (std::holds_alternative<isa::ReduceInstruction>(instruction.operation)) {
        reductionGap_.reset();
    }
    if ((suspect_ || isCopy) && !accesses.empty()) {
        std::visit([&](const auto& operation) { Trace(operation); }, instruction.operation);
    }
    for (const UbAccess& access : accesses) {
        // What was defined before needs nothing.
        if (access.Writes() && (suspect_ || !access.Reads()) && undefined_.Suspect(access.start, access.End())) {
            access.ForEachRow([&](uint32_t begin, uint32_t end) { undefined_.Define(begin, end); });
        }
    }
    // A block keeps one origin, which is to be its first gap's.
    std::ranges::reverse(marks_);
    for (Gap& mark : marks_) {
        mark.origin.site = mark.origin.site == NO_SITE ? accesses.front().site : mark.origin.site;
        undefined_.Undefine(mark);
    }
    marks_.clear();
}

uint32_t Flow::Offset(const isa::Operand& operand, uint64_t repeat, uint32_t byte) const {
    return Offset(device::RepeatStart(operand, repeat)) + byte / BLOCK_BYTES * operand.blockStride * BLOCK_BYTES +
           byte % BLOCK_BYTES;
}

void Flow::ForEachGap(const uint8_t* operand, uint32_t begin, uint32_t end, const Visit& visit) {
    const auto access = std::ranges::find_if(
        accesses_, [&](const UbAccess& each) { return each.operand == Offset(operand) && each.Reads(); });
    if (access != accesses_.end() && end > access->limit) {
        const uint32_t first = std::max(begin, access->limit);
        visit({first, end, Gap::WHOLE, {Origin::Cause::OVERREAD, access->site, first}});
        end = first;
    }
    if (begin < end && undefined_.Suspect(begin, end)) {
        undefined_.ForEachGap(begin, end, visit);
    }
}

void Flow::ForEachGap(const Lanes& lanes, const RepeatVisit& visit) {
    const isa::Operand& operand = lanes.operand;
    const auto inRun = [&](uint64_t repeat, uint32_t firstLane, uint32_t endLane) {
        const uint32_t end = (endLane * lanes.bits + 7) / 8;
        for (uint32_t begin = firstLane * lanes.bits / 8; begin < end;) {
            const uint32_t stop =
                operand.blockStride == 1 ? end : std::min(end, (begin / BLOCK_BYTES + 1) * BLOCK_BYTES);
            const uint32_t shift = Offset(operand, repeat, begin) - begin;
            ForEachGap(operand.address, begin + shift, stop + shift, [&visit, repeat, shift](const Gap& gap) {
                visit(repeat, {gap.begin - shift, gap.end - shift, gap.bits, gap.origin});
            });
            begin = stop;
        }
    };
    if (lanes.mask.counter) {
        for (uint64_t repeat = 0; repeat * lanes.count < lanes.mask.low; ++repeat) {
            inRun(repeat, 0, std::min<uint64_t>(lanes.count, lanes.mask.low - repeat * lanes.count));
        }
        return;
    }
    device::ForEachRun(device::LaneSet::Of(lanes.mask, lanes.count), [&](uint32_t first, uint32_t end) {
        for (uint64_t repeat = 0; repeat < lanes.repeats; ++repeat) {
            inRun(repeat, first, end);
        }
    });
}

void Flow::ForEachLaneGap(const Lanes& lanes, const LaneVisit& visit) {
    ForEachGap(lanes, [&](uint64_t repeat, const Gap& gap) {
        const uint32_t first = (gap.begin * 8 + lanes.bits - 1) / lanes.bits;
        const uint32_t end = gap.end * 8 / lanes.bits;
        if (gap.bits == Gap::WHOLE && first < end) {
            visit(repeat, first, end, gap.origin);
        }
    });
}

bool Flow::IsZero(const isa::Operand& operand, uint64_t repeat, uint32_t lane, uint32_t bytes) {
    const uint32_t offset = Offset(operand, repeat, lane * bytes);
    return std::all_of(ub_ + offset, ub_ + offset + bytes, [](uint8_t byte) { return byte == 0; }) &&
           undefined_.BitsAt(offset) == 0;
}

void Flow::Mark(uint32_t begin, uint32_t bytes, const Origin& origin, uint8_t bits) {
    if (!marks_.empty() && marks_.back().end == begin && marks_.back().bits == bits &&
        marks_.back().origin.site == origin.site) {
        marks_.back().end += bytes;
    } else if (bytes != 0 && bits != 0) {
        marks_.push_back({begin, begin + bytes, bits, origin});
    }
}

void Flow::MarkLanes(const isa::Operand& dst, uint32_t bits, uint64_t repeat, uint32_t first, uint32_t end,
                     const Origin& origin) {
    const uint32_t endByte = end * bits / 8;
    for (uint32_t begin = (first * bits + 7) / 8; begin < endByte;) {
        const uint32_t stop =
            dst.blockStride == 1 ? endByte : std::min(endByte, (begin / BLOCK_BYTES + 1) * BLOCK_BYTES);
        Mark(Offset(dst, repeat, begin), stop - begin, origin);
        begin = stop;
    }
}

}  // namespace foothill::check
