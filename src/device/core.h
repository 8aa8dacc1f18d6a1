#pragma once

#include <fmt/core.h>
#include <hwy/cache_control.h>

#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "device/core_notes.h"
#include "device/event_flags.h"
#include "device/fiber.h"
#include "device/global_memory.h"
#include "device/grid.h"
#include "device/line_buffer.h"
#include "device/observer.h"
#include "device/unified_buffer.h"
#include "foothill/isa/core.h"

namespace foothill::device {

/// Names an operand in a fault's message: "Add", "src0".
struct OperandName {
    const char* instruction;
    const char* role;
};

/// A region that the core has touched in this launch.
struct KnownRegion : Region {
    bool wasLoaded = false;
};

/// A vector core: it runs one block at a time, on a fiber, and stays with one host thread while it does.
class Core : public isa::CoreState {
public:
    // The scheduler's side. Start and Resume return when the block ends or pauses.
    void Start(Grid& grid, uint32_t block);
    void Resume();
    /// Before each launch. No memory is freed during one, so its blocks can spare each other the map's lock.
    void ForgetRegions();
    [[nodiscard]] bool Paused() const { return fiber_.Paused(); }
    [[nodiscard]] bool CanResume() const {
        if (wish_ != nullptr) {
            return wish_->Met() || grid_->Deadlocked();
        }
        return !ticket_ || grid_->GetBarrier().Settled(*ticket_);
    }
    /// The core whose kernel called the entry point at `site`.
    static Core& Calling(const void* site) {
        if (foothillCore == nullptr) [[unlikely]] {
            AbortOutsideKernel();
        }
        auto& core = *static_cast<Core*>(foothillCore);
        core.site_ = site;
        return core;
    }
    /// The same, once the observer has seen the call's instruction for the vector pipe.
    template <typename Operation>
    static Core& Issue(const void* site, const Operation& operation) {
        Core& core = Calling(site);
        core.Observe(isa::Pipe::V, operation);
        return core;
    }

    /// Until this is given null, all instructions belong to the kernel's call at `site`, which the library expands.
    void AttributeTo(const void* site) { outerSite_ = site; }

    // The instructions' side.
    template <typename Operation>
    void Observe(isa::Pipe pipe, const Operation& operation) {
        if (observed) [[unlikely]] {
            Notify(pipe, operation);
        }
    }

    [[nodiscard]] bool FitsUb(const void* address, uint64_t bytes, uint32_t alignment = isa::BLOCK_BYTES) const {
        const uint64_t offset = UbOffset(address);
        return (offset & (alignment - 1)) == 0 && offset <= ubBytes_ && bytes <= ubBytes_ - offset;
    }
    /// Trap unless `bytes` from `address` lie in the unified buffer, or in one region of global memory.
    void RequireUb(const void* address, uint64_t bytes, uint32_t alignment, OperandName name) {
        if (!FitsUb(address, bytes, alignment)) [[unlikely]] {
            TrapOnUbOperand(address, bytes, alignment, name);
        }
    }
    KnownRegion& RequireGm(const void* address, uint64_t bytes, OperandName name) {
        for (KnownRegion& region : recentRegions_) {
            if (region.Holds(address, bytes)) {
                return region;
            }
        }
        return LookUpRegion(address, bytes, name);
    }

    uint8_t* ReserveUb(uint64_t bytes, uint32_t count);
    void ReleaseUb(const uint8_t* from);
    void Watch(uint32_t number, const isa::Watchpoint& watchpoint);
    void SyncAll(uint32_t parties);
    /// Lets others run until the wish is met. False if it never can be.
    bool Await(const Wish& wish);
    /// Notes a read of global memory, which may be a poll for another core's write. Enough of them let others run.
    void Poll(const void* address);
    void Pause() { fiber_.Pause(); }

    /// Stores that bypass the host's caches may be overtaken by later ones, so whatever could signal to another core
    /// publishes them first.
    void NoteStreamedStores() { streamed_ = true; }
    void PublishStores() {
        if (streamed_) {
            hwy::FlushStream();
            streamed_ = false;
        }
    }

    /// Ends the launch with a fault. The block's stack is dropped, so callers must hold nothing that needs destroying.
    template <typename... Arguments>
    [[noreturn]] __attribute__((cold, noinline)) void Fail(FaultKind kind, fmt::format_string<Arguments...> format,
                                                           Arguments... arguments) {
        static_assert((std::is_trivially_destructible_v<Arguments> && ...));
        Record(kind, format, fmt::make_format_args(arguments...));
        fiber_.Exit();
    }
    template <typename... Arguments>
    [[noreturn]] void Trap(fmt::format_string<Arguments...> format, Arguments... arguments) {
        Fail<Arguments...>(FaultKind::TRAP, format, arguments...);
    }

    [[nodiscard]] uint64_t UbOffset(const void* address) const {
        return reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(ub);
    }
    [[nodiscard]] uint32_t UbBytes() const { return ubBytes_; }
    [[nodiscard]] const simd::Loops& Loops() const { return loops_; }
    [[nodiscard]] bool Is3510() const { return grid_->GetLaunch().kernel->arch == 3510; }
    [[nodiscard]] const Launch& GetLaunch() const { return grid_->GetLaunch(); }
    LineBuffer& Output() { return output_; }
    EventFlags& Flags() { return flags_; }
    Signals& GetSignals() { return grid_->GetSignals(); }
    CoreNotes& Notes() { return notes_ ? *notes_ : notes_.emplace(); }

private:
    [[noreturn]] static void AbortOutsideKernel();
    [[nodiscard]] const void* Site() const { return outerSite_ != nullptr ? outerSite_ : site_; }
    void MakeCurrent();
    void RunKernel();
    template <typename Operation>
    __attribute__((noinline)) void Notify(isa::Pipe pipe, const Operation& operation) {
        Show({.pipe = pipe,
              .site = Site(),
              .operation = operation,
              .throughPointers = std::exchange(throughPointers, false)});
    }
    void Show(const Instruction& instruction);
    void TrapIfWatched(const Instruction& instruction);
    void Record(FaultKind kind, fmt::string_view format, fmt::format_args arguments);
    [[noreturn]] void TrapOnUbOperand(const void* address, uint64_t bytes, uint32_t alignment, OperandName name);
    KnownRegion& LookUpRegion(const void* address, uint64_t bytes, OperandName name);

    const void* site_ = nullptr;
    const void* outerSite_ = nullptr;
    FaultCause cause_ = FaultCause::OTHER;  ///< Of the fault that is being raised.
    uint32_t ubBytes_ = 0;
    uint32_t reservedUbBytes_ = 0;
    simd::Loops loops_{};
    Grid* grid_ = nullptr;
    std::optional<Barrier::Ticket> ticket_;
    const Wish* wish_ = nullptr;
    const void* lastPolled_ = nullptr;
    std::array<KnownRegion, 6> recentRegions_{};
    uint32_t regionLookups_ = 0;
    bool streamed_ = false;
    bool watching_ = false;
    Fiber fiber_;
    UnifiedBuffer buffer_;
    EventFlags flags_;
    LineBuffer output_;
    std::optional<CoreNotes> notes_;
};

}  // namespace foothill::device
