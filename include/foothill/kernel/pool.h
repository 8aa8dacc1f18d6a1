// Pools: parts of the unified buffer that hand out buffers of their own, and may share their memory with each other.
#pragma once

#include "foothill/kernel/queue.h"

namespace foothill::kernel {

/// Offsets in the unified buffer.
struct PoolSpace {
    FOOTHILL_INLINE uint32_t Take(uint64_t bytes) {
        if (bytes > end - next) {
            foothillTrap("a TBufPool is asked for more bytes than InitBufPool has left it");
        }
        next += static_cast<uint32_t>(bytes);
        return next - static_cast<uint32_t>(bytes);
    }

    void Assign(uint32_t offset, uint32_t bytes) { *this = {offset, offset, offset + RoundUpToBlocks(bytes)}; }

    FOOTHILL_INLINE void Share(const PoolSpace& other, uint32_t bytes) {
        if (bytes > other.end - other.start) {
            foothillTrap("InitBufPool is given a length beyond that of the pool to share");
        }
        Assign(other.start, bytes);
    }

    /// Waits for every pipe, as another pool may reuse the memory.
    FOOTHILL_INLINE void Reset() {
        AscendC::PipeBarrier<PIPE_ALL>();
        next = start;
        buffers = 0;
    }

    uint32_t start = 0;
    uint32_t next = 0;
    uint32_t end = 0;
    uint8_t buffers = 0;
};

}  // namespace foothill::kernel

/// The members of a pool that a kernel defines for itself.
#define EXTERN_IMPL_BUFPOOL(EXT_BUFPOOL, POSITION, BUFID_SIZE)                       \
public:                                                                              \
    static constexpr AscendC::TPosition poolPos = POSITION;                          \
    FOOTHILL_INLINE void Init() {                                                    \
        ::foothill::kernel::RequireUbPosition(poolPos);                              \
        foothillSpace = {};                                                          \
    }                                                                                \
    FOOTHILL_INLINE void Reset() { foothillSpace.Reset(); }                          \
    FOOTHILL_INLINE AscendC::TBufHandle GetBufHandle(uint8_t offset) const {         \
        return ::foothill::kernel::Advance(this, offset);                            \
    }                                                                                \
    void SetCurAddr(uint32_t curAddr) { foothillSpace.next = curAddr; }              \
    uint32_t GetCurAddr() const { return foothillSpace.next; }                       \
    FOOTHILL_INLINE void SetCurBufSize(uint8_t curBufSize) {                         \
        if (curBufSize > (BUFID_SIZE)) {                                             \
            foothillTrap("a TBufPool is asked for more buffers than its bufIDSize"); \
        }                                                                            \
        foothillSpace.buffers = curBufSize;                                          \
    }                                                                                \
    uint8_t GetCurBufSize() const { return foothillSpace.buffers; }                  \
    ::foothill::kernel::PoolSpace foothillSpace

namespace AscendC {

template <TPosition pos, uint32_t bufIDSize = 4>
class TBufPool {
    EXTERN_IMPL_BUFPOOL(TBufPool, pos, bufIDSize);

    FOOTHILL_INLINE TBufPool() { Init(); }

    template <typename Queue>
    FOOTHILL_INLINE bool InitBuffer(Queue& que, uint8_t num, uint32_t len) {
        const uint32_t bytes = foothill::kernel::RoundUpToBlocks(len);
        que.InitStartBufHandle(nullptr, num, bytes);
        SetCurBufSize(GetCurBufSize() + num);
        for (uint32_t index = 0; index < num; ++index) {
            que.InitBufHandle(this, index, nullptr, foothillSpace.Take(bytes), bytes);
        }
        return true;
    }
    template <TPosition bufPos>
    FOOTHILL_INLINE bool InitBuffer(TBuf<bufPos>& buf, uint32_t len) {
        return InitBuffer(buf, 1, len);
    }

    template <typename Pool>
    FOOTHILL_INLINE bool InitBufPool(Pool& bufPool, uint32_t len) {
        bufPool.foothillSpace.Assign(foothillSpace.Take(foothill::kernel::RoundUpToBlocks(len)), len);
        return true;
    }
    template <typename Pool, typename Shared>
    FOOTHILL_INLINE bool InitBufPool(Pool& bufPool, uint32_t len, Shared& shareBuf) {
        bufPool.foothillSpace.Share(shareBuf.foothillSpace, len);
        return true;
    }
};

}  // namespace AscendC
