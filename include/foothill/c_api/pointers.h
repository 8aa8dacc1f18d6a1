// Lowers calls on pointers into the unified buffer, which the C API and the compiler's built-in functions share.
#pragma once

#include "foothill/c_api/system.h"
#include "foothill/kernel/operands.h"

namespace foothill::c_api {

template <typename>
constexpr bool HAS_MEMORY_CALLS = __NPU_ARCH__ == 2201;

/// On the chip such a pointer is an offset, so kernels may make one from a small number.
FOOTHILL_INLINE uint8_t* InUb(const void* pointer) {
    foothillCore->throughPointers = true;
    const auto number = reinterpret_cast<uintptr_t>(pointer);
    return number < kernel::MAX_UB_BYTES ? foothillCore->ub + number : kernel::Advance(pointer, 0);
}

FOOTHILL_INLINE uint8_t* InGm(const void* pointer) { return kernel::Advance(pointer, 0); }

template <typename T>
FOOTHILL_INLINE AscendC::LocalTensor<T> Tensor(const T* address) {
    return AscendC::LocalTensor<T>(kernel::LocalBuffer{InUb(address), 0, AscendC::TPosition::VECCALC});
}

FOOTHILL_INLINE kernel::Lanes Repeats(uint32_t repeats) { return kernel::Repeats<false>(0, repeats); }

/// In blocks.
struct Strides {
    uint16_t dstBlock = 1;
    uint16_t srcBlock = 1;
    uint16_t dstRepeat = isa::REPEAT_BLOCKS;
    uint16_t srcRepeat = isa::REPEAT_BLOCKS;
};

template <typename Dst, typename Src>
constexpr Strides DENSE{1, 1, kernel::DENSE_STRIDE<Dst, Src>, kernel::DENSE_STRIDE<Src, Dst>};

template <typename Dst, typename Src>
FOOTHILL_INLINE void Unary(isa::Op op, Dst* dst, const Src* src, uint64_t scalar, const kernel::Lanes& lanes,
                           const Strides& strides = DENSE<Dst, Src>,
                           isa::Rounding rounding = isa::Rounding::NEAREST_EVEN) {
    foothillVector({op, kernel::TypeOf<Dst>(), kernel::TypeOf<Src>(), rounding, lanes.repeats, lanes.mask,
                    isa::Operand{InUb(dst), strides.dstBlock, strides.dstRepeat},
                    isa::Operand{InUb(src), strides.srcBlock, strides.srcRepeat}, isa::Operand{}, scalar});
}

}  // namespace foothill::c_api

#define FOOTHILL_REQUIRE_MEMORY_CALL(name) \
    using namespace foothill;              \
    static_assert(c_api::HAS_MEMORY_CALLS<T>, #name " on dav-3510 takes registers, not addresses")

/// The same call, with a barrier on all pipes after it.
#define FOOTHILL_WITH_SYNC(name)                                         \
    template <typename T, typename... Arguments>                         \
    FOOTHILL_INLINE void name##_sync(T* first, Arguments... arguments) { \
        name(first, arguments...);                                       \
        asc_sync();                                                      \
    }
