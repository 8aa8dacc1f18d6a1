// How a kernel reads the tiling data and the tiling key that the host chose.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "foothill/isa/core.h"
#include "foothill/kernel_table.h"

namespace foothill::kernel {

/// The block of the operator that is running; null in a kernel that was launched directly. Launches take turns, so
/// the cores that share a thread share this too.
FOOTHILL_API inline thread_local const KernelArguments* operatorArguments = nullptr;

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
constexpr bool TilingKeyIsOneOf(uint64_t key) {
    return ((static_cast<void>(&BRANCH_ON<KEYS>), key == KEYS) || ...);
}

}  // namespace foothill::kernel

FOOTHILL_INLINE uint64_t get_para_base() {
    return reinterpret_cast<uintptr_t>(foothillParameters(foothill::kernel::operatorArguments));
}

// A kernel's unit test may have defined any of these for itself.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and the names of new variables.
#ifndef REGISTER_TILING_DEFAULT
#define REGISTER_TILING_DEFAULT(Struct) using FoothillDefaultTiling [[maybe_unused]] = Struct
#endif
#ifndef REGISTER_NONE_TILING
#define REGISTER_NONE_TILING static_assert(true)
#endif
// The chip's compiler learns the largest size from it. GET_TILING_DATA still gives the default struct.
#ifndef REGISTER_TILING_FOR_TILINGKEY
#define REGISTER_TILING_FOR_TILINGKEY(expression, Struct) static_assert(sizeof(Struct) > 0, expression)
#endif

#ifndef GET_TILING_DATA_WITH_STRUCT
#define GET_TILING_DATA_WITH_STRUCT(Struct, name, address) \
    Struct name;                                           \
    ::foothill::kernel::ReadTiling(&name, address, sizeof(name))
#endif
#ifndef GET_TILING_DATA
#define GET_TILING_DATA(name, address) GET_TILING_DATA_WITH_STRUCT(FoothillDefaultTiling, name, address)
#endif
#ifndef GET_TILING_DATA_MEMBER
#define GET_TILING_DATA_MEMBER(Struct, member, name, address) \
    GET_TILING_DATA_WITH_STRUCT(decltype(Struct::member), name, (address) + offsetof(Struct, member))
#endif
#ifndef GET_TILING_DATA_PTR_WITH_STRUCT
#define GET_TILING_DATA_PTR_WITH_STRUCT(Struct, name, address) \
    const Struct* name = reinterpret_cast<const Struct*>(address)
#endif
#ifndef __tiling_data_ptr__
#define __tiling_data_ptr__ const
#endif

#ifndef COPY_TILING_WITH_STRUCT
#define COPY_TILING_WITH_STRUCT(Struct, source, name)           \
    GET_TILING_DATA_WITH_STRUCT(Struct, name##Copy, &(source)); \
    const Struct* name = &name##Copy
#endif
#ifndef COPY_TILING_WITH_ARRAY
#define COPY_TILING_WITH_ARRAY(Type, count, source, name)                   \
    Type name##Copy[count];                                                 \
    ::foothill::kernel::ReadTiling(name##Copy, source, sizeof(name##Copy)); \
    const Type(*name)[count] = &name##Copy
#endif
// NOLINTEND(bugprone-macro-parentheses)

// A kernel that tests the key while it compiles is built once for each key, with this defined.
#ifndef TILING_KEY_VAR
#define TILING_KEY_VAR ::foothill::kernel::TilingKey()
#endif
#define TILING_KEY_IS(key) ::foothill::kernel::TilingKeyIsOneOf<(key)>(TILING_KEY_VAR)
#define TILING_KEY_LIST(...) ::foothill::kernel::TilingKeyIsOneOf<__VA_ARGS__>(TILING_KEY_VAR)

#define KERNEL_TASK_TYPE(key, type) \
    (TILING_KEY_VAR == (key) ? ::foothill::kernel::RequireVectorKernel(type) : static_cast<void>(0))
