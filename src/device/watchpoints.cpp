// CheckLocalMemoryIA. A core with a watchpoint takes the paths of an observed one, so that it sees each access.
#include "device/core.h"
#include "device/footprint.h"

namespace foothill::device {
namespace {

bool Hits(const isa::Watchpoint& watchpoint, isa::Pipe pipe, const Access& access) {
    isa::Watchpoint::Kinds kinds = pipe == isa::Pipe::S ? watchpoint.scalar : watchpoint.transfer;
    if (pipe == isa::Pipe::V) {
        kinds = watchpoint.vector;
    }
    bool hits = false;
    if (access.space == isa::Space::UB && ((kinds.reads && access.Reads()) || (kinds.writes && access.Writes()))) {
        access.ForEachRow([&](uintptr_t start, uintptr_t end) {
            hits = hits || std::max(start, reinterpret_cast<uintptr_t>(watchpoint.start)) <
                               std::min(end, reinterpret_cast<uintptr_t>(watchpoint.end));
        });
    }
    return hits;
}

std::optional<OperandName> WatchedOperand(Core& core, const Instruction& instruction) {
    Footprint footprint;
    FindFootprint(instruction, core, *core.GetLaunch().chip, footprint);
    for (const Access& access : footprint.accesses) {
        for (const isa::Watchpoint& watchpoint : core.Notes().watchpoints) {
            if (Hits(watchpoint, instruction.pipe, access)) {
                return OperandName{.instruction = footprint.name, .role = access.role};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

void Core::Watch(uint32_t number, const isa::Watchpoint& watchpoint) {
    if (number >= Notes().watchpoints.size()) {
        Trap("CheckLocalMemoryIA takes an enableBit from 0 to 3, not {}", number);
    }
    Notes().watchpoints[number] = watchpoint;
    watching_ = observed = true;
    inlineUbBytes = 0;
}

void Core::TrapIfWatched(const Instruction& instruction) {
    if (const std::optional<OperandName> name = WatchedOperand(*this, instruction)) {
        Trap("{} {} touches a range of UB that CheckLocalMemoryIA watches", name->instruction, name->role);
    }
}

}  // namespace foothill::device

void foothillWatch(uint32_t number, const foothill::isa::Watchpoint& watchpoint) {
    foothill::device::Core::Calling(__builtin_return_address(0)).Watch(number, watchpoint);
}
