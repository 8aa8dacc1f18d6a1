#pragma once

#include <map>

#include "check/scalar_runs.h"

namespace foothill::check {

/// Checks one block's instructions as they are issued.
class BlockChecker {
public:
    BlockChecker(LaunchState& launch, uint32_t block, uint8_t* ub, uint32_t dirtyBytes)
        : state_(launch, block, ub, dirtyBytes), ubBytes_(launch.launch.chip->ubBytes) {}

    /// False if the launch is stuck in this block's poll.
    bool Check(const device::Instruction& instruction) {
        const auto* scalar = std::get_if<isa::ScalarAccess>(&instruction.operation);
        return scalar != nullptr ? CheckScalar(*scalar, instruction) : CheckOther(instruction);
    }
    /// Returns how much of UB it may have written.
    uint32_t End();

    /// For explaining a fault.
    [[nodiscard]] const BlockState& State() const { return state_; }
    [[nodiscard]] SiteId WaitingAt() const { return barrier_ ? barrier_->site : NO_SITE; }

private:
    struct Barrier {
        int64_t channel;
        SiteId site;
    };

    bool CheckScalar(const isa::ScalarAccess& access, const device::Instruction& instruction) {
        if (access.space == isa::Space::UB && state_.UbOffset(access.address) > ubBytes_ - access.bytes) {
            return true;  // It traps.
        }
        if (!scalars_.Extend(access, instruction.site)) {
            StartScalars(access, instruction);
        }
        scalars_.Follow(access, instruction.site);
        if (access.write) {
            state_.polls.Progress();
        }
        return access.write || access.space == isa::Space::UB ||
               !state_.polls.Read(reinterpret_cast<uintptr_t>(access.address));
    }
    void StartScalars(const isa::ScalarAccess& access, const device::Instruction& instruction);
    bool CheckOther(const device::Instruction& instruction);
    /// Finishes what had to wait until the last instruction had executed.
    void CatchUp();
    void Synchronise(const isa::SyncInstruction& sync, const void* site);
    void KeepCache(const isa::CacheInstruction& cache, const void* site);
    void Step(const isa::BufferInstruction& step, const void* site);
    void ReadReduction(const void* site);
    bool CheckMemory(const device::Instruction& instruction);
    void CheckCall(const device::Instruction& instruction, SiteId site);

    BlockState state_;
    uint32_t ubBytes_;
    ScalarRuns scalars_{state_};
    device::Footprint footprint_;
    std::vector<UbAccess> ubAccesses_;
    std::vector<std::pair<device::Access, Touch>> loads_;
    std::optional<Barrier> barrier_;
    std::map<int32_t, uint32_t> barriersByParties_;
    std::map<int32_t, Clock> mutexes_;
    Stamp lastReduction_;
    SiteId atomicMode_ = NO_SITE;
    bool bypassesCache_ = false;
};

}  // namespace foothill::check
