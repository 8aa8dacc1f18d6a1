// The ranges of the process's memory that kernels may touch. Safe from several threads and after fork.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace foothill::device {

struct Region {
    /// What the allocator adds for dav-2201. A dav-3510 kernel may not touch it.
    static constexpr size_t SLACK_BYTES = 32;

    uintptr_t start = 0;
    size_t bytes = 0;  ///< As requested.
    /// What a kernel may touch without a trap: the allocator rounds up to 32 bytes and adds the slack.
    size_t paddedBytes = 0;
    size_t spareBytes = 0;   ///< Beyond the padding. To touch it is a fault that a chip is likely to overlook.
    bool allocated = false;  ///< Otherwise it is the caller's own memory, registered.

    [[nodiscard]] bool Holds(const void* address, size_t length) const {
        const size_t offset = reinterpret_cast<uintptr_t>(address) - start;
        return offset <= paddedBytes && length <= paddedBytes - offset;
    }
    [[nodiscard]] Region WithSpare() const { return {start, bytes, paddedBytes + spareBytes, 0, allocated}; }
};

/// Dirty memory, aligned to 512 bytes. Null if the host has too little.
void* Allocate(size_t bytes, size_t spareBytes = 0);
/// Waits for a running kernel. False if `address` is not the start of an allocation.
bool Free(void* address);

/// False if the range overlaps device memory.
bool Register(void* address, size_t bytes);
/// Waits for a running kernel. False if `address` is not the start of a registered range.
bool Unregister(void* address);

/// The region that `address` lies in.
std::optional<Region> FindRegion(const void* address);
size_t AllocatedBytes();

}  // namespace foothill::device
