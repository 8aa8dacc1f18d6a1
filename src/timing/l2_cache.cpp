#include "timing/l2_cache.h"

namespace foothill::timing {

L2Cache::L2Cache(const device::Launch& launch, bool warm)
    : arguments_{.start = reinterpret_cast<uintptr_t>(launch.arguments),
                 .bytes = launch.argumentBytes,
                 .paddedBytes = launch.argumentBytes},
      capacity_(launch.chip->l2Bytes / LINE_BYTES),
      warm_(warm) {}

Area* L2Cache::AreaOf(uintptr_t address) {
    const auto* pointer = reinterpret_cast<const void*>(address);
    if (latest_ != nullptr && latest_->region.Holds(pointer, 1)) {
        return latest_;
    }
    for (Area& area : areas_) {
        if (area.region.Holds(pointer, 1)) {
            return latest_ = &area;
        }
    }
    const auto region = arguments_.Holds(pointer, 1) ? arguments_ : device::FindRegion(pointer);
    return region && region->Holds(pointer, 1) ? &Add(*region) : nullptr;
}

Area& L2Cache::Add(const device::Region& region) {
    touchedLines_ += region.bytes / LINE_BYTES;
    return areas_.emplace_back(Area{.region = region,
                                    .number = static_cast<uint32_t>(areas_.size()),
                                    .lines = std::vector<Area::Line>(region.paddedBytes / LINE_BYTES + 1)});
}

L2Cache::Outcome L2Cache::Touch(Area& area, uint64_t line, bool write) {
    using enum Area::Line;
    Area::Line& state = area.lines[line];
    Outcome outcome{.missed = false, .wroteBack = false};
    if (state < CLEAN) {
        // A launch that sweeps more than L2 holds leaves nothing that its next run finds in time.
        outcome.missed = state == EVICTED || !warm_ || touchedLines_ > capacity_;
        if (held_.size() == capacity_) {
            outcome.wroteBack = *held_.front() == DIRTY;
            *held_.front() = EVICTED;
            held_.pop_front();
        }
        held_.push_back(&state);
        state = CLEAN;
    }
    state = write ? DIRTY : state;
    return outcome;
}

}  // namespace foothill::timing
