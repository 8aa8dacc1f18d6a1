#include "runtime/allocations.h"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "acl/acl_rt.h"
#include "device/global_memory.h"
#include "foothill/foothill.h"
#include "runtime/checking.h"
#include "runtime/errors.h"
#include "runtime/process_wide.h"
#include "runtime/settings.h"

namespace foothill::runtime {
namespace {

constexpr size_t HOST_ALIGNMENT = 64;
constexpr int POLICY_FLAGS =
    ACL_MEM_TYPE_LOW_BAND_WIDTH | ACL_MEM_TYPE_HIGH_BAND_WIDTH | ACL_MEM_ACCESS_USER_SPACE_READONLY;

uintptr_t Number(const void* address) { return reinterpret_cast<uintptr_t>(address); }

/// Blocks that do not overlap.
class BlockSet {
public:
    /// Drops the blocks that the new one overlaps.
    void Add(const void* address, size_t bytes) {
        const uintptr_t first = Find(address).value_or(Block{.start = Number(address)}).start;
        bytesByStart_.erase(bytesByStart_.lower_bound(first), bytesByStart_.lower_bound(Number(address) + bytes));
        bytesByStart_[Number(address)] = bytes;
    }

    bool Remove(const void* start) { return bytesByStart_.erase(Number(start)) != 0; }

    [[nodiscard]] std::optional<Block> Find(const void* address) const {
        const auto after = bytesByStart_.upper_bound(Number(address));
        if (after == bytesByStart_.begin()) {
            return std::nullopt;
        }
        const auto [start, bytes] = *std::prev(after);
        return Number(address) - start < bytes ? std::optional(Block{start, bytes}) : std::nullopt;
    }

private:
    std::map<uintptr_t, size_t> bytesByStart_;
};

struct HostBlocks : BlockSet {};
struct FreedBlocks : BlockSet {};

/// Completes the sentence "<address> is ...".
std::string Describe(const void* address) {
    if (const auto region = device::FindRegion(address)) {
        const char* kind = region->allocated ? "a device allocation" : "registered host memory";
        const size_t offset = Number(address) - region->start;
        return offset == 0 ? kind : fmt::format("{} bytes into {}", offset, kind);
    }
    if (const auto block = FindHostBlock(address)) {
        const char* kind = "an allocation from aclrtMallocHost";
        const size_t offset = Number(address) - block->start;
        return offset == 0 ? kind : fmt::format("{} bytes into {}", offset, kind);
    }
    return WasFreed(address) ? "device memory that was already freed" : "not in any live allocation";
}

Error NotFrom(const char* function, const char* argument, const void* address) {
    return {ACL_ERROR_RT_PARAM_INVALID, "{} must come from {}, but {} is {}", argument, function, address,
            Describe(address)};
}

void CheckSize(const char* argument, size_t size) {
    if (size == 0) {
        throw Error(ACL_ERROR_INVALID_PARAM, "{} must be at least 1, but is 0", argument);
    }
}

size_t FreeDeviceBytes() {
    const size_t total = Chip().memoryBytes;
    return total - std::min(total, device::AllocatedBytes());
}

Error HostIsFull(size_t size) {
    return {ACL_ERROR_RT_MEMORY_ALLOCATION, "size is {} bytes, which is more than the host can provide", size};
}

}  // namespace

std::optional<Block> FindDeviceBlock(const void* address) {
    const auto region = device::FindRegion(address);
    return region ? std::optional(Block{region->start, region->bytes}) : std::nullopt;
}

std::optional<Block> FindHostBlock(const void* address) { return ProcessWide<HostBlocks>()->Find(address); }

bool WasFreed(const void* address) { return ProcessWide<FreedBlocks>()->Find(address).has_value(); }

}  // namespace foothill::runtime

using namespace foothill;
using namespace foothill::runtime;

aclError aclrtMalloc(void** devPtr, size_t size, aclrtMemMallocPolicy policy) {
    return Guard(__func__, [&] {
        NotNull("devPtr", devPtr);
        CheckSize("size", size);
        if (policy < 0 || (policy & ~POLICY_FLAGS) > ACL_MEM_MALLOC_HUGE1G_ONLY_P2P) {
            throw Error(ACL_ERROR_INVALID_PARAM, "policy must be an aclrtMemMallocPolicy, but is {}", int{policy});
        }
        if (const size_t available = FreeDeviceBytes(); size > available) {
            throw Error(ACL_ERROR_RT_MEMORY_ALLOCATION, "size is {} bytes, but the {} has {} free", size, Chip().name,
                        available);
        }
        void* memory = device::Allocate(size, SlackBytes());
        if (memory == nullptr) {
            throw HostIsFull(size);
        }
        NoteMalloc(memory, size);
        *devPtr = memory;
    });
}

