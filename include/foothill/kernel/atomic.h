// Modes in which copies to global memory combine with what is there, and dav-3510's scalar atomics.
#pragma once

#include "foothill/kernel/element.h"

namespace foothill::kernel {

FOOTHILL_INLINE void SetAtomicOp(isa::AtomicOp op) {
    foothillCore->atomic.op = op;
    if (foothillCore->observed) {
        foothillCache({isa::CacheOp::ATOMIC_MODE, nullptr});
    }
}

template <isa::ScalarAtomicOp OP, typename T>
FOOTHILL_INLINE T ScalarAtomic(T* address, T value, T expected = 0) {
    static_assert(IS_3510 || sizeof(T) == 0, "only dav-3510 has scalar atomics");
    if constexpr (OP >= isa::ScalarAtomicOp::EXCHANGE) {
        FOOTHILL_REQUIRE_TYPE("An atomic exchange", T, uint32_t, uint64_t);
    } else {
        FOOTHILL_REQUIRE_TYPE("A scalar atomic", T, float, int32_t, uint32_t, int64_t, uint64_t);
    }
    return ValueOfBits<T>(
        foothillScalarAtomic({OP, TypeOf<T>(), Advance(address, 0), BitsOfValue(value), BitsOfValue(expected)}));
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T>
inline void SetAtomicType() {
    FOOTHILL_REQUIRE_TYPE("An atomic copy", T, int8_t, int16_t, int32_t, half, bfloat16_t, float);
    foothillCore->atomic.type = foothill::kernel::TypeOf<T>();
}

template <typename T>
FOOTHILL_INLINE void SetAtomicAdd() {
    SetAtomicType<T>();
    foothill::kernel::SetAtomicOp(foothill::isa::AtomicOp::ADD);
}

template <typename T>
FOOTHILL_INLINE void SetAtomicMax() {
    SetAtomicType<T>();
    foothill::kernel::SetAtomicOp(foothill::isa::AtomicOp::MAX);
}

template <typename T>
FOOTHILL_INLINE void SetAtomicMin() {
    SetAtomicType<T>();
    foothill::kernel::SetAtomicOp(foothill::isa::AtomicOp::MIN);
}

inline void DisableDmaAtomic() { foothillCore->atomic = {}; }
/// The older spelling.
inline void SetAtomicNone() { DisableDmaAtomic(); }

enum class AtomicDtype : uint8_t {
    ATOMIC_NONE,
    ATOMIC_F32,
    ATOMIC_F16,
    ATOMIC_S16,
    ATOMIC_S32,
    ATOMIC_S8,
    ATOMIC_BF16
};
enum class AtomicOp : uint8_t { ATOMIC_SUM };

/// The mode of the compiler's atomic scalar stores, which no call of this API makes.
template <AtomicDtype type, AtomicOp op>
inline void SetStoreAtomicConfig() {
    foothillCore->storeAtomicType = static_cast<uint8_t>(type);
}

inline void GetStoreAtomicConfig(uint16_t& atomicType, uint16_t& atomicOp) {
    atomicType = foothillCore->storeAtomicType;
    atomicOp = static_cast<uint16_t>(AtomicOp::ATOMIC_SUM);
}

// Each returns what was there before.
#define FOOTHILL_SCALAR_ATOMIC(Name, OP)                                                          \
    template <typename T>                                                                         \
    FOOTHILL_INLINE T Name(T* address, T value) {                                                 \
        return foothill::kernel::ScalarAtomic<foothill::isa::ScalarAtomicOp::OP>(address, value); \
    }
FOOTHILL_SCALAR_ATOMIC(AtomicAdd, ADD)
FOOTHILL_SCALAR_ATOMIC(AtomicMax, MAX)
FOOTHILL_SCALAR_ATOMIC(AtomicMin, MIN)
FOOTHILL_SCALAR_ATOMIC(AtomicExch, EXCHANGE)
#undef FOOTHILL_SCALAR_ATOMIC

/// Stores `value2` if `value1` is there.
template <typename T>
FOOTHILL_INLINE T AtomicCas(T* address, T value1, T value2) {
    return foothill::kernel::ScalarAtomic<foothill::isa::ScalarAtomicOp::COMPARE_EXCHANGE>(address, value2, value1);
}

}  // namespace AscendC
