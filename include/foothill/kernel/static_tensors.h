// Tensors in the unified buffer that need no queue or TBuf.
#pragma once

#include "foothill/kernel/tensor.h"

namespace foothill::kernel {

/// Where the part of the unified buffer that the platform reports to tiling code ends.
constexpr uint32_t REPORTED_UB_BYTES = IS_3510 ? 248 * 1024 : 192 * 1024 - 256;

FOOTHILL_INLINE uint32_t ReservedUbBytes() { return static_cast<uint32_t>(foothillReserveUb(0, 0) - foothillCore->ub); }

FOOTHILL_INLINE AscendC::LocalTensor<uint8_t> BorrowUb(uint32_t offset, uint32_t bytes) {
    const AscendC::LocalTensor<uint8_t> scratch(AscendC::TPosition::VECCALC, offset, bytes);
    if (foothillCore->observed) {
        foothillBufferStep({isa::BufferOp::BORROW, isa::Pipe::S, isa::Pipe::S, bytes, scratch.Address()});
    }
    return scratch;
}

/// All that is not reserved, which may be nothing.
FOOTHILL_INLINE AscendC::LocalTensor<uint8_t> BorrowFreeUb() {
    const uint32_t reserved = ReservedUbBytes();
    return BorrowUb(reserved, reserved < REPORTED_UB_BYTES ? REPORTED_UB_BYTES - reserved : 0);
}

}  // namespace foothill::kernel

namespace AscendC {

enum class Hardware : uint8_t { GM, UB, L1, L0A, L0B, L0C, BIAS, FIXBUF, MAX };

/// Hands out memory for the rest of the kernel.
template <Hardware hard = Hardware::UB>
class LocalMemAllocator {
    static_assert(hard != Hardware::GM && hard != Hardware::MAX, "LocalMemAllocator takes one of a core's memories");

public:
    FOOTHILL_INLINE LocalMemAllocator() {
        foothill::kernel::RequireUbPosition(hard == Hardware::UB ? TPosition::VECCALC : TPosition::A1);
    }

    FOOTHILL_INLINE uint32_t GetCurAddr() const { return foothill::kernel::ReservedUbBytes(); }

    template <TPosition pos, typename T>
    FOOTHILL_INLINE LocalTensor<T> Alloc(uint32_t tileSize) {
        static_assert(hard != Hardware::UB || foothill::kernel::IsInUb(pos), "this position does not lie in UB");
        const uint64_t bytes = (uint64_t{tileSize} * foothill::kernel::BITS_OF<T> + 7) / 8;
        return LocalTensor<T>({foothillReserveUb(bytes, 1), static_cast<uint32_t>(bytes), pos});
    }
    template <typename T>
    FOOTHILL_INLINE LocalTensor<T> Alloc(uint32_t tileSize) {
        return Alloc<TPosition::VECCALC, T>(tileSize);
    }
    template <TPosition pos, typename T, uint32_t tileSize>
    FOOTHILL_INLINE LocalTensor<T> Alloc() {
        return Alloc<pos, T>(tileSize);
    }
    template <typename T, uint32_t tileSize>
    FOOTHILL_INLINE LocalTensor<T> Alloc() {
        return Alloc<T>(tileSize);
    }
};

/// Gives all free memory without reserving it. False if there is none.
template <typename T, TPosition pos>
FOOTHILL_INLINE bool PopStackBuffer(LocalTensor<T>& popLocal) {
    foothill::kernel::RequireUbPosition(pos);
    popLocal = foothill::kernel::BorrowFreeUb().ReinterpretCast<T>();
    return popLocal.GetLength() != 0;
}

}  // namespace AscendC
