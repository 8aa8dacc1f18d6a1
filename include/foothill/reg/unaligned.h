// Runs of loads and stores that need only their elements' alignment.
#pragma once

#include "foothill/reg/transfer.h"

namespace foothill::reg {

namespace types {

/// Stores go to memory in whole blocks, and this holds the rest of a run until it goes on or is finished. Loads here
/// go straight to memory, so for them it only remembers that they were prepared.
struct UnalignedRegister {
    bool prepared = false;
    uint32_t heldBytes = 0;
    uint32_t elementBytes = 1;
    uint8_t* heldFor = nullptr;
    const void* source = nullptr;
    uint8_t held[BLOCK_BYTES] = {};
};

}  // namespace types

using types::UnalignedRegister;

template <typename R>
FOOTHILL_INLINE void LoadUnaligned(const char* call, R& dst, const UnalignedRegister& run, const void* src) {
    if (!run.prepared) {
        foothillTrap("an unaligned load needs LoadUnAlignPre or asc_loadunalign_pre first");
    }
    Load<LoadShape::UNALIGNED, sizeof(typename R::Lane)>(call, dst, src);
}

/// What is held for any other place is lost, as on the chip.
FOOTHILL_INLINE void AppendBytes(const char* call, UnalignedRegister& run, void* dst, const void* data,
                                 uint32_t bytes) {
    if (kernel::Advance(run.heldFor, run.heldBytes) != dst) {
        run.heldFor = static_cast<uint8_t*>(dst);
        run.heldBytes = 0;
    }
    const uint32_t rest = (reinterpret_cast<uintptr_t>(dst) + bytes) % BLOCK_BYTES;
    uint32_t stored = 0;
    if (bytes > rest) {
        stored = bytes - rest;
        Require({call, true, run.heldFor, run.heldBytes + stored, run.elementBytes, run.source});
        __builtin_memcpy(run.heldFor, run.held, run.heldBytes);
        __builtin_memcpy(dst, data, stored);
        run.heldFor = kernel::Advance(dst, stored);
        run.heldBytes = 0;
    }
    __builtin_memcpy(run.held + run.heldBytes, kernel::Advance(data, stored), bytes - stored);
    run.heldBytes += bytes - stored;
}

template <typename R>
FOOTHILL_INLINE void Append(const char* call, UnalignedRegister& run, void* dst, const R& src, uint32_t count) {
    RequireCount(count, R::LANES);
    run.elementBytes = sizeof(typename R::Lane);
    run.source = &src;
    const auto& adjacent = Adjacent(src);
    AppendBytes(call, run, dst, &adjacent, count * run.elementBytes);
}

/// Each turn of the innermost loop stores as far as the next one starts.
template <typename R>
FOOTHILL_INLINE void Append(const char* call, UnalignedRegister& run, void* dst, const R& src, AddressRegister offset) {
    Append(call, run, PlusBytes(dst, offset), src, offset.step / sizeof(typename R::Lane));
}

/// Stores what the last counted squeeze kept: after what the earlier ones kept, or else at `dst` itself.
template <typename R>
FOOTHILL_INLINE void AppendSqueezed(const char* call, UnalignedRegister& run, void* dst, const R& src,
                                    bool follows = true) {
    const uint32_t bytes = foothillCore->lastSqueezedBytes;
    Append(call, run, PlusBytes(dst, follows ? foothillCore->squeezedBytes - bytes : 0), src,
           bytes / sizeof(typename R::Lane));
}

/// Stores one bit for each lane of `T`, and moves on.
template <typename T>
FOOTHILL_INLINE void AppendMask(const char* call, UnalignedRegister& run, T*& dst, const Mask& src) {
    constexpr uint32_t BYTES = sizeof(Mask) / sizeof(T);
    const Mask packed = Resample<sizeof(T), 1, 8 * BYTES>(src.words);
    run.elementBytes = BYTES;
    run.source = &src;
    AppendBytes(call, run, dst, packed.words, BYTES);
    dst = PlusBytes(dst, BYTES);
}

FOOTHILL_INLINE void Finish(const char* call, UnalignedRegister& run) {
    if (run.heldBytes != 0) {
        Require({call, true, run.heldFor, run.heldBytes, run.elementBytes, run.source});
        __builtin_memcpy(run.heldFor, run.held, run.heldBytes);
        run.heldBytes = 0;
    }
}

}  // namespace foothill::reg
