#include "high_level/program.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace foothill::high_level {
namespace {

/// Longer pieces gain nothing on the chip, and would leave the host's first cache.
constexpr uint32_t LONGEST_PIECE = 2048;
constexpr uint32_t REPEAT_FLOATS = isa::REPEAT_BYTES / sizeof(float);

}  // namespace

float Combine(isa::Reduction reduction, float a, float b) {
    if (reduction == isa::Reduction::SUM || std::isnan(a) || std::isnan(b)) {
        return a + b;
    }
    return reduction == isa::Reduction::MAX ? std::max(a, b) : std::min(a, b);
}

Value Program::Append(const Step& step) {
    unit_.Require(size_ < CAPACITY, "has too many steps, which is a fault in Foothill");
    steps_[size_] = step;
    return {this, size_++, step.type};
}

Value Program::Load(Array array, uint32_t spacing) {
    const uint8_t slot = IsAligned(array) && spacing == 1 ? EXTERNAL : 0;
    return Append({array.address, spacing, 0, 0, 0, Op::COPY, array.type, array.type, {}, slot, true});
}

Value Program::Constant(Type type, uint64_t bits) {
    const Value none{this, 0, type};
    return Emit(Op::DUPLICATE, type, none, none, bits);
}

Value Program::Emit(Op op, Type type, Value a, Value b, uint64_t scalar, isa::Rounding rounding) {
    return Append({nullptr, scalar, a.step, b.step, 0, op, type, a.type, rounding, 0, false});
}

void Program::FindLastUses() {
    steps_[size_ - 1].lastUse = size_;
    for (uint16_t index = size_; index-- > 0;) {
        const Step& step = steps_[index];
        if (step.lastUse != 0 && !step.isLoad && isa::SourceCount(step.op) != 0) {
            steps_[step.a].lastUse = std::max(steps_[step.a].lastUse, index);
            steps_[step.b].lastUse = std::max(steps_[step.b].lastUse, index);
        }
    }
}

bool Program::Overlaps(Array dst, uint32_t count) const {
    return std::any_of(steps_.begin(), steps_.begin() + size_, [&](const Step& step) {
        return step.isLoad && step.address < (dst + count).address &&
               dst.address < (Array{step.address, step.type} + count * step.scalar).address;
    });
}

/// Gives each result the first place that is free. `spare`, if it has an address, comes before the slots.
uint32_t Program::AssignSlots(Array spare) {
    constexpr uint32_t SPARE = 1U << 31;
    uint32_t taken = 0;
    uint32_t everTaken = 0;
    const auto placeOf = [&](const Step& step) {
        if (step.slot == EXTERNAL) {
            return step.isLoad ? 0 : SPARE;
        }
        return 1U << step.slot;
    };
    for (uint16_t index = 0; index < size_; ++index) {
        Step& step = steps_[index];
        if (step.lastUse == 0 || step.slot == EXTERNAL) {
            continue;
        }
        uint32_t released = 0;
        for (const uint16_t source : {step.a, step.b}) {
            released |= !step.isLoad && isa::SourceCount(step.op) != 0 && steps_[source].lastUse == index
                            ? placeOf(steps_[source])
                            : 0;
        }
        // A result may overwrite its source only if their elements coincide.
        const bool inPlace = isa::BitsOf(step.type) == isa::BitsOf(step.sourceType);
        const uint32_t busy = inPlace ? taken & ~released : taken;
        if (!step.isLoad && spare.address != nullptr && (busy & SPARE) == 0 &&
            isa::BitsOf(step.type) == isa::BitsOf(spare.type)) {
            step.slot = EXTERNAL;
            step.address = spare.address;
        } else {
            step.slot = std::countr_one(busy);
        }
        taken = (taken & ~released) | placeOf(step);
        everTaken |= taken;
    }
    return std::bit_width(everTaken & ~SPARE);
}

