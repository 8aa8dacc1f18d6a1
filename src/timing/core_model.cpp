// The instructions that do work. core_sync.cpp has those that order it.
#include "timing/core_model.h"

#include <algorithm>
#include <utility>

#include "foothill/isa/core.h"
#include "timing/vector_work.h"

namespace foothill::timing {
namespace {

constexpr double SYSTEM_MEGAHERTZ = 50;
/// As many loads as the scalar unit's registers could hold.
constexpr size_t LONGEST_LOAD_RUN = 16;

}  // namespace

CoreModel::CoreModel(Chip& chip, uint32_t number, size_t traceSpans)
    : chip_(chip),
      costs_(chip.setup.costs),
      number_(number),
      pipes_(chip.setup.FromNs(costs_.launchNs + number * costs_.coreStaggerNs),
             static_cast<size_t>(std::min(costs_.issueDepth, 4096.0)), traceSpans),
      autoSync_(chip.setup.chip->ubBytes) {}

void CoreModel::BeginBlock(const uint8_t* ub) {
    ub_ = ub;
    pipes_.Spend(costs_.blockStart, device::NO_SITE);
    pipes_.Totals().startUp += costs_.blockStart;
}

void CoreModel::EndBlock() {
    Barrier(isa::Pipe::ALL);
    if (dataCache_.CleanAll()) {
        pipes_.Spend(chip_.setup.FromNs(costs_.dataCacheFlushNs), device::NO_SITE);
    }
    pipes_.Totals().end = pipes_.Now();
    autoSync_.Release(0);
    handovers_.clear();
    loadRun_.clear();
    pastL2_ = {};
}

void CoreModel::Execute(const device::Instruction& instruction) {
    if (!std::holds_alternative<isa::ScalarAccess>(instruction.operation)) {
        loadRun_.clear();
    }
    std::visit([&](const auto& operation) { this->On(instruction, operation); }, instruction.operation);
}

void CoreModel::Enter(const device::Instruction& instruction, const char* call, Lane lane, Cycles scalarTime) {
    site_ = device::InternSite(instruction.site, call);
    if (const size_t index = site_ >> device::PATH_BITS; index >= chip_.sites.size()) {
        chip_.sites.resize(index + 1);
    }
    SiteProfile& site = Site();
    if ((site.coresSeen >> number_ & 1) == 0) {
        site.coresSeen |= uint64_t{1} << number_;
        site.site = site_;
        site.lane = lane;
        const Cycles fetch = costs_.codeFetch * chip_.memory.CodeLatency();
        pipes_.Spend(fetch, site_);
        pipes_.Totals().startUp += fetch;
    }
    ++site.calls;
    site.busy += lane == SCALAR ? scalarTime : 0;
    pipes_.Spend(scalarTime, site_);
}

Touches CoreModel::UbTouches() const {
    Touches touches;
    for (const device::Access& access : footprint_.accesses) {
        if (access.space == isa::Space::UB) {
            autoSync_.Mark(touches, UbOffset(access.start), UbOffset(access.End()), access.Writes());
        }
    }
    return touches;
}

void CoreModel::OnVector(const device::Instruction& instruction) {
    if (!FindFootprint(instruction, *foothillCore, *chip_.setup.chip, footprint_)) {
        return;
    }
    Enter(instruction, footprint_.name, VECTOR, costs_.vectorCall);
    if (IsAutoSynced(instruction) && autoSync_.Issue(VECTOR, UbTouches())) {
        pipes_.Hold(VECTOR, pipes_.Done(VECTOR));
    }
    const VectorWork work = WorkOf(instruction, ub_, costs_);
    Site().busy += pipes_.Run(VECTOR, std::max(work.body, costs_.vectorFloor), work.body + work.latency, site_);
    Site().conflicts += work.conflicts;
    if (work.holdsScalar) {
        Wait(isa::Pipe::V, isa::Pipe::S, pipes_.Done(VECTOR));
    }
}

void CoreModel::On(const device::Instruction& instruction, const isa::CopyInstruction& copy) {
    if (copy.route == isa::Route::UB_TO_UB) {
        OnVector(instruction);
        return;
    }
    if (!FindFootprint(instruction, *foothillCore, *chip_.setup.chip, footprint_)) {
        return;
    }
    const Lane lane = copy.route == isa::Route::GM_TO_UB ? LOAD : STORE;
    Enter(instruction, footprint_.name, lane, costs_.copyCall);
    const auto access = std::ranges::find(footprint_.accesses, isa::Space::GM, &device::Access::space);
    Area* area = access == footprint_.accesses.end() ? nullptr : chip_.memory.AreaOf(access->start);
    if (area == nullptr ||
        !area->region.Holds(reinterpret_cast<const void*>(access->start), access->End() - access->start)) {
        return;  // It moves nothing, or is about to trap.
    }
    if (IsAutoSynced(instruction)) {
        Touches touches = UbTouches();
        touches.AddArea(area->number, lane == STORE);
        autoSync_.Issue(lane, touches);
    }
    const bool joins = copy.srcGap == 0 && copy.dstGap == 0 && copy.burstBytes % isa::BLOCK_BYTES == 0;
    const uint64_t bursts = joins ? 1 : copy.bursts;
    const Cycles start = pipes_.Free(lane);
    chip_.pacer.Reach(number_, start);
    const Occupancy time = chip_.memory.Copy(start, {.area = *area,
                                                     .access = *access,
                                                     .leastPieces = bursts,
                                                     .bypassesL2 = std::ranges::count(pastL2_[lane - LOAD], area) != 0,
                                                     .core = number_});
    SiteProfile& site = Site();
    site.busy += pipes_.Run(lane, std::max(time.body, costs_.copyFloor), time.body + time.latency, site_);
    site.bytes += access->bytes * access->rows;
    site.bursts += bursts;
    pipes_.Totals().copiedBytes[lane] += access->bytes * access->rows;
}

// The scalar unit runs in order, and a compiler cannot move a load above a store that may alias it. So loads overlap
// only when they stand side by side in the code; one that comes round again is the next turn of a loop.
Cycles CoreModel::UbAccessTime(const void* site, bool write) {
    if (write || loadRun_.size() == LONGEST_LOAD_RUN || std::ranges::count(loadRun_, site) != 0) {
        loadRun_.clear();
    }
    if (write) {
        return 0;
    }
    loadRun_.push_back(site);
    return loadRun_.size() == 1 ? costs_.ubLoadLatency : 0;
}

Cycles CoreModel::GmAccessTime(Area& area, uint64_t offset, bool write) {
    loadRun_.clear();
    const bool hit = !std::exchange(bypassesDataCache_, false) && dataCache_.Touch(area, offset, write);
    // Even a hit may be a poll, or its answer.
    chip_.pacer.Reach(number_, pipes_.Now());
    return hit ? costs_.scalarAccess : chip_.memory.Fill(area, offset, write);
}

void CoreModel::On(const device::Instruction& instruction, const isa::ScalarAccess& access) {
    const auto address = reinterpret_cast<uintptr_t>(access.address);
    const bool inUb = access.space == isa::Space::UB;
    Area* area = inUb ? nullptr : chip_.memory.AreaOf(address);
    if (inUb ? UbOffset(address) >= chip_.setup.chip->ubBytes : area == nullptr) {
        return;
    }
    Enter(instruction, access.write ? "SetValue" : "GetValue", SCALAR, costs_.scalarAccess);
    // Auto-sync does not see stores to global memory.
    if (chip_.autoSync && (inUb || !access.write)) {
        Touches touches;
        if (inUb) {
            autoSync_.Mark(touches, UbOffset(address), UbOffset(address) + 1, access.write);
        } else {
            touches.AddArea(area->number, false);
        }
        AutoSyncScalar(touches);
    }
    const Cycles time = inUb ? UbAccessTime(instruction.site, access.write)
                             : GmAccessTime(*area, address - area->region.start, access.write);
    pipes_.Spend(time, site_);
    Site().busy += time;
}

void CoreModel::On(const device::Instruction& instruction, const isa::CacheInstruction& cache) {
    if (cache.op == isa::CacheOp::BYPASS) {
        bypassesDataCache_ = true;
        return;
    }
    const auto address = reinterpret_cast<uintptr_t>(cache.address);
    const Area* area = cache.op == isa::CacheOp::CLEAN_LINE ? chip_.memory.AreaOf(address) : nullptr;
    const bool dirty = area != nullptr ? dataCache_.Clean(*area, address - area->region.start)
                                       : cache.op == isa::CacheOp::CLEAN_ALL && dataCache_.CleanAll();
    Enter(instruction, cache.op == isa::CacheOp::BARRIER ? "DataSyncBarrier" : "DataCacheCleanAndInvalid", SCALAR,
          costs_.copyCall + (dirty ? chip_.setup.FromNs(costs_.dataCacheFlushNs) : 0));
    // It may be all that shows of a poll through a raw pointer.
    chip_.pacer.Reach(number_, pipes_.Now());
}

void CoreModel::On(const device::Instruction& /*instruction*/, const isa::TimingInstruction& timing) {
    if (timing.op == isa::TimingOp::READ_CLOCK) {
        pipes_.Spend(1, device::NO_SITE);
        foothillCore->clock = static_cast<int64_t>(pipes_.Now() * SYSTEM_MEGAHERTZ / chip_.setup.chip->megahertz);
        return;
    }
    const Area* area = chip_.memory.AreaOf(reinterpret_cast<uintptr_t>(timing.address));
    for (const Lane lane : {LOAD, STORE}) {
        if (lane == LOAD ? timing.loads : timing.stores) {
            std::vector<const Area*>& areas = pastL2_[lane - LOAD];
            std::erase(areas, area);
            if (timing.op == isa::TimingOp::BYPASS_L2) {
                areas.push_back(area);
            }
        }
    }
}

}  // namespace foothill::timing
