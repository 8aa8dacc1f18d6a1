// GetValue and SetValue come by the million. Evenly spaced ones from one site are checked together, as one access.
#pragma once

#include <array>

#include "check/block_state.h"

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
        uintptr_t first;  ///< Or the last one checked.
        SiteId id;        ///< None for what needs no check.
    };

    void Check(Run& run);
    void FollowInUb(const isa::ScalarAccess& access, const void* site);
    void FollowInGm(const isa::ScalarAccess& access, const void* site);

    BlockState& block_;
    std::array<Run, 12> runs_{};
    uint32_t count_ = 0;
    uint32_t evictions_ = 0;
};

}  // namespace foothill::check