Program::Plan Program::MakePlan(uint32_t slots, uint32_t count) {
    uint32_t widest = 1;
    uint32_t granule = 1;
    for (uint16_t index = 0; index < size_; ++index) {
        const Step& step = steps_[index];
        widest = step.slot == EXTERNAL ? widest : std::max(widest, BytesOf(step.type));
        granule = std::max(granule, BlockElements(step.type));
    }
    if (slots == 0) {
        return {.length = count};
    }
    // Every piece starts on a block of every array, and is made of whole repeats if there is room for one.
    const auto wanted = static_cast<uint32_t>(RoundUp(std::min(count, LONGEST_PIECE), granule));
    const Memory scratch = unit_.Scratch(slots * widest * granule);
    const uint32_t room = scratch.bytes / (slots * widest);
    const uint32_t unit = room >= REPEAT_FLOATS ? REPEAT_FLOATS : granule;
    const uint32_t length = room >= wanted ? wanted : room / unit * unit;
    return {.slotBytes = length * widest, .length = length, .scratch = scratch.address};
}

Array Program::Place(const Plan& plan, uint16_t step, Type type, uint32_t start) const {
    const Step& source = steps_[step];
    return source.slot == EXTERNAL ? Array{source.address, type} + start
                                   : Array{plan.scratch + source.slot * plan.slotBytes, type};
}

void Program::RunPiece(const Plan& plan, uint32_t start, uint32_t length) {
    for (uint16_t index = 0; index < size_; ++index) {
        const Step& step = steps_[index];
        if (step.lastUse != 0 && step.isLoad && step.slot != EXTERNAL) {
            unit_.Move(Place(plan, index, step.type, start), Array{step.address, step.type} + start * step.scalar,
                       length, step.scalar);
        } else if (step.lastUse != 0 && !step.isLoad) {
            const uint32_t sources = isa::SourceCount(step.op);
            const Array none{nullptr, step.sourceType};
            unit_.Vector(step.op, Place(plan, index, step.type, start),
                         sources >= 1 ? Place(plan, step.a, step.sourceType, start) : none,
                         sources == 2 ? Place(plan, step.b, step.sourceType, start) : none, length, step.scalar,
                         step.rounding);
        }
    }
}

void Program::Store(Array dst, Value value, uint32_t count) {
    if (value.step != size_ - 1 || steps_[value.step].isLoad) {
        value = Emit(Op::COPY, value.type, value, value);
    }
    const bool isDirect = IsAligned(dst);
    steps_[value.step].slot = isDirect ? EXTERNAL : 0;
    steps_[value.step].address = dst.address;
    if (count != 0) {
        FindLastUses();
        const Plan plan = MakePlan(AssignSlots(isDirect && !Overlaps(dst, count) ? dst : Array{}), count);
        for (uint32_t start = 0; start < count; start += plan.length) {
            const uint32_t length = std::min(plan.length, count - start);
            RunPiece(plan, start, length);
            if (!isDirect) {
                unit_.Move(dst + start, Place(plan, value.step, dst.type, start), length);
            }
        }
    }
    size_ = 0;
}

float Program::Reduce(isa::Reduction reduction, Value value, uint32_t count) {
    size_ = value.step + 1;
    FindLastUses();
    const uint32_t slots = AssignSlots({});
    // The repeats' results go to any slot but the value's.
    const uint8_t valueSlot = steps_[value.step].slot;
    const uint8_t resultSlot = valueSlot == 0 ? 1 : 0;
    Append({nullptr, 0, 0, 0, 0, Op::COPY, Type::F32, Type::F32, {}, resultSlot, false});
    const Plan plan = MakePlan(std::max<uint32_t>(slots, resultSlot + 1), std::max(count, 1U));
    const Array results = Place(plan, size_ - 1, Type::F32, 0);

    float total = 0;
    for (uint32_t start = 0; start < count; start += plan.length) {
        const uint32_t length = std::min(plan.length, count - start);
        RunPiece(plan, start, length);
        const Array values = Place(plan, value.step, Type::F32, start);
        const uint32_t whole = length / REPEAT_FLOATS;
        const uint32_t rest = length % REPEAT_FLOATS;
        unit_.ReduceRows(reduction, results, values, whole, REPEAT_FLOATS, isa::REPEAT_BLOCKS);
        unit_.ReduceRows(reduction, results + whole, values + (length - rest), rest != 0 ? 1 : 0, rest, 0);
        float piece = unit_.Read(results);
        for (uint32_t repeat = 1; repeat * REPEAT_FLOATS < length; ++repeat) {
            piece = Combine(reduction, piece, unit_.Read(results + repeat));
        }
        total = start == 0 ? piece : Combine(reduction, total, piece);
    }
    size_ = 0;
    return total;
}

}  // namespace foothill::high_level
