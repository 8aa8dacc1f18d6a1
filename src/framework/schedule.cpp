#include "framework/schedule.h"

#include <algorithm>

namespace foothill::framework {
namespace {

// As on the chip, a kernel may run over the end of a tensor by a 32-byte block.
constexpr uint64_t PADDING = 32;
constexpr uint64_t ALIGNMENT = 512;

Intermediate* IntermediateOf(const Operand& operand) {
    return operand.storage->place == Place::WORKSPACE ? static_cast<Intermediate*>(operand.storage) : nullptr;
}

uint64_t EndOf(const Intermediate& intermediate) {
    const uint64_t padded = static_cast<uint64_t>(intermediate.bytes) + PADDING;
    return intermediate.workspaceOffset + (padded + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

bool NeedsWorkspace(const Intermediate& intermediate) { return intermediate.home == nullptr && intermediate.bytes > 0; }

bool TouchesCallersMemory(const Operand& operand, const Operand& memory) {
    const Intermediate* intermediate = IntermediateOf(operand);
    const Operand* actual = intermediate == nullptr ? &operand : intermediate->home;
    return actual != nullptr && Overlap(*actual, memory);
}

}  // namespace

void Schedule::Add(Step* step) {
    for (const Operand& operand : step->operands) {
        if (Intermediate* intermediate = IntermediateOf(operand)) {
            if (!intermediate->used) {
                intermediates_.push_back(intermediate);
                intermediate->used = true;
                intermediate->firstStep = steps_.size();
            }
            intermediate->lastStep = steps_.size();
            intermediate->bytes = std::max(intermediate->bytes, operand.offset + operand.bytes);
        }
    }
    steps_.push_back(step);
    settled_ = false;
}

uint64_t Schedule::WorkspaceBytes() {
    if (!settled_) {
        SkipCopies();
        LayOut();
        settled_ = true;
    }
    return workspaceBytes_;
}

void Schedule::SkipCopies() {
    for (Intermediate* intermediate : intermediates_) {
        intermediate->home = nullptr;
    }
    for (size_t index = 0; index < steps_.size(); ++index) {
        Step& step = *steps_[index];
        Intermediate* source = step.isPlainCopy ? IntermediateOf(step.operands[0]) : nullptr;
        step.isSkipped = source != nullptr && source->home == nullptr && source->bytes == step.operands[0].bytes &&
                         step.operands[1].storage->place == Place::DEVICE && CanSkip(index);
        if (step.isSkipped) {
            source->home = &step.operands[1];
        }
    }
}

/// The source may live in the destination if, while it is alive, nothing else touches that memory, and if nothing
/// changes it after the copy.
bool Schedule::CanSkip(size_t copy) const {
    const Intermediate& source = *IntermediateOf(steps_[copy]->operands[0]);
    const Operand& destination = steps_[copy]->operands[1];
    for (size_t index = source.firstStep; index <= source.lastStep; ++index) {
        for (const Operand& operand : steps_[index]->operands) {
            const bool interferes = operand.storage == &source
                                        ? operand.written && index > copy
                                        : &operand != &destination && TouchesCallersMemory(operand, destination);
            if (interferes) {
                return false;
            }
        }
    }
    return true;
}

bool Schedule::SkipsAreSafe() const {
    for (size_t index = 0; index < steps_.size(); ++index) {
        if (steps_[index]->isSkipped && !CanSkip(index)) {
            return false;
        }
    }
    return true;
}

/// First fit, in order of first use.
void Schedule::LayOut() {
    workspaceBytes_ = 0;
    for (auto next = intermediates_.begin(); next != intermediates_.end(); ++next) {
        Intermediate& placed = **next;
        placed.workspaceOffset = 0;
        if (!NeedsWorkspace(placed)) {
            continue;
        }
        const auto isInTheWay = [&](const Intermediate* other) {
            return NeedsWorkspace(*other) && other->lastStep >= placed.firstStep &&
                   other->workspaceOffset < EndOf(placed) && placed.workspaceOffset < EndOf(*other);
        };
        for (auto other = next; (other = std::find_if(intermediates_.begin(), next, isInTheWay)) != next;) {
            placed.workspaceOffset = EndOf(**other);
        }
        workspaceBytes_ = std::max(workspaceBytes_, EndOf(placed));
    }
}

void Schedule::AssignAddresses(void* workspace) {
    for (Intermediate* intermediate : intermediates_) {
        intermediate->address = intermediate->home != nullptr
                                    ? intermediate->home->Pointer()
                                    : static_cast<std::byte*>(workspace) + intermediate->workspaceOffset;
    }
}

}  // namespace foothill::framework
