// Signals between cores, and dav-3510's locks between pipes.
#include "device/core.h"
#include "device/names.h"

using namespace foothill;
using namespace foothill::device;

namespace {

void Show(Core& core, isa::SyncOp op, isa::Pipe pipe, int32_t key) {
    core.Observe(pipe, isa::SyncInstruction{.op = op, .from = pipe, .to = pipe, .argument = key});
}

}  // namespace

void foothillSignal(uint64_t channel, isa::Pipe after) {
    Core& core = Core::Calling(__builtin_return_address(0));
    Signals::Round& round = core.GetSignals().NextRound(channel, core.blockIndex, false);
    Show(core, isa::SyncOp::SIGNAL, after, round.key);
    core.PublishStores();
    std::atomic_ref(round.signals).fetch_add(1);
}

void foothillAwait(uint64_t channel, uint32_t parties, isa::Pipe held, const char* call) {
    Core& core = Core::Calling(__builtin_return_address(0));
    Signals::Round& round = core.GetSignals().NextRound(channel, core.blockIndex, true);
    if (!core.Await({.word = &round.signals, .value = parties, .orMore = true})) {
        core.Fail(FaultKind::HANG,
                  "{} has {} of the {} signals that it waits for, and no running core can give another", call,
                  round.signals, parties);
    }
    Show(core, isa::SyncOp::AWAIT, held, round.key);
}

void foothillFlip(uint8_t* word, uint32_t from, const char* call) {
    Core& core = Core::Calling(__builtin_return_address(0));
    core.RequireGm(word, isa::BLOCK_BYTES, {call, "gmWorkspace"});
    if (reinterpret_cast<uintptr_t>(word) % sizeof(uint32_t) != 0) {
        core.Trap("{} gmWorkspace is not aligned to its elements", call);
    }
    core.Observe(isa::Pipe::ALL, isa::SyncInstruction{isa::SyncOp::PIPE_BARRIER, isa::Pipe::ALL, isa::Pipe::ALL, 0});
    core.PublishStores();
    const Wish wish{.word = reinterpret_cast<uint32_t*>(word), .value = from, .orMore = false};
    if (!core.Await(wish)) {
        core.Fail(FaultKind::HANG,
                  "{} waits for its flag in gmWorkspace to be {}, but it is {}, and no running core can change it; the "
                  "flags must start as 0",
                  call, from, static_cast<int32_t>(*wish.word));
    }
    if (core.observed) {
        const int32_t key = core.GetSignals().KeyOf(reinterpret_cast<uintptr_t>(word));
        Show(core, isa::SyncOp::AWAIT, isa::Pipe::ALL, key);
        Show(core, isa::SyncOp::SIGNAL, isa::Pipe::ALL, key);
    }
    std::atomic_ref(*wish.word).store(1 - from);
}

void foothillMutex(bool lock, isa::Pipe pipe, uint32_t id) {
    Core& core = Core::Calling(__builtin_return_address(0));
    if (id >= isa::MUTEX_COUNT) {
        core.Trap("a mutex has an id from 0 to {}, not {}", isa::MUTEX_COUNT - 1, id);
    }
    CoreNotes::Mutex& mutex = core.Notes().mutexes[id];
    if (lock && mutex.locked) {
        core.Trap("mutex {} is locked on PIPE_{} while PIPE_{} holds it", id, Name(pipe), Name(*mutex.lastPipe));
    }
    if (!lock && (!mutex.locked || mutex.lastPipe != pipe)) {
        core.Trap("mutex {} is unlocked on PIPE_{}, which does not hold it", id, Name(pipe));
    }
    // A pipe that locks again what it has just unlocked does not wait for itself.
    if (!lock || mutex.lastPipe != pipe) {
        Show(core, lock ? isa::SyncOp::AWAIT : isa::SyncOp::SIGNAL, pipe,
             -1 - static_cast<int32_t>(core.blockIndex * isa::MUTEX_COUNT + id));
    }
    if (pipe == isa::Pipe::S) {
        core.PublishStores();
    }
    mutex = {.lastPipe = pipe, .locked = lock};
}
