#include "device/global_memory.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <map>

#include "device/device_lock.h"
#include "device/poison.h"

namespace foothill::device {
namespace {

constexpr size_t ALIGNMENT = 512;
constexpr size_t HUGE_PAGE_BYTES = size_t{2} << 20;
// Only the ends of a larger allocation are dirtied, so that its untouched pages cost the host nothing.
constexpr size_t DIRTY_END_BYTES = size_t{128} << 20;

struct RegionMap {
    std::map<uintptr_t, Region> byStart;
    size_t allocatedBytes = 0;
};

// Never destroyed: static objects of the program may free device memory while it exits.
RegionMap& Regions() {
    static auto* regions = new RegionMap;
    return *regions;
}

size_t RoundUp(size_t value, size_t unit) { return (value + unit - 1) / unit * unit; }

void Dirty(uint8_t* memory, size_t bytes) {
    const size_t head = std::min(bytes, DIRTY_END_BYTES);
    const size_t tail = std::min(bytes - head, DIRTY_END_BYTES);
    std::memset(memory, POISON_BYTE, head);
    std::memset(memory + bytes - tail, POISON_BYTE, tail);
}

bool Remove(void* address, bool allocated) {
    const std::lock_guard noKernelRuns(Locks().launch);
    const std::lock_guard lock(Locks().regions);
    RegionMap& regions = Regions();
    const auto found = regions.byStart.find(reinterpret_cast<uintptr_t>(address));
    if (found == regions.byStart.end() || found->second.allocated != allocated) {
        return false;
    }
    regions.allocatedBytes -= allocated ? found->second.bytes : 0;
    regions.byStart.erase(found);
    return true;
}

}  // namespace

void* Allocate(size_t bytes, size_t spareBytes) {
    if (bytes > std::numeric_limits<size_t>::max() / 2) {
        return nullptr;
    }
    const size_t padded = RoundUp(bytes, 32) + Region::SLACK_BYTES;
    const bool huge = padded >= HUGE_PAGE_BYTES;
    const size_t alignment = huge ? HUGE_PAGE_BYTES : ALIGNMENT;
    void* memory = std::aligned_alloc(alignment, RoundUp(padded + spareBytes, alignment));
    if (memory == nullptr) {
        return nullptr;
    }
    if (huge) {
        madvise(memory, padded, MADV_HUGEPAGE);
    }
    Dirty(static_cast<uint8_t*>(memory), padded);

    const auto start = reinterpret_cast<uintptr_t>(memory);
    const std::lock_guard lock(Locks().regions);
    Regions().byStart[start] = {
        .start = start, .bytes = bytes, .paddedBytes = padded, .spareBytes = spareBytes, .allocated = true};
    Regions().allocatedBytes += bytes;
    return memory;
}

bool Free(void* address) {
    if (!Remove(address, true)) {
        return false;
    }
    std::free(address);
    return true;
}

bool Register(void* address, size_t bytes) {
    const auto start = reinterpret_cast<uintptr_t>(address);
    if (bytes == 0 || start + bytes < start) {
        return false;
    }
    const std::lock_guard lock(Locks().regions);
    auto& byStart = Regions().byStart;
    const auto after = byStart.lower_bound(start + bytes);
    if (after != byStart.begin()) {
        const Region& before = std::prev(after)->second;
        if (before.start + before.paddedBytes > start) {
            return false;
        }
    }
    byStart[start] = {.start = start, .bytes = bytes, .paddedBytes = bytes, .allocated = false};
    return true;
}

bool Unregister(void* address) { return Remove(address, false); }

std::optional<Region> FindRegion(const void* address) {
    const std::lock_guard lock(Locks().regions);
    const auto& byStart = Regions().byStart;
    const auto after = byStart.upper_bound(reinterpret_cast<uintptr_t>(address));
    if (after == byStart.begin() || !std::prev(after)->second.WithSpare().Holds(address, 1)) {
        return std::nullopt;
    }
    return std::prev(after)->second;
}

size_t AllocatedBytes() {
    const std::lock_guard lock(Locks().regions);
    return Regions().allocatedBytes;
}

}  // namespace foothill::device