aclError aclrtMallocAlign32(void** devPtr, size_t size, aclrtMemMallocPolicy policy) {
    return aclrtMalloc(devPtr, size, policy);
}

aclError aclrtFree(void* devPtr) {
    return Guard(__func__, [&] {
        const auto block = FindDeviceBlock(NotNull("devPtr", devPtr));
        if (block && block->start == Number(devPtr)) {
            NoteFree("aclrtFree", devPtr, block->bytes);
        }
        if (!block || !device::Free(devPtr)) {
            throw NotFrom("aclrtMalloc", "devPtr", devPtr);
        }
        ProcessWide<FreedBlocks>()->Add(devPtr, block->bytes);
    });
}

aclError aclrtMallocHost(void** hostPtr, size_t size) {
    return Guard(__func__, [&] {
        NotNull("hostPtr", hostPtr);
        CheckSize("size", size);
        void* memory = nullptr;
        if (posix_memalign(&memory, HOST_ALIGNMENT, size) != 0) {
            throw HostIsFull(size);
        }
        ProcessWide<HostBlocks>()->Add(memory, size);
        *hostPtr = memory;
    });
}

aclError aclrtFreeHost(void* hostPtr) {
    return Guard(__func__, [&] {
        if (const auto block = FindHostBlock(hostPtr); block && block->start == Number(hostPtr)) {
            NoteFree("aclrtFreeHost", hostPtr, block->bytes);
        }
        const bool known = ProcessWide<HostBlocks>()->Remove(NotNull("hostPtr", hostPtr));
        if (!known) {
            throw NotFrom("aclrtMallocHost", "hostPtr", hostPtr);
        }
        device::Unregister(hostPtr);  // Kernels must not reach it any more, if they could.
        std::free(hostPtr);
    });
}

aclError aclrtGetMemInfo(aclrtMemAttr attr, size_t* free, size_t* total) {
    return Guard(__func__, [&] {
        if (attr < ACL_DDR_MEM || attr > ACL_MEM_P2P_HUGE1G) {
            throw Error(ACL_ERROR_INVALID_PARAM, "attr must be an aclrtMemAttr, but is {}", int{attr});
        }
        NotNull("free", free);
        *NotNull("total", total) = Chip().memoryBytes;
        *free = FreeDeviceBytes();
    });
}

int foothillRegisterHostMemory(void* address, size_t bytes) {
    return Guard(__func__, [&] {
        CheckSize("bytes", bytes);
        if (!device::Register(NotNull("address", address), bytes)) {
            throw Error(ACL_ERROR_RT_PARAM_INVALID,
                        "the range must not overlap device memory or wrap around, but the {} bytes at address {} do",
                        bytes, address);
        }
    });
}

int foothillUnregisterHostMemory(void* address) {
    return Guard(__func__, [&] {
        if (const auto block = FindDeviceBlock(address); block && block->start == Number(address)) {
            NoteFree("foothillUnregisterHostMemory", address, block->bytes);
        }
        if (!device::Unregister(NotNull("address", address))) {
            throw NotFrom("foothillRegisterHostMemory", "address", address);
        }
    });
}

aclError aclrtHostRegister(void* ptr, uint64_t size, aclrtHostRegisterType type, void** devPtr) {
    aclError error = Guard(__func__, [&] {
        NotNull("devPtr", devPtr);
        if (type != ACL_HOST_REGISTER_MAPPED) {
            throw Error(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
                        "Foothill supports only ACL_HOST_REGISTER_MAPPED, but type is {}", int{type});
        }
    });
    error = error == ACL_SUCCESS ? foothillRegisterHostMemory(ptr, size) : error;
    if (error == ACL_SUCCESS) {
        *devPtr = ptr;
    }
    return error;
}

aclError aclrtHostUnregister(void* ptr) { return foothillUnregisterHostMemory(ptr); }

int foothillIsDeviceMemory(const void* address, size_t bytes) {
    const auto region = device::FindRegion(address);
    return region && region->Holds(address, bytes) ? 1 : 0;
}
