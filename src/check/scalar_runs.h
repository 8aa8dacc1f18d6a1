// GetValue and SetValue come by the million. Evenly spaced ones from one site are checked together, as one access.
// A site that keeps jumping about has its elements collected in a set instead.
#pragma once

#include <array>

#include "check/block_state.h"
#include "check/element_set.h"

namespace foothill::check {

class ScalarRuns {
public:
    explicit ScalarRuns(BlockState& block) : block_(block) {}

    /// True if the access is simply the next of a run, and has been added to it.
    bool Extend(const isa::ScalarAccess& access, const void* site) {
        const auto address = reinterpret_cast<uintptr_t>(access.address);
        for (uint32_t index = 0; index < count_; ++index) {
            Run& run = runs_[index];
            if (run.site != site || run.write != access.write || run.tensor != access.tensor) {
                continue;
            }
            if (address == run.last) {
                return true;
            }
            if (run.scattered != nullptr) [[unlikely]] {
                return Collect(run, address);
            }
            const uintptr_t step = address - run.last;
            if (address > run.limit || address < run.last || (run.pitch != 0 ? step != run.pitch : step < run.bytes)) {
                return false;
            }
            run.pitch = step;
            run.last = address;
            return true;
        }
        return false;
    }
    void Start(const isa::ScalarAccess& access, const void* site, Path path);
    /// Follows undefined bytes, which cannot wait.
    void Follow(const isa::ScalarAccess& access, const void* site) {
        if (access.space == isa::Space::GM) {
            if (block_.launch.storedGaps.Any()) [[unlikely]] {
                FollowInGm(access, site);
            }
        } else if (const auto offset = static_cast<uint32_t>(block_.UbOffset(access.address)); access.write) {
            block_.undefined.Define(offset, offset + access.bytes);
        } else if (block_.undefined.Suspect(offset, offset + access.bytes)) [[unlikely]] {
            FollowInUb(access, site);
        }
    }
    /// Before any other instruction.
    void Finish() {
        for (uint32_t index = 0; index < count_; ++index) {
            Check(runs_[index]);
        }
        count_ = 0;
    }

private:
    static constexpr size_t SLOTS = 12;

    /// Addresses are the host's.
    struct Run {
        const void* site;
        const void* tensor;
        uintptr_t last;
        uintptr_t pitch;  ///< 0 while it has one element.
        uintptr_t limit;  ///< No element starts beyond it.
        uint32_t bytes;
        bool write;
        bool checkedAny;
        isa::Space space;
        uintptr_t first;                  ///< Or the last one checked.
        SiteId id;                        ///< None for what needs no check.
        uint32_t jumps = 0;               ///< The short runs that have come just before it from its site.
        uintptr_t base = 0;               ///< The first element of its tensor or extent.
        ElementSet* scattered = nullptr;  ///< If so, it has the elements after the first, counted from the base.
    };

    /// Checks what must come first, and returns a free slot whose `jumps` are those of the new run.
    Run& SlotFor(const isa::ScalarAccess& access, const void* site);
    void ScatterIfWorthwhile(Run& run, uintptr_t start);
    bool Collect(Run& run, uintptr_t address);
    void CheckRange(const Run& run, const device::Access& access);
    void Check(Run& run);
    void FollowInUb(const isa::ScalarAccess& access, const void* site);
    void FollowInGm(const isa::ScalarAccess& access, const void* site);

    BlockState& block_;
    std::array<Run, SLOTS> runs_{};
    std::array<ElementSet, SLOTS> sets_;
    uint32_t count_ = 0;
    uint32_t evictions_ = 0;
};

}  // namespace foothill::check
