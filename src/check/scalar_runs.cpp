#include "check/scalar_runs.h"

namespace foothill::check {
namespace {

using isa::Pipe;
using isa::Space;

constexpr const char* GET_VALUE = "GetValue";
constexpr const char* SET_VALUE = "SetValue";

// A run of fewer elements costs more to check than they do to collect.
constexpr uint64_t SHORT_RUN = 16;
// In global memory the first accesses are checked at once, as they may be polls or need a wait of auto-sync's.
constexpr uint32_t JUMPS_IN_GM = 32;
constexpr uint32_t JUMPS_IN_UB = 2;
// Making room in a set for this many elements costs no more than a short run.
constexpr uint64_t COVERED_PER_JUMP = 128 * ElementSet::CHUNK_BITS;

device::Use UseOf(bool write) { return write ? device::Use::WRITE : device::Use::READ; }

Kind KindOfScalar(bool write, SiteId site) {
    if (!write) {
        return Kind::READ;
    }
    return PathOf(site) == Path::BYPASS ? Kind::WRITE : Kind::CACHED;
}

}  // namespace

ScalarRuns::Run& ScalarRuns::SlotFor(const isa::ScalarAccess& access, const void* site) {
    const std::span runs(runs_.data(), count_);
    const auto own = std::ranges::find_if(runs, [&](const Run& run) {
        return run.site == site && run.write == access.write && run.tensor == access.tensor;
    });
    const bool isNew = own == runs.end();
    const bool jumps = !isNew && own->last - own->first < SHORT_RUN * std::max<uint64_t>(own->pitch, 1);
    // An access to global memory may rely on an earlier one: a poll, or one that auto-sync waited for.
    for (Run& run : runs) {
        if (access.space == Space::GM && (!run.checkedAny || (isNew && run.scattered != nullptr))) {
            Check(run);
        }
    }
    const bool isFree = isNew && count_ < SLOTS;
    Run& slot = isNew ? runs_[isFree ? count_++ : evictions_++ % SLOTS] : *own;
    if (!isFree) {
        Check(slot);
    }
    slot.jumps = jumps && slot.scattered == nullptr ? slot.jumps + 1 : 0;
    return slot;
}

void ScalarRuns::Start(const isa::ScalarAccess& access, const void* site, Path path) {
    Run* slot = &SlotFor(access, site);
    const auto address = reinterpret_cast<uintptr_t>(access.address);
    const SiteId id = InternSite(site, access.write ? SET_VALUE : GET_VALUE, "", path);
    *slot = {site,         access.tensor, address,      0,       0,  access.bytes,
             access.write, false,         access.space, address, id, slot->jumps};
    if (access.space == Space::UB) {
        const uintptr_t offset = block_.UbOffset(access.address);
        const uintptr_t tensor = access.tensor != nullptr ? block_.UbOffset(access.tensor) : offset;
        const UbAccess placed =
            block_.Place({"", Space::UB, UseOf(access.write), tensor, offset, access.bytes}, id, Pipe::S);
        slot->limit = address - offset + placed.limit - access.bytes;
        block_.strayViews.clear();
        ScatterIfWorthwhile(*slot, address - offset + tensor);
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
    ScatterIfWorthwhile(*slot, extent->start);
}

void ScalarRuns::ScatterIfWorthwhile(Run& run, uintptr_t start) {
    if (run.jumps < (run.space == Space::GM ? JUMPS_IN_GM : JUMPS_IN_UB) || run.last < start || run.last > run.limit ||
        !std::has_single_bit(run.bytes)) {
        return;
    }
    const uint64_t elements = (run.limit - start) / run.bytes + 1;
    if (elements / COVERED_PER_JUMP < run.jumps) {
        Check(run);
        run.base = start + (run.last - start) % run.bytes;
        run.scattered = &sets_[&run - runs_.data()];
        run.scattered->Cover(elements);
    }
}

bool ScalarRuns::Collect(Run& run, uintptr_t address) {
    const uintptr_t offset = address - run.base;
    if (offset > run.limit - run.base || (offset & (run.bytes - 1)) != 0) {
        return false;
    }
    run.scattered->Add(offset >> std::countr_zero(run.bytes));
    run.first = run.last = address;
    // Which lines the cache holds depends on the order, which the set forgets.
    if (run.space == Space::GM) {
        block_.globalAccesses.LoadLines(address, address + run.bytes,
                                        {run.id, Pipe::S, KindOfScalar(run.write, run.id)});
    }
    return true;
}

void ScalarRuns::Check(Run& run) {
    if (run.scattered != nullptr) {
        run.scattered->Drain([&](uint64_t first, uint64_t count) {
            const uintptr_t start = run.base + first * run.bytes;
            CheckRange(run, {"", run.space, UseOf(run.write), start, start, count * run.bytes});
        });
        return;
    }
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
    CheckRange(run, access);
}

void ScalarRuns::CheckRange(const Run& run, const device::Access& access) {
    if (run.space == Space::GM) {
        const Touch touch{run.id, Pipe::S, KindOfScalar(run.write, run.id)};
        if (run.scattered != nullptr) {
            block_.globalAccesses.Record(access, touch);
        } else {
            block_.globalAccesses.Add(access, touch);
        }
        return;
    }
    UbAccess placed{access, run.id, device::UnifiedBuffer::MAX_BYTES};
    placed.operand = placed.start = block_.UbOffset(reinterpret_cast<const void*>(access.start));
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
