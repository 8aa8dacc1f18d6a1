// Printing elements of global memory, the unified buffer or a register.
#pragma once

#include "foothill/kernel/debug.h"
#include "foothill/reg/widths.h"
#if __NPU_ARCH__ == 3510
#include "foothill/reg/register.h"
#endif

namespace foothill::c_api {

template <typename T>
FOOTHILL_INLINE void Dump(isa::Space space, const void* address, uint32_t label, uint32_t count,
                          bool inRegister = false) {
    FOOTHILL_REQUIRE_TYPE("asc_dump", T, bool, FOOTHILL_B8, FOOTHILL_B16, FOOTHILL_B32,
                          FOOTHILL_B64 FOOTHILL_AND_ON_3510(FOOTHILL_FLOAT8));
    if constexpr (kernel::DUMPS) {
        foothillDumpTensor({space, kernel::TypeOf<T>(), std::is_same_v<T, bool>, label,
                            static_cast<const uint8_t*>(address), count, 0, nullptr, inRegister});
    }
}

}  // namespace foothill::c_api

template <typename T>
FOOTHILL_INLINE void asc_dump_gm(const T* input, uint32_t desc, uint32_t size) {
    foothill::c_api::Dump<T>(foothill::isa::Space::GM, input, desc, size);
}

template <typename T>
FOOTHILL_INLINE void asc_dump_ubuf(const T* input, uint32_t desc, uint32_t size) {
    foothill::c_api::Dump<T>(foothill::isa::Space::UB, input, desc, size);
}

/// A pointer's type does not tell its memory here, but its value does.
template <typename T>
FOOTHILL_INLINE void asc_dump(const T* input, uint32_t desc, uint32_t size) {
    constexpr uintptr_t UB_BYTES = (foothill::kernel::IS_3510 ? 256 : 192) * 1024;
    const bool inUb = reinterpret_cast<uintptr_t>(input) - reinterpret_cast<uintptr_t>(foothillCore->ub) < UB_BYTES;
    foothill::c_api::Dump<T>(inUb ? foothill::isa::Space::UB : foothill::isa::Space::GM, input, desc, size);
}

#if __NPU_ARCH__ == 3510

template <typename T, typename Register, typename = typename Register::Lane>
FOOTHILL_INLINE void asc_dump_reg(const Register& input, uint32_t desc, uint32_t size) {
    const auto& adjacent = foothill::reg::Adjacent(input);
    if (size > sizeof(input) / sizeof(T)) {
        foothillTrap("asc_dump_reg takes no more elements than the register holds");
    }
    foothill::c_api::Dump<T>(foothill::isa::Space::UB, &adjacent, desc, size, true);
}

template <typename T, typename Register, typename = typename Register::Lane>
FOOTHILL_INLINE void asc_dump(const Register& input, uint32_t desc, uint32_t size) {
    asc_dump_reg<T>(input, desc, size);
}

#endif
