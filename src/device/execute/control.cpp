// Scalar accesses, synchronisation, buffers and deliberate stops.
#include <atomic>

#include "device/core.h"
#include "device/names.h"

using namespace foothill;
using namespace foothill::device;

namespace {

EventFlags::Flag CheckedFlag(Core& core, isa::SyncInstruction instruction, const char* name) {
    if (instruction.argument < 0 || instruction.argument >= EventFlags::IDS) {
        core.Trap("{} takes an event id from 0 to {}, not {}", name, EventFlags::IDS - 1, instruction.argument);
    }
    return {.from = instruction.from, .to = instruction.to, .id = instruction.argument};
}

}  // namespace

void foothillSync(isa::SyncInstruction instruction) {
    Core& core = Core::Calling(__builtin_return_address(0));
    core.Observe(instruction.op == isa::SyncOp::WAIT_FLAG ? instruction.to : instruction.from, instruction);
    // A store that follows this wait may be the scalar unit's signal to another core.
    if (instruction.from == isa::Pipe::ALL || (instruction.from == isa::Pipe::MTE3 && instruction.to == isa::Pipe::S)) {
        core.PublishStores();
    }
    switch (instruction.op) {
        case isa::SyncOp::SET_FLAG: core.Flags().Set(CheckedFlag(core, instruction, "SetFlag")); break;
        case isa::SyncOp::WAIT_FLAG:
            // The scalar unit issues every instruction, so while it waits no set can follow.
            if (!core.Flags().Wait(CheckedFlag(core, instruction, "WaitFlag")) && instruction.to == isa::Pipe::S) {
                core.Fail(FaultKind::HANG, "WaitFlag waits for {}_S event {}, which is not set", Name(instruction.from),
                          instruction.argument);
            }
            break;
        case isa::SyncOp::PIPE_BARRIER:
        case isa::SyncOp::SIGNAL:
        case isa::SyncOp::AWAIT: break;
        case isa::SyncOp::SYNC_ALL: core.SyncAll(static_cast<uint32_t>(instruction.argument)); break;
    }
}

void foothillCache(isa::CacheInstruction instruction) {
    Core& core = Core::Calling(__builtin_return_address(0));
    core.Observe(isa::Pipe::S, instruction);
    // The host's caches are coherent, so only the order of accesses is left to see to.
    core.PublishStores();
    std::atomic_thread_fence(std::memory_order_acq_rel);
}

isa::Window foothillScalarAccess(isa::ScalarAccess access) {
    Core& core = Core::Calling(__builtin_return_address(0));
    if (access.space == isa::Space::GM && !access.write) {
        core.Poll(access.address);
    }
    core.Observe(isa::Pipe::S, access);
    const char* name = access.write ? "SetValue" : "GetValue";
    if (access.space == isa::Space::UB) {
        core.RequireUb(access.address, access.bytes, 1, {name, "element"});
        return {};
    }
    const Region& region = core.RequireGm(access.address, access.bytes, {name, "element"});
    return core.observed ? isa::Window{} : isa::Window{.start = region.start, .bytes = region.paddedBytes};
}

void foothillRequireMemory(isa::Space space, const void* address, uint64_t bytes, const char* call,
                           const char* operand) {
    Core& core = Core::Calling(__builtin_return_address(0));
    if (space == isa::Space::UB) {
        core.RequireUb(address, bytes, isa::BLOCK_BYTES, {call, operand});
    } else {
        core.RequireGm(address, bytes, {call, operand});
    }
}

uint8_t* foothillReserveUb(uint64_t bytes, uint32_t count) {
    return Core::Calling(__builtin_return_address(0)).ReserveUb(bytes, count);
}

void foothillReleaseUb(const uint8_t* from) { Core::Calling(__builtin_return_address(0)).ReleaseUb(from); }

void foothillBufferStep(const isa::BufferInstruction& instruction) {
    Core::Calling(__builtin_return_address(0)).Observe(isa::Pipe::S, instruction);
}

void foothillTimingStep(isa::TimingInstruction instruction) {
    Core::Calling(__builtin_return_address(0)).Observe(isa::Pipe::S, instruction);
}

void foothillTrap(const char* what) { Core::Calling(__builtin_return_address(0)).Trap("{}", what); }

void foothillHang(const char* what) { Core::Calling(__builtin_return_address(0)).Fail(FaultKind::HANG, "{}", what); }

void foothillUnsupported(const char* feature) {
    Core::Calling(__builtin_return_address(0)).Fail(FaultKind::UNSUPPORTED, "Foothill does not support {}", feature);
}

void foothillRefuseCast(isa::Type from, isa::Type to, uint32_t mode, uint32_t modes) {
    constexpr std::array NAMES = {"CAST_NONE",  "CAST_RINT",  "CAST_FLOOR", "CAST_CEIL",
                                  "CAST_ROUND", "CAST_TRUNC", "CAST_ODD",   "CAST_HYBRID"};
    std::array<char, 96> known{};
    char* end = known.data();
    for (size_t index = 0; index < NAMES.size(); ++index) {
        if ((modes >> index & 1) != 0) {
            end = fmt::format_to(end, " {}", NAMES[index]);
        }
    }
    Core::Calling(__builtin_return_address(0))
        .Trap("the chip has no Cast from {} to {} with {}; it has{}", Name(from), Name(to),
              mode < NAMES.size() ? NAMES[mode] : "this mode", known.data());
}
