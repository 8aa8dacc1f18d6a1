#include "check/extents.h"

#include <fmt/core.h>

#include <map>

#include "device/global_memory.h"
#include "device/process_wide.h"

namespace foothill::check {
namespace {

struct AllocationSites : std::map<uintptr_t, SiteId> {};

uintptr_t Number(const void* address) { return reinterpret_cast<uintptr_t>(address); }

SiteId SiteOfAllocation(uintptr_t start) {
    const device::ProcessWide<AllocationSites> sites;
    const auto found = sites->find(start);
    return found == sites->end() ? NO_SITE : found->second;
}

}  // namespace

std::optional<Extent> Extents::Find(uintptr_t address) const {
    if (launch_ != nullptr && address - Number(launch_->arguments) < launch_->argumentBytes) {
        const uintptr_t end = Number(launch_->arguments) + launch_->argumentBytes;
        return Extent{.start = Number(launch_->arguments), .end = end, .trapsFrom = end, .holdsArguments = true};
    }
    const auto region = device::FindRegion(reinterpret_cast<const void*>(address));
    if (!region) {
        return std::nullopt;
    }
    const bool hasSlack = !region->allocated || launch_ == nullptr || launch_->kernel->arch != 3510;
    Extent extent{
        .start = region->start,
        .end = region->start + region->bytes,
        .trapsFrom = region->start + region->WithSpare().paddedBytes - (hasSlack ? 0 : device::Region::SLACK_BYTES)};
    // Of the operands in this allocation that start no later, the one that reaches furthest.
    for (const FoothillOperand& operand : operands_) {
        const uintptr_t start = Number(operand.address);
        if (start >= region->start && start <= address &&
            (extent.operand == nullptr || start + operand.bytes > extent.end)) {
            extent.start = start;
            extent.end = std::min(start + operand.bytes, region->start + region->bytes);
            extent.operand = &operand;
        }
    }
    return extent;
}

Place Extents::PlaceOf(uintptr_t address, uint64_t bytes) const {
    Place place{.space = isa::Space::GM, .buffer = "host memory", .bytes = bytes};
    if (const auto extent = Find(address)) {
        const char* name = extent->holdsArguments ? "the launch's arguments" : "an allocation";
        place.buffer = fmt::format("{} ({} bytes)", extent->operand != nullptr ? extent->operand->name : name,
                                   extent->end - extent->start);
        place.bufferSite = extent->operand != nullptr ? NO_SITE : SiteOfAllocation(extent->start);
        place.offset = static_cast<int64_t>(address - extent->start);
    }
    return place;
}

void NoteAllocation(const void* start, SiteId site) {
    device::ProcessWide<AllocationSites>()->insert_or_assign(Number(start), site);
}

void ForgetAllocation(const void* start) { device::ProcessWide<AllocationSites>()->erase(Number(start)); }

}  // namespace foothill::check
