// Charges one core's instructions to its pipes.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "device/footprint.h"
#include "timing/auto_sync.h"
#include "timing/data_cache.h"
#include "timing/memory.h"
#include "timing/pacer.h"
#include "timing/pipes.h"

namespace foothill::timing {

class CoreModel;

/// What the cores of a launch share.
struct Chip {
    const Setup& setup;
    bool autoSync;
    Memory memory;
    Pacer pacer;
    std::vector<SiteProfile> sites{};  ///< By the site's number.
    std::vector<CoreModel*> atSyncAll{};
    std::unordered_map<int32_t, Cycles> signals{};
};

class CoreModel {
public:
    CoreModel(Chip& chip, uint32_t number, size_t traceSpans);

    void BeginBlock(const uint8_t* ub);
    void Execute(const device::Instruction& instruction);
    void EndBlock();

    Pipes& GetPipes() { return pipes_; }

private:
    /// Charges the scalar unit for a call, and makes it the current site.
    void Enter(const device::Instruction& instruction, const char* call, Lane lane, Cycles scalarTime);
    SiteProfile& Site() { return chip_.sites[site_ >> device::PATH_BITS]; }
    [[nodiscard]] bool IsAutoSynced(const device::Instruction& instruction) const {
        return chip_.autoSync && !instruction.throughPointers;
    }

    void On(const device::Instruction& instruction, const isa::ScalarAccess& access);
    void On(const device::Instruction& instruction, const isa::SyncInstruction& sync);
    void On(const device::Instruction& instruction, const isa::BufferInstruction& buffer);
    void On(const device::Instruction& instruction, const isa::CacheInstruction& cache);
    void On(const device::Instruction& instruction, const isa::TimingInstruction& timing);
    void On(const device::Instruction& instruction, const isa::ReadReductionInstruction& read);
    void On(const device::Instruction& instruction, const isa::CopyInstruction& copy);
    void On(const device::Instruction& instruction, const isa::AtomicCopyInstruction& atomic) {
        On(instruction, atomic.copy);
    }
    template <typename Operation>
    void On(const device::Instruction& instruction, const Operation& /*operation*/) {
        OnVector(instruction);
    }
    void OnVector(const device::Instruction& instruction);

    [[nodiscard]] uint64_t UbOffset(uintptr_t address) const { return address - reinterpret_cast<uintptr_t>(ub_); }
    /// Of the footprint, in UB.
    [[nodiscard]] Touches UbTouches() const;
    Cycles UbAccessTime(const void* site, bool write);
    Cycles GmAccessTime(Area& area, uint64_t offset, bool write);
    void AutoSyncScalar(const Touches& touches);

    [[nodiscard]] Cycles Done(isa::Pipe pipe) const;
    /// A flag from one pipe to another was set at that time.
    void Wait(isa::Pipe from, isa::Pipe to, Cycles set);
    void WaitForOthers(isa::Pipe pipe, Cycles until);
    void Barrier(isa::Pipe pipe);
    void ArriveAtSyncAll(size_t parties);

    Chip& chip_;
    const device::Costs& costs_;
    uint32_t number_;
    const uint8_t* ub_ = nullptr;
    Pipes pipes_;
    AutoSync autoSync_;
    DataCache dataCache_;
    device::Footprint footprint_;
    SiteId site_ = device::NO_SITE;
    /// The calls of GetValue since any other instruction.
    std::vector<const void*> loadRun_;
    bool bypassesDataCache_ = false;
    /// The allocations that go past L2: for loads, and for stores.
    std::array<std::vector<const Area*>, 2> pastL2_;
    /// When each flag, and each queue's buffer, was last handed over.
    std::unordered_map<uint64_t, Cycles> handovers_;
};

}  // namespace foothill::timing
