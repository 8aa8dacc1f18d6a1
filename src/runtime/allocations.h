// What the runtime knows about an address.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace foothill::runtime {

struct Block {
    uintptr_t start = 0;
    size_t bytes = 0;  ///< As requested.
};

/// The device memory that `address` lies in, or in whose padding it lies.
std::optional<Block> FindDeviceBlock(const void* address);
/// The allocation from aclrtMallocHost that `address` lies in.
std::optional<Block> FindHostBlock(const void* address);
/// True if `address` was once in device memory that has been freed. The host may have reused it since.
bool WasFreed(const void* address);

}  // namespace foothill::runtime
