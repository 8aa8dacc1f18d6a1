#include "check/block_checker.h"

#include <fmt/core.h>

#include <utility>

#include "check/overlap.h"

namespace foothill::check {
namespace {

using isa::Pipe;

const isa::CopyInstruction* CopyIn(const device::Instruction& instruction) {
    const auto* atomic = std::get_if<isa::AtomicCopyInstruction>(&instruction.operation);
    return atomic != nullptr ? &atomic->copy : std::get_if<isa::CopyInstruction>(&instruction.operation);
}

const char* NameOf(isa::BufferOp op) {
    switch (op) {
        case isa::BufferOp::ENQUE: return "EnQue";
        case isa::BufferOp::FREE: return "FreeTensor";
        default: return "";
    }
}

}  // namespace

void BlockChecker::CatchUp() {
    if (barrier_) {
        state_.globalAccesses.Acquire(barrier_->channel, Pipe::ALL);
        state_.polls.Progress();
        barrier_.reset();
    }
    for (const auto& [access, touch] : loads_) {
        state_.globalAccesses.Add(access, touch);
    }
    loads_.clear();
}

void BlockChecker::StartScalars(const isa::ScalarAccess& access, const device::Instruction& instruction) {
    CatchUp();
    const Path path = instruction.throughPointers ? Path::POINTER : Path::TENSOR;
    scalars_.Start(access, instruction.site, std::exchange(bypassesCache_, false) ? Path::BYPASS : path);
}

bool BlockChecker::CheckOther(const device::Instruction& instruction) {
    scalars_.Finish();
    CatchUp();
    const auto& operation = instruction.operation;
    if (const auto* sync = std::get_if<isa::SyncInstruction>(&operation)) {
        Synchronise(*sync, instruction.site);
    } else if (const auto* step = std::get_if<isa::BufferInstruction>(&operation)) {
        Step(*step, instruction.site);
    } else if (const auto* cache = std::get_if<isa::CacheInstruction>(&operation)) {
        KeepCache(*cache, instruction.site);
    } else if (const auto* ordering = std::get_if<isa::RegisterOrdering>(&operation)) {
        state_.ubAccesses.Order(*ordering);
    } else if (std::holds_alternative<isa::ReadReductionInstruction>(operation)) {
        ReadReduction(instruction.site);
    } else {
        return CheckMemory(instruction);
    }
    return true;
}

void BlockChecker::Synchronise(const isa::SyncInstruction& sync, const void* site) {
    // Negative keys are a core's own mutexes.
    const bool isLocal = sync.argument < 0;
    switch (sync.op) {
        case isa::SyncOp::SET_FLAG: state_.flags.Set(sync, InternSite(site, "SetFlag")); break;
        case isa::SyncOp::WAIT_FLAG: state_.flags.Wait(sync, InternSite(site, "WaitFlag")); break;
        case isa::SyncOp::PIPE_BARRIER: state_.order.HandOver(sync.from, sync.from); break;
        case isa::SyncOp::SYNC_ALL: {
            // No core can be two rounds ahead of another, so two channels serve in turn.
            const int64_t channel = -2 * int64_t{sync.argument} - barriersByParties_[sync.argument]++ % 2;
            state_.globalAccesses.Release(channel, Pipe::ALL);
            barrier_ = {channel, InternSite(site, "SyncAll")};
            state_.polls.Wait();
            break;
        }
        case isa::SyncOp::SIGNAL:
            if (isLocal) {
                Join(mutexes_[sync.argument], state_.order.Release(sync.from));
            } else {
                state_.globalAccesses.Release(sync.argument, sync.from);
            }
            break;
        case isa::SyncOp::AWAIT:
            if (isLocal) {
                state_.order.Acquire(sync.to, mutexes_[sync.argument]);
            } else {
                state_.globalAccesses.Acquire(sync.argument, sync.to);
            }
            break;
    }
}

void BlockChecker::KeepCache(const isa::CacheInstruction& cache, const void* site) {
    switch (cache.op) {
        case isa::CacheOp::CLEAN_LINE:
            state_.globalAccesses.CleanLine(reinterpret_cast<uintptr_t>(cache.address));
            break;
        case isa::CacheOp::CLEAN_ALL: state_.globalAccesses.CleanAll(); break;
        case isa::CacheOp::BARRIER: state_.order.Tick(); break;
        case isa::CacheOp::BYPASS: bypassesCache_ = true; break;
        case isa::CacheOp::ATOMIC_MODE: atomicMode_ = InternSite(site, "SetAtomic"); break;
        default: break;
    }
}

void BlockChecker::Step(const isa::BufferInstruction& step, const void* site) {
    const uintptr_t offset = state_.UbOffset(step.address);
    if (offset > state_.launch.launch.chip->ubBytes) {
        return;
    }
    if (step.op != isa::BufferOp::OUTRUN) {
        state_.buffers.Step(step, offset, InternSite(site, NameOf(step.op)));
        return;
    }
    constexpr size_t MAX_OPERANDS = 8;
    if (state_.strayViews.size() == MAX_OPERANDS) {
        state_.strayViews.erase(state_.strayViews.begin());
    }
    state_.strayViews.emplace_back(offset + step.bytes, offset);
}

void BlockChecker::ReadReduction(const void* site) {
    const Touch reader{InternSite(site, "the scalar unit"), Pipe::S, Kind::READ};
    if (lastReduction_.Time() > state_.races.Known(Pipe::S, TrackOf(Pipe::V))) {
        state_.races.Note(
            {reader, {lastReduction_.Site(), Pipe::V, Kind::WRITE}, lastReduction_, isa::Space::UB, 0, 0, 0});
        state_.races.Resolve();
    }
    if (const auto& origin = state_.flow.ReductionGap()) {
        ReportUndefined(state_.reporter, reader.site, Pipe::S, "reads", *origin,
                        [] { return Place{.buffer = "the reduction's register"}; });
    }
}

bool BlockChecker::CheckMemory(const device::Instruction& instruction) {
    if (!device::FindFootprint(instruction, *foothillCore, *state_.launch.launch.chip, footprint_)) {
        return true;
    }
    const Pipe pipe = instruction.pipe;
    const auto* registerAccess = std::get_if<isa::RegisterAccess>(&instruction.operation);
    Path path = instruction.throughPointers ? Path::POINTER : Path::TENSOR;
    path = pipe == Pipe::S ? Path::BYPASS : path;  // A scalar atomic.
    if (path == Path::POINTER && pipe == Pipe::V) {
        state_.races.NotePointerOperands();
    }
    bool isLive = true;
    bool reachesMemory = true;
    ubAccesses_.clear();
    for (device::Access access : footprint_.accesses) {
        const Touch touch{InternSite(instruction.site, footprint_.name, access.role, path), pipe, KindOf(access.use)};
        if (access.space == isa::Space::UB) {
            access.operand -= reinterpret_cast<uintptr_t>(state_.ub);
            access.start -= reinterpret_cast<uintptr_t>(state_.ub);
            // A register is loaded whole, however few of its lanes are meant.
            ubAccesses_.push_back(state_.Place(access, touch.site, pipe, registerAccess != nullptr));
        } else if (!state_.globalAccesses.CheckBounds(access, touch)) {
            reachesMemory = false;
        } else if (access.Writes()) {
            state_.polls.Progress();
            state_.globalAccesses.Add(access, touch);
        } else {
            isLive = !state_.polls.Read(access.start);
            loads_.emplace_back(access, touch);
        }
    }
    state_.strayViews.clear();

    for (const UbAccess& access : ubAccesses_) {
        state_.ubAccesses.Check(access, pipe);
        if (registerAccess != nullptr) {
            state_.ubAccesses.CheckRegister(access, registerAccess->reg);
        }
    }
    state_.races.Resolve();
    for (const UbAccess& access : ubAccesses_) {
        state_.ubAccesses.Record(access, pipe);
    }
    CheckCall(instruction,
              ubAccesses_.empty() ? InternSite(instruction.site, footprint_.name) : ubAccesses_.back().site);
    if (reachesMemory || pipe != Pipe::MTE3) {
        state_.flow.Follow(instruction, ubAccesses_);
    }
    return isLive;
}

void BlockChecker::CheckCall(const device::Instruction& instruction, SiteId site) {
    const Reporter& reporter = state_.reporter;
    if (const auto* copy = CopyIn(instruction);
        copy != nullptr && !copy->bytewise && copy->burstBytes % isa::BLOCK_BYTES != 0) {
        reporter.Add(Rule::COPY_REMAINDER, site, NO_SITE, [&] {
            const std::string text =
                fmt::format("DataCopy is given {} bytes, which is no multiple of 32, and the chip drops the last {}",
                            copy->burstBytes, copy->burstBytes % isa::BLOCK_BYTES);
            return Finding{.parties = {reporter.At(site, text, instruction.pipe)},
                           .fix = "use DataCopyPad, or round the count up where both sides have room"};
        });
    }
    if (const auto overlap = FindOverlap(instruction, footprint_, ubAccesses_, state_.ub)) {
        reporter.Add(Rule::OVERLAP, site, NO_SITE, [&] {
            const std::string text = fmt::format("{} dst overlaps {} {}", footprint_.name, overlap->role, overlap->how);
            return Finding{.parties = {reporter.At(site, text, instruction.pipe)},
                           .place = state_.buffers.PlaceOf(overlap->offset, overlap->offset, overlap->offset + 1),
                           .fix = overlap->fix};
        });
    }
    if (footprint_.usesApiScratch) {
        state_.buffers.NoteApiScratchUse(site);
    }
    if (std::holds_alternative<isa::ReduceInstruction>(instruction.operation) ||
        std::holds_alternative<isa::MergeInstruction>(instruction.operation)) {
        lastReduction_ = {state_.order.Now(), site};
    }
}

uint32_t BlockChecker::End() {
    scalars_.Finish();
    CatchUp();
    state_.flags.CheckAtExit();
    state_.buffers.CheckAtExit();
    if (foothillCore->atomic.op != isa::AtomicOp::NONE) {
        state_.reporter.Add(Rule::EXIT_STATE, atomicMode_, NO_SITE, [&] {
            return Finding{
                .parties = {state_.reporter.At(atomicMode_, "atomic mode is still on when the kernel ends")},
                .fix = "the next kernel's stores would be atomic too: call SetAtomicNone after the last copy"};
        });
    }
    state_.polls.Progress();
    state_.launch.waiters.End();
    return std::max(state_.undefined.UsedBytes(), state_.buffers.Peak());
}

}  // namespace foothill::check
