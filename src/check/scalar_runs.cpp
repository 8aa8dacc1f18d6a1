#include "check/scalar_runs.h"

namespace foothill::check {
namespace {

using isa::Pipe;
using isa::Space;

constexpr const char* GET_VALUE = "GetValue";
constexpr const char* SET_VALUE = "SetValue";

device::Use UseOf(bool write) { return write ? device::Use::WRITE : device::Use::READ; }

Kind KindOfScalar(bool write, SiteId site) {
    if (!write) {
        return Kind::READ;
    }
    return PathOf(site) == Path::BYPASS ? Kind::WRITE : Kind::CACHED;
}

}  // namespace

void ScalarRuns::Start(const isa::ScalarAccess& access, const void* site, Path path) {
    Run* slot = nullptr;
    for (Run& run : std::span(runs_.data(), count_)) {
        if (run.site == site && run.write == access.write && run.tensor == access.tensor) {
            slot = &run;
        }
        // An access to global memory may rely on an earlier one: a poll, or one that auto-sync waited for.
        if (access.space == Space::GM && !run.checkedAny) {
            Check(run);
        }
    }
    if (slot == nullptr && count_ < runs_.size()) {
        slot = &runs_[count_++];
    } else {
        slot = slot != nullptr ? slot : &runs_[evictions_++ % runs_.size()];
        Check(*slot);
    }

    const auto address = reinterpret_cast<uintptr_t>(access.address);
    const SiteId id = InternSite(site, access.write ? SET_VALUE : GET_VALUE, "", path);
    *slot = {site, access.tensor, address, 0, 0, access.bytes, access.write, false, access.space, address, id};
    if (access.space == Space::UB) {
        const uintptr_t offset = block_.UbOffset(access.address);
        const uintptr_t tensor = access.tensor != nullptr ? block_.UbOffset(access.tensor) : offset;
        const UbAccess placed =
            block_.Place({"", Space::UB, UseOf(access.write), tensor, offset, access.bytes}, id, Pipe::S);
        slot->limit = address - offset + placed.limit - access.bytes;
        block_.strayViews.clear();
        return;
    }
    const auto extent =
        block_.globalAccesses.CheckBounds({"", Space::GM, UseOf(access.write), address, address, access.bytes},
                                          {id, Pipe::S, KindOfScalar(access.write, id)});
    if (!extent) {
        slot->id = NO_SITE;
        return;
    }
    slot->limit = path == Path::BYPASS ? 0 : extent->end - access.bytes;
    // Another core may see a store as soon as it is made.
    if (access.write) {
        Check(*slot);
    }
}

void ScalarRuns::Check(Run& run) {
    if (run.id == NO_SITE || (run.checkedAny && run.first == run.last)) {
        return;
    }
    const uintptr_t start = run.checkedAny ? run.first + run.pitch : run.first;
    device::Access access{"", run.space, UseOf(run.write), start, start, run.last - start + run.bytes};
    if (run.pitch > run.bytes) {
        access = {"", run.space, access.use, start, start, run.bytes, (run.last - start) / run.pitch + 1, run.pitch};
    }
    run.first = run.last;
    run.checkedAny = true;
    if (run.space == Space::GM) {
        block_.globalAccesses.Add(access, {run.id, Pipe::S, KindOfScalar(run.write, run.id)});
        return;
    }
    access.operand = access.start = block_.UbOffset(reinterpret_cast<const void*>(start));
    const UbAccess placed{access, run.id, device::UnifiedBuffer::MAX_BYTES};
    block_.ubAccesses.Check(placed, Pipe::S);
    block_.races.Resolve();
    block_.ubAccesses.Record(placed, Pipe::S);
}

void ScalarRuns::FollowInUb(const isa::ScalarAccess& access, const void* site) {
    // A word of a comparison's bits may have some to spare.
    const auto offset = static_cast<uint32_t>(block_.UbOffset(access.address));
    block_.undefined.ForEachGap(offset, offset + access.bytes, [&](const Gap& gap) {
        if (gap.bits == Gap::WHOLE && gap.end - gap.begin == access.bytes) {
            ReportUndefined(block_.reporter, InternSite(site, GET_VALUE), Pipe::S, "reads", gap.origin,
                            [&] { return block_.buffers.PlaceOf(offset, gap.begin, gap.end); });
        }
    });
}

void ScalarRuns::FollowInGm(const isa::ScalarAccess& access, const void* site) {
    const auto address = reinterpret_cast<uintptr_t>(access.address);
    StoredGaps& stored = block_.launch.storedGaps;
    if (access.write) {
        stored.Overwrite(address, address + access.bytes);
        return;
    }
    stored.Read(address, address + access.bytes, [&](uintptr_t begin, uintptr_t end, const Origin& origin) {
        if (end - begin == access.bytes) {
            ReportUndefined(block_.reporter, InternSite(site, GET_VALUE), Pipe::S, "reads", origin,
                            [&] { return block_.launch.extents.PlaceOf(address, access.bytes); });
        }
    });
}

}  // namespace foothill::check
