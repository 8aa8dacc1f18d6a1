// Modes in which copies to global memory combine with what is there.
#pragma once

#include "foothill/kernel/element.h"

namespace AscendC {

template <typename T>
inline void SetAtomicType() {
    FOOTHILL_REQUIRE_TYPE("An atomic copy", T, int8_t, int16_t, int32_t, half, bfloat16_t, float);
    foothillCore->atomic.type = foothill::kernel::TypeOf<T>();
}

template <typename T>
inline void SetAtomicAdd() {
    SetAtomicType<T>();
    foothillCore->atomic.op = foothill::isa::AtomicOp::ADD;
}

template <typename T>
inline void SetAtomicMax() {
    SetAtomicType<T>();
    foothillCore->atomic.op = foothill::isa::AtomicOp::MAX;
}

template <typename T>
inline void SetAtomicMin() {
    SetAtomicType<T>();
    foothillCore->atomic.op = foothill::isa::AtomicOp::MIN;
}

inline void DisableDmaAtomic() { foothillCore->atomic = {}; }
/// The older spelling.
inline void SetAtomicNone() { DisableDmaAtomic(); }

}  // namespace AscendC
