#pragma once

#include <array>
#include <memory>
#include <vector>

#include "check/pipe_races.h"
#include "device/unified_buffer.h"

namespace foothill::check {

/// An access in UB, with offsets for addresses.
struct UbAccess : device::Access {
    SiteId site;
    uint32_t limit;  ///< Its buffer ends here.
};

/// The accesses to one core's UB, by pipe and, within a vector function, by register.
class UbAccesses {
public:
    UbAccesses(PipeOrder& order, PipeRaces& races, const Buffers& buffers, const Reporter& reporter)
        : order_(order), races_(races), buffers_(buffers), reporter_(reporter) {}

    /// Notes conflicts with the races, which are to be resolved before the access is recorded.
    void Check(const UbAccess& access, isa::Pipe pipe);
    void Record(const UbAccess& access, isa::Pipe pipe);

    void Order(const isa::RegisterOrdering& ordering);
    void CheckRegister(const UbAccess& access, const void* reg);

private:
    using Pages = std::array<Page, device::UnifiedBuffer::MAX_BYTES / PAGE_BYTES>;

    /// One pipe's reads, or its writes. Most are waited for or repeated before anything comes near them, so the latest
    /// are kept whole, and go to the pages only when they must.
    struct Trail {
        std::vector<std::pair<UbAccess, uint64_t>> recent;  ///< With their times, oldest first.
        uint64_t newestInPages = 0;
    };

    void Spill(uint32_t track, Kind kind, size_t count);

    /// Its stores are the agents' only accesses: a load that a store depends on is always done by then.
    struct VectorFunction {
        Pages stores;
        std::vector<const void*> registers;
        uint32_t depth = 0;
        uint64_t now = 1;
        uint64_t knownToLoads = 0;
        uint64_t knownToStores = 0;
    };

    PipeOrder& order_;
    PipeRaces& races_;
    const Buffers& buffers_;
    const Reporter& reporter_;
    Pages pages_;
    std::array<std::array<Trail, 2>, TRACK_COUNT> trails_;  ///< By track and kind.
    std::unique_ptr<VectorFunction> function_;
};

}  // namespace foothill::check
