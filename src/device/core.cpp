#include "device/core.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "device/names.h"

__thread foothill::isa::CoreState* foothillCore = nullptr;
// Kernels know these as block_idx and block_num.
FOOTHILL_API __thread int64_t foothillBlockIndex __attribute__((tls_model("initial-exec"))) = 0;
FOOTHILL_API __thread int64_t foothillBlockCount __attribute__((tls_model("initial-exec"))) = 0;

namespace foothill::device {
namespace {

constexpr int32_t POLL_BUDGET = 4096;
// Reading one address twice running is almost surely a poll.
constexpr int32_t REPEATED_READ_COST = 256;

void WarnOfOverbooking(const Launch& launch, uint64_t bytes, uint32_t count, uint32_t taken) {
    static constinit std::atomic<bool> warned = false;
    if (!warned.exchange(true)) {
        fmt::print(stderr,
                   "foothill: warning: kernel {} asks for {} x {} bytes of UB when {} of its {} bytes are taken. "
                   "FOOTHILL_SLACK lets it go on until it touches what is not there; check mode names the line\n",
                   launch.kernel->name, count, bytes, taken, launch.chip->ubBytes);
    }
}

}  // namespace

void Core::Start(Grid& grid, uint32_t block) {
    const Launch& launch = grid.GetLaunch();
    static_cast<isa::CoreState&>(*this) = {};
    ub = buffer_.Data();
    observed = launch.observer != nullptr;
    ubBytes_ = launch.chip->ubBytes;
    inlineUbBytes = observed ? 0 : ubBytes_;
    pollBudget = POLL_BUDGET;
    blockIndex = block;
    blockCount = launch.blocks;

    outerSite_ = nullptr;
    reservedUbBytes_ = 0;
    loops_ = grid.Loops();
    grid_ = &grid;
    ticket_.reset();
    wish_ = nullptr;
    notes_.reset();
    watching_ = false;
    flags_.Clear();
    output_.Drop();

    MakeCurrent();
    fiber_.Start([](void* core) { static_cast<Core*>(core)->RunKernel(); }, this);
    foothillCore = nullptr;
}

void Core::MakeCurrent() {
    foothillCore = this;
    foothillBlockIndex = blockIndex;
    foothillBlockCount = blockCount;
}

void Core::ForgetRegions() {
    recentRegions_ = {};
    regionLookups_ = 0;
}

void Core::Resume() {
    MakeCurrent();
    fiber_.Resume();
    foothillCore = nullptr;
}

void Core::RunKernel() {
    const Launch& launch = grid_->GetLaunch();
    if (launch.observer != nullptr) {
        launch.observer->OnBlockBegin(blockIndex, ub);
    }
    bool threw = false;
    try {
        launch.kernel->entry(launch.arguments);
    } catch (...) {
        threw = true;
    }
    site_ = nullptr;
    if (threw) {
        Trap("an exception left the kernel");
    }
    if (const auto flag = flags_.Unanswered()) {
        Fail(FaultKind::HANG, "WaitFlag waits for {}_{} event {}, which is never set", Name(flag->from), Name(flag->to),
             flag->id);
    }
    if (launch.observer != nullptr) {
        launch.observer->OnBlockEnd(blockIndex);
    }
    output_.EndLine();
    PublishStores();
    grid_->Finish();
}

void Core::Show(const Instruction& instruction) {
    if (Observer* observer = GetLaunch().observer) {
        observer->OnInstruction(blockIndex, instruction);
    }
    if (watching_) {
        TrapIfWatched(instruction);
    }
}

uint8_t* Core::ReserveUb(uint64_t bytes, uint32_t count) {
    const uint64_t each = (bytes + isa::BLOCK_BYTES - 1) / isa::BLOCK_BYTES * isa::BLOCK_BYTES;
    if (bytes > ubBytes_ || each * count > ubBytes_ - reservedUbBytes_) {
        if (GetLaunch().overbooksUb && !observed) {
            WarnOfOverbooking(GetLaunch(), bytes, count, reservedUbBytes_);
            return ub + std::exchange(reservedUbBytes_, ubBytes_);
        }
        cause_ = FaultCause::UB_EXHAUSTED;
        Trap("UB is exhausted: {} x {} bytes are asked for, and {} of its {} bytes are already taken", count, bytes,
             reservedUbBytes_, ubBytes_);
    }
    uint8_t* first = ub + reservedUbBytes_;
    reservedUbBytes_ += static_cast<uint32_t>(each * count);
    for (uint32_t index = 0; observed && index < count; ++index) {
        Observe(isa::Pipe::S, isa::BufferInstruction{isa::BufferOp::RESERVE, isa::Pipe::S, isa::Pipe::S,
                                                     static_cast<uint32_t>(each), first + index * each});
    }
    return first;
}

void Core::ReleaseUb(const uint8_t* from) {
    from = std::max(from, ubFloor, std::less());
    if (UbOffset(from) < reservedUbBytes_) {
        const auto offset = static_cast<uint32_t>(UbOffset(from));
        Observe(isa::Pipe::S, isa::BufferInstruction{isa::BufferOp::RELEASE, isa::Pipe::S, isa::Pipe::S,
                                                     reservedUbBytes_ - offset, from});
        reservedUbBytes_ = offset;
    }
}

void Core::SyncAll(uint32_t parties) {
    const uint32_t cores = grid_->GetLaunch().chip->vectorCores;
    if (parties > cores) {
        Fail(FaultKind::HANG, "SyncAll waits for {} blocks, but the chip runs only {} at a time", parties, cores);
    }
    if (parties > blockCount) {
        Fail(FaultKind::HANG, "SyncAll waits for {} blocks, but only {} were launched", parties, blockCount);
    }
    Barrier& barrier = grid_->GetBarrier();
    PublishStores();
    const Barrier::Ticket ticket = barrier.Arrive(parties);
    if (!barrier.Settled(ticket)) {
        ticket_ = ticket;
        fiber_.Pause();
        ticket_.reset();
    }
    if (!barrier.Passed(ticket)) {
        Fail(FaultKind::HANG, "SyncAll waits for {} cores, but core {} has already left the kernel", parties,
             barrier.LastToLeave());
    }
}

bool Core::Await(const Wish& wish) {
    if (wish.Met()) {
        return true;
    }
    GetSignals().BeginWait(&wish);
    wish_ = &wish;
    while (!wish.Met() && !grid_->Deadlocked()) {
        fiber_.Pause();
    }
    wish_ = nullptr;
    GetSignals().EndWait(&wish);
    return wish.Met();
}

void Core::Poll(const void* address) {
    pollBudget -= address == lastPolled_ ? REPEATED_READ_COST : 1;
    lastPolled_ = address;
    if (pollBudget <= 0) {
        pollBudget = POLL_BUDGET;
        fiber_.Pause();
    }
}

void PauseBlock() { static_cast<Core*>(foothillCore)->Pause(); }

void Core::Record(FaultKind kind, fmt::string_view format, fmt::format_args arguments) {
    output_.EndLine();
    const std::string what = fmt::vformat(format, arguments);
    grid_->Fail({.kind = kind,
                 .message = fmt::format("kernel {}, core {}: {}", grid_->GetLaunch().kernel->name, blockIndex, what),
                 .site = Site(),
                 .stack = CallStack::Capture(),
                 .cause = std::exchange(cause_, FaultCause::OTHER),
                 .core = blockIndex,
                 .what = what});
}

void Core::TrapOnUbOperand(const void* address, uint64_t bytes, uint32_t alignment, OperandName name) {
    const auto offset = static_cast<int64_t>(UbOffset(address));
    // An index past either end lands near the buffer; anything further away was never a UB address.
    constexpr int64_t NEARBY = int64_t{1} << 36;
    if (offset < -NEARBY || offset > NEARBY) {
        cause_ = FaultCause::OUTSIDE_UB;
        Trap("{} {} is at {}, which is not in UB; the tensor may never have been given a buffer", name.instruction,
             name.role, address);
    }
    if (offset % alignment != 0) {
        cause_ = FaultCause::MISALIGNED;
        Trap("{} {} is at UB offset {}, which is not aligned to {} bytes", name.instruction, name.role, offset,
             alignment);
    }
    cause_ = FaultCause::OUTSIDE_UB;
    Trap("{} {} is out of range: it spans {} bytes from UB offset {}, and UB has {} bytes", name.instruction, name.role,
         bytes, offset, ubBytes_);
}

KnownRegion& Core::LookUpRegion(const void* address, uint64_t bytes, OperandName name) {
    const Launch& launch = grid_->GetLaunch();
    const Region arguments{.start = reinterpret_cast<uintptr_t>(launch.arguments),
                           .bytes = launch.argumentBytes,
                           .paddedBytes = launch.argumentBytes};
    std::optional<Region> region = arguments.Holds(address, 1) ? arguments : FindRegion(address);
    if (!region) {
        cause_ = FaultCause::NOT_DEVICE_MEMORY;
        Trap("{} {} is at {}, which is outside device memory", name.instruction, name.role, address);
    }
    if (region->allocated && Is3510()) {
        region->paddedBytes -= Region::SLACK_BYTES;
    }
    if (!region->Holds(address, bytes) && region->WithSpare().Holds(address, bytes)) {
        static constinit std::atomic<bool> warned = false;
        if (!observed && !warned.exchange(true)) {
            fmt::print(
                stderr,
                "foothill: warning: kernel {}, core {}: {} {} spans {} bytes from offset {} of an allocation of {} "
                "bytes. FOOTHILL_SLACK lets it go on; check mode names each such line\n",
                launch.kernel->name, blockIndex, name.instruction, name.role, bytes,
                reinterpret_cast<uintptr_t>(address) - region->start, region->bytes);
        }
        region = region->WithSpare();
    }
    if (!region->Holds(address, bytes)) {
        cause_ = FaultCause::OUTSIDE_ALLOCATION;
        Trap("{} {} runs outside device memory: it spans {} bytes from offset {} of an allocation of {} bytes",
             name.instruction, name.role, bytes, reinterpret_cast<uintptr_t>(address) - region->start, region->bytes);
    }
    return recentRegions_[regionLookups_++ % recentRegions_.size()] = {*region};
}

void Core::AbortOutsideKernel() {
    fmt::print(stderr, "foothill: an Ascend C function was called outside a kernel launch\n");
    std::abort();
}

}  // namespace foothill::device
