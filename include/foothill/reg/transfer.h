// Moves between registers and the unified buffer.
#pragma once

#include "foothill/reg/register.h"

namespace foothill::reg {

using isa::BLOCK_BYTES;

FOOTHILL_INLINE void Require(const isa::RegisterAccess& access) {
    const uint64_t offset = reinterpret_cast<uintptr_t>(access.address) - reinterpret_cast<uintptr_t>(foothillCore->ub);
    const uint64_t limit = foothillCore->inlineUbBytes;
    if (__builtin_expect(offset >= limit || offset + access.bytes > limit || offset % access.alignment != 0, 0)) {
        // A copy, so that the description is built only here.
        foothillRegisterAccess({access.call, access.write, access.address, access.bytes, access.alignment, access.reg,
                                access.mask, access.elementBytes});
    }
}

template <typename T>
FOOTHILL_INLINE T* PlusBytes(T* address, int64_t bytes) {
    return reinterpret_cast<T*>(kernel::Advance(address, static_cast<uint64_t>(bytes)));
}
template <typename T>
FOOTHILL_INLINE T* Plus(T* address, int64_t elements) {
    return PlusBytes(address, elements * static_cast<int64_t>(sizeof(T)));
}
template <typename T>
FOOTHILL_INLINE T* PlusBytes(T* address, AddressRegister offset) {
    return PlusBytes(address, offset.bytes);
}
template <typename T>
FOOTHILL_INLINE T* Plus(T* address, AddressRegister offset) {
    return PlusBytes(address, offset.bytes);
}

enum class LoadShape : uint8_t {
    WHOLE,
    UNALIGNED,
    ELEMENT,           ///< One element in every lane.
    BLOCK,             ///< One block in every block.
    ELEMENT_TO_BLOCK,  ///< Eight elements, each filling a block.
    UPSAMPLE,          ///< Each element twice.
    DOWNSAMPLE,        ///< Every other element.
    UNPACK,            ///< A zero after each element.
    UNPACK4,           ///< Three zeros after each element.
};

constexpr uint32_t LoadedBytes(LoadShape shape, uint32_t width) {
    switch (shape) {
        case LoadShape::ELEMENT: return width;
        case LoadShape::BLOCK: return BLOCK_BYTES;
        case LoadShape::ELEMENT_TO_BLOCK: return isa::REPEAT_BLOCKS * width;
        case LoadShape::DOWNSAMPLE: return 2 * REGISTER_BYTES;
        case LoadShape::UNPACK4: return REGISTER_BYTES / 4;
        default: return REGISTER_BYTES / 2;
    }
}

template <LoadShape SHAPE, typename Bits>
FOOTHILL_INLINE Bits LoadedLane(const Bits* in, uint32_t lane) {
    constexpr uint32_t BLOCK_LANES = BLOCK_BYTES / sizeof(Bits);
    switch (SHAPE) {
        case LoadShape::BLOCK: return in[lane % BLOCK_LANES];
        case LoadShape::ELEMENT_TO_BLOCK: return in[lane / BLOCK_LANES];
        case LoadShape::UPSAMPLE: return in[lane / 2];
        case LoadShape::DOWNSAMPLE: return in[lane * 2];
        case LoadShape::UNPACK: return lane % 2 == 0 ? in[lane / 2] : 0;
        case LoadShape::UNPACK4: return lane % 4 == 0 ? in[lane / 4] : 0;
        default: return in[0];
    }
}

/// The shape sees elements of `WIDTH` bytes, whatever the register's type.
template <LoadShape SHAPE, uint32_t WIDTH, typename R>
FOOTHILL_INLINE void Load(const char* call, R& dst, const void* src) {
    if constexpr (SHAPE == LoadShape::WHOLE || SHAPE == LoadShape::UNALIGNED) {
        Require({call, false, src, sizeof(R), SHAPE == LoadShape::WHOLE ? BLOCK_BYTES : WIDTH, &dst});
        Assign(dst, src);
    } else {
        static_assert(sizeof(R) == REGISTER_BYTES, "RegTraitNumTwo takes only DIST_NORM");
        constexpr uint32_t BYTES = LoadedBytes(SHAPE, WIDTH);
        Require({call, false, src, BYTES, BYTES < BLOCK_BYTES ? BYTES : BLOCK_BYTES, &dst});
        Word<WIDTH> in[BYTES / WIDTH];
        Word<WIDTH> out[REGISTER_BYTES / WIDTH];
        __builtin_memcpy(in, src, BYTES);
        for (uint32_t lane = 0; lane < REGISTER_BYTES / WIDTH; ++lane) {
            out[lane] = LoadedLane<SHAPE>(in, lane);
        }
        __builtin_memcpy(static_cast<void*>(dst.lanes), out, REGISTER_BYTES);
    }
}

/// Stores the low `KEPT` bytes of each active element of `WIDTH` bytes, as adjacent elements.
template <uint32_t WIDTH, uint32_t KEPT, typename R>
FOOTHILL_INLINE void Store(const char* call, void* dst, const R& src, const Mask& mask) {
    constexpr uint32_t LANES = sizeof(R) / WIDTH;
    constexpr uint32_t STEP = REGISTER_BYTES / LANES;
    Require({call, true, dst, LANES * KEPT, BLOCK_BYTES, &src, mask.words, KEPT});
    const auto& adjacent = Adjacent(src);
    if (__builtin_expect(KEPT == WIDTH && mask.Covers<STEP>(), 1)) {
        __builtin_memcpy(dst, &adjacent, sizeof(R));
        return;
    }
    for (size_t lane = 0; lane < LANES; ++lane) {
        if (mask.Test(lane * STEP)) {
            __builtin_memcpy(kernel::Advance(dst, lane * KEPT), kernel::Advance(&adjacent, lane * WIDTH), KEPT);
        }
    }
}

FOOTHILL_INLINE void RequireCount(uint32_t count, uint32_t lanes) {
    if (count > lanes) {
        foothillTrap("an unaligned store takes no more elements than a register holds");
    }
}

/// Stores the first `count` elements of `WIDTH` bytes, which need only their own alignment.
template <uint32_t WIDTH, typename R>
FOOTHILL_INLINE void StoreFirst(const char* call, void* dst, const R& src, uint32_t count) {
    RequireCount(count, sizeof(R) / WIDTH);
    Require({call, true, dst, count * WIDTH, WIDTH, &src});
    const auto& adjacent = Adjacent(src);
    __builtin_memcpy(dst, &adjacent, size_t{count} * WIDTH);
}

template <uint32_t WIDTH, typename R>
FOOTHILL_INLINE void LoadDeinterleaved(const char* call, R& even, R& odd, const void* src) {
    Require({call, false, src, 2 * REGISTER_BYTES, BLOCK_BYTES, &even});
    for (size_t at = 0; at < REGISTER_BYTES; at += WIDTH) {
        __builtin_memcpy(kernel::Advance(even.lanes, at), kernel::Advance(src, 2 * at), WIDTH);
        __builtin_memcpy(kernel::Advance(odd.lanes, at), kernel::Advance(src, 2 * at + WIDTH), WIDTH);
    }
}

template <uint32_t WIDTH, typename R>
FOOTHILL_INLINE void StoreInterleaved(const char* call, void* dst, const R& even, const R& odd) {
    Require({call, true, dst, 2 * REGISTER_BYTES, BLOCK_BYTES, &even});
    for (size_t at = 0; at < REGISTER_BYTES; at += WIDTH) {
        __builtin_memcpy(kernel::Advance(dst, 2 * at), kernel::Advance(even.lanes, at), WIDTH);
        __builtin_memcpy(kernel::Advance(dst, 2 * at + WIDTH), kernel::Advance(odd.lanes, at), WIDTH);
    }
}

/// The mask's bits for the lanes of one block.
template <uint32_t STEP>
FOOTHILL_INLINE uint32_t BlockBits(const Mask& mask, size_t block) {
    return static_cast<uint32_t>((mask.words[block / 2] & Mask::LOWEST_BITS<STEP>) >> block % 2 * BLOCK_BYTES);
}

/// Each block of `dst` comes whole from its offset in bytes, or is zero if it is not active.
template <typename R, typename Offsets, typename IsActive>
FOOTHILL_INLINE void LoadEachBlock(const char* call, R& dst, const void* base, Offsets offsetOf, IsActive isActive) {
    R result = Zeros<R>();
    for (uint32_t block = 0; block < isa::REPEAT_BLOCKS; ++block) {
        if (isActive(block)) {
            const uint8_t* src = kernel::Advance(base, offsetOf(block));
            Require({call, false, src, BLOCK_BYTES, BLOCK_BYTES, &dst});
            __builtin_memcpy(kernel::Advance(result.lanes, block * BLOCK_BYTES), src, BLOCK_BYTES);
        }
    }
    dst = result;
}

/// The first eight offsets count bytes, and the mask chooses among those.
template <typename R>
FOOTHILL_INLINE void GatherBlocks(const char* call, R& dst, const void* base, const Register<uint32_t>& offsets,
                                  const Mask& mask) {
    LoadEachBlock(
        call, dst, base, [&](uint32_t block) { return offsets.lanes[block]; },
        [&](uint32_t block) { return mask.Test(block * Register<uint32_t>::STEP); });
}

/// The stride counts blocks, from start to start. A block is loaded if any of its lanes is active.
template <typename R>
FOOTHILL_INLINE void LoadBlocks(const char* call, R& dst, const void* src, uint32_t stride, const Mask& mask) {
    LoadEachBlock(
        call, dst, src, [&](uint32_t block) { return uint64_t{block} * stride * BLOCK_BYTES; },
        [&](uint32_t block) { return BlockBits<R::STEP>(mask, block) != 0; });
}

template <typename R>
FOOTHILL_INLINE void StoreBlocks(const char* call, void* dst, const R& src, uint32_t stride, const Mask& mask) {
    constexpr uint32_t WIDTH = R::STEP;
    for (size_t block = 0; block < isa::REPEAT_BLOCKS; ++block) {
        const uint32_t bits = BlockBits<WIDTH>(mask, block);
        if (bits == 0) {
            continue;
        }
        uint8_t* to = kernel::Advance(dst, block * stride * BLOCK_BYTES);
        Mask own;
        for (uint32_t at = 0; at < BLOCK_BYTES; at += WIDTH) {
            own.Set(at * isa::REPEAT_BLOCKS, (bits >> at & 1) != 0);
        }
        Require({call, true, to, BLOCK_BYTES, BLOCK_BYTES, &src, own.words, WIDTH});
        for (uint32_t at = 0; at < BLOCK_BYTES; at += WIDTH) {
            if ((bits >> at & 1) != 0) {
                __builtin_memcpy(to + at, kernel::Advance(src.lanes, block * BLOCK_BYTES + at), WIDTH);
            }
        }
    }
}

/// Fills the first lanes, or every other lane if the indices are wider. Narrower elements gain high zeros.
template <typename R, typename T, typename Indices>
FOOTHILL_INLINE void Gather(const char* call, R& dst, const T* base, const Indices& indices, const Mask& mask) {
    constexpr uint32_t SPREAD = R::LANES > Indices::LANES ? R::LANES / Indices::LANES : 1;
    Require({call, false, base, 0, BLOCK_BYTES, &dst});
    R result = Zeros<R>();
    for (uint32_t lane = 0; lane < R::LANES; lane += SPREAD) {
        if (mask.Test(lane * R::STEP)) {
            const uint8_t* element = kernel::Advance(base, uint64_t{indices.lanes[lane / SPREAD]} * sizeof(T));
            Require({call, false, element, sizeof(T), sizeof(T), &dst});
            typename R::Lane value{};
            __builtin_memcpy(static_cast<void*>(&value), element, sizeof(T));
            result.lanes[lane] = value;
        }
    }
    dst = result;
}

/// With indices wider than the elements, only every other lane is stored.
template <typename R, typename T, typename Indices>
FOOTHILL_INLINE void Scatter(const char* call, T* base, const R& src, const Indices& indices, const Mask& mask) {
    constexpr uint32_t SPREAD = R::LANES > Indices::LANES ? R::LANES / Indices::LANES : 1;
    Require({call, true, base, 0, BLOCK_BYTES, &src});
    for (uint32_t lane = 0; lane < R::LANES; lane += SPREAD) {
        if (mask.Test(lane * R::STEP)) {
            uint8_t* element = kernel::Advance(base, uint64_t{indices.lanes[lane / SPREAD]} * sizeof(T));
            Require({call, true, element, sizeof(T), sizeof(T), &src});
            const typename R::Lane value = src.lanes[lane];
            __builtin_memcpy(element, &value, sizeof(T));
        }
    }
}

template <LoadShape SHAPE>
FOOTHILL_INLINE void LoadMask(const char* call, Mask& dst, const void* src) {
    if constexpr (SHAPE == LoadShape::UPSAMPLE) {
        Require({call, false, src, sizeof(Mask) / 2, sizeof(Mask) / 2, &dst});
        dst = Resample<1, 2>(src);
    } else if constexpr (SHAPE == LoadShape::DOWNSAMPLE) {
        Require({call, false, src, sizeof(Mask) * 2, sizeof(Mask), &dst});
        dst = Resample<2, 1>(src);
    } else {
        Require({call, false, src, sizeof(Mask), sizeof(Mask), &dst});
        __builtin_memcpy(dst.words, src, sizeof(Mask));
    }
}

/// Packing keeps every other bit.
template <bool PACK>
FOOTHILL_INLINE void StoreMask(const char* call, void* dst, const Mask& src) {
    constexpr uint32_t BYTES = PACK ? sizeof(Mask) / 2 : sizeof(Mask);
    Require({call, true, dst, BYTES, BYTES, &src});
    const Mask stored = PACK ? Resample<2, 1, REGISTER_BYTES / 2>(src.words) : src;
    __builtin_memcpy(dst, stored.words, BYTES);
}

}  // namespace foothill::reg
