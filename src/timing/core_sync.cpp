// The instructions that order a core's work: flags, barriers, queues and meetings with other cores.
#include "timing/core_model.h"

#include <algorithm>

namespace foothill::timing {
namespace {

using isa::Pipe;

/// A vector core gives the Cube unit's pipes no work, so their flags are as good as the scalar unit's.
Lane LaneOf(Pipe pipe) {
    switch (pipe) {
        case Pipe::V: return VECTOR;
        case Pipe::MTE2: return LOAD;
        case Pipe::MTE3: return STORE;
        default: return SCALAR;
    }
}

const char* NameOf(isa::SyncOp op) {
    switch (op) {
        using enum isa::SyncOp;
        case SET_FLAG: return "SetFlag";
        case WAIT_FLAG: return "WaitFlag";
        case PIPE_BARRIER: return "PipeBarrier";
        case SYNC_ALL: return "SyncAll";
        case SIGNAL: return "A signal to other cores";
        case AWAIT: break;
    }
    return "A wait for other cores";
}

/// Above any offset in UB, which stands for the buffer there.
uint64_t KeyOf(const isa::SyncInstruction& flag) {
    return (uint64_t{1} << 56) + (static_cast<uint64_t>(flag.from) << 48) + (static_cast<uint64_t>(flag.to) << 40) +
           static_cast<uint32_t>(flag.argument);
}

}  // namespace

Cycles CoreModel::Done(Pipe pipe) const { return pipe == Pipe::ALL ? pipes_.AllDone() : pipes_.Done(LaneOf(pipe)); }

void CoreModel::Wait(Pipe from, Pipe to, Cycles set) {
    const Lane lane = LaneOf(to);
    pipes_.Hold(lane, set + (lane == SCALAR ? costs_.flagToScalar : costs_.flag));
    if (lane == SCALAR) {
        autoSync_.NoteScalarWait(LaneOf(from));
    }
}

void CoreModel::Barrier(Pipe pipe) {
    if (pipe == Pipe::V || pipe == Pipe::ALL) {
        autoSync_.NoteVectorBarrier();
    }
    if (pipe != Pipe::ALL) {
        pipes_.Hold(LaneOf(pipe), Done(pipe));
        return;
    }
    const Cycles done = pipes_.AllDone();
    for (const Pipe from : {Pipe::V, Pipe::MTE2, Pipe::MTE3}) {
        Wait(from, Pipe::S, done);
    }
}

void CoreModel::AutoSyncScalar(const Touches& touches) {
    for (const Pipe from : {Pipe::V, Pipe::MTE2, Pipe::MTE3}) {
        if (autoSync_.ScalarWaitsFor(LaneOf(from), touches)) {
            const Cycles before = pipes_.Now();
            Wait(from, Pipe::S, Done(from));
            Site().autoSync += pipes_.Now() - before;
            loadRun_.clear();
        }
    }
}

void CoreModel::On(const device::Instruction& instruction, const isa::ReadReductionInstruction& /*read*/) {
    Enter(instruction, "A read of a reduction's register", SCALAR, costs_.scalarAccess);
    if (chip_.autoSync) {
        Wait(Pipe::V, Pipe::S, Done(Pipe::V));
    }
}

void CoreModel::WaitForOthers(Pipe pipe, Cycles until) {
    Site().meeting += pipes_.HoldForOthers(LaneOf(pipe), until, site_);
}

void CoreModel::ArriveAtSyncAll(size_t parties) {
    Barrier(Pipe::ALL);
    std::vector<CoreModel*>& waiting = chip_.atSyncAll;
    waiting.push_back(this);
    if (waiting.size() < parties) {
        return;
    }
    Cycles last = 0;
    for (const CoreModel* core : waiting) {
        last = std::max(last, core->pipes_.Now());
    }
    for (CoreModel* core : waiting) {
        core->WaitForOthers(Pipe::S, last + chip_.setup.FromNs(costs_.syncAllNs));
    }
    waiting.clear();
}

void CoreModel::On(const device::Instruction& instruction, const isa::SyncInstruction& sync) {
    Enter(instruction, NameOf(sync.op), SCALAR, costs_.flagCall);
    switch (sync.op) {
        using enum isa::SyncOp;
        case SET_FLAG: handovers_[KeyOf(sync)] = Done(sync.from); break;
        case WAIT_FLAG: Wait(sync.from, sync.to, handovers_[KeyOf(sync)]); break;
        case PIPE_BARRIER: Barrier(sync.from); break;
        case SYNC_ALL: ArriveAtSyncAll(static_cast<uint32_t>(sync.argument)); break;
        case SIGNAL: {
            Cycles& arrives = chip_.signals[sync.argument];
            arrives = std::max(arrives, Done(sync.from) + chip_.setup.FromNs(costs_.signalNs));
            break;
        }
        case AWAIT: WaitForOthers(sync.to, chip_.signals[sync.argument]); break;
    }
}

void CoreModel::On(const device::Instruction& instruction, const isa::BufferInstruction& buffer) {
    const uint64_t offset = UbOffset(reinterpret_cast<uintptr_t>(buffer.address));
    // A buffer's way out and its way back are two flags.
    const uint64_t filled = 2 * offset;
    const uint64_t drained = 2 * offset + 1;
    const auto enter = [&](const char* call) { Enter(instruction, call, SCALAR, costs_.queueCall); };
    switch (buffer.op) {
        using enum isa::BufferOp;
        case RESERVE:
            enter("InitBuffer");
            autoSync_.Reserve(offset, buffer.bytes);
            break;
        case RELEASE: autoSync_.Release(offset); break;
        case ALLOC:
            enter("AllocTensor");
            Wait(buffer.consumer, buffer.producer, handovers_[drained]);
            break;
        case ENQUE:
            enter("EnQue");
            handovers_[filled] = Done(buffer.producer);
            break;
        case DEQUE:
            enter("DeQue");
            Wait(buffer.producer, buffer.consumer, handovers_[filled]);
            break;
        case FREE:
            enter("FreeTensor");
            handovers_[drained] = Done(buffer.consumer);
            break;
        default: break;
    }
}

}  // namespace foothill::timing
