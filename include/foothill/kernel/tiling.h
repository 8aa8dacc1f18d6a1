// How a kernel reads the tiling data and the tiling key that the host chose.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "foothill/kernel_table.h"

namespace foothill::kernel {

/// The block of the operator that is running; null in a kernel that was launched directly. Launches take turns, so
/// the cores that share a thread share this too.
inline thread_local const KernelArguments* operatorArguments = nullptr;

inline uint64_t TilingKey() { return operatorArguments == nullptr ? 0 : operatorArguments->tilingKey; }

/// Bytes past the end of what the host wrote come out dirty.
inline void ReadTiling(void* to, const void* from, size_t bytes) {
    if (operatorArguments != nullptr) {
        const size_t offset = reinterpret_cast<uintptr_t>(from) - reinterpret_cast<uintptr_t>(operatorArguments);
        if (offset <= operatorArguments->bytes && bytes > operatorArguments->bytes - offset) {
            std::memset(to, 0xFF, bytes);
            std::memcpy(to, from, operatorArguments->bytes - offset);
            return;
        }
    }
    std::memcpy(to, from, bytes);
}

/// A key that the kernel tests with TILING_KEY_IS. The list of them lets the framework refuse any other, for which the
/// kernel would do nothing.
struct KeyBranch {
    explicit KeyBranch(uint64_t value) : key(value), next(std::exchange(first, this)) {}

    static inline const KeyBranch* first = nullptr;
    uint64_t key;
    const KeyBranch* next;
};

template <uint64_t KEY>
inline const KeyBranch BRANCH_ON(KEY);

template <uint64_t... KEYS>
bool TilingKeyIsOneOf() {
    return ((TilingKey() == BRANCH_ON<KEYS>.key) || ...);
}

}  // namespace foothill::kernel

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and the names of new variables.
#define REGISTER_TILING_DEFAULT(Struct) using FoothillDefaultTiling [[maybe_unused]] = Struct
#define REGISTER_NONE_TILING static_assert(true)

#define GET_TILING_DATA_WITH_STRUCT(Struct, name, address) \
    Struct name;                                           \
    ::foothill::kernel::ReadTiling(&name, address, sizeof(name))
#define GET_TILING_DATA(name, address) GET_TILING_DATA_WITH_STRUCT(FoothillDefaultTiling, name, address)
#define GET_TILING_DATA_MEMBER(Struct, member, name, address) \
    GET_TILING_DATA_WITH_STRUCT(decltype(Struct::member), name, (address) + offsetof(Struct, member))
#define GET_TILING_DATA_PTR_WITH_STRUCT(Struct, name, address) \
    const Struct* name = reinterpret_cast<const Struct*>(address)
// NOLINTEND(bugprone-macro-parentheses)

#define TILING_KEY_VAR ::foothill::kernel::TilingKey()
#define TILING_KEY_IS(key) ::foothill::kernel::TilingKeyIsOneOf<(key)>()
#define TILING_KEY_LIST(...) ::foothill::kernel::TilingKeyIsOneOf<__VA_ARGS__>()
