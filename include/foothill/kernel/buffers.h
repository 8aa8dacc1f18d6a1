// The TPipe, which hands out the memory of queues, buffers and pools, and event ids.
#pragma once

#include "foothill/kernel/data_copy.h"
#include "foothill/kernel/pool.h"
#include "foothill/kernel/std.h"

namespace AscendC {

class TPipe {
public:
    FOOTHILL_INLINE TPipe() { Init(); }
    FOOTHILL_INLINE ~TPipe() { Destroy(); }
    TPipe(const TPipe&) = delete;
    TPipe& operator=(const TPipe&) = delete;

    FOOTHILL_INLINE void Init() {
        base_ = foothillReserveUb(0, 0);
        foothillCore->pipe = this;
    }

    template <TPosition src, TPosition dst, int32_t depth, auto mask>
    FOOTHILL_INLINE bool InitBuffer(TQueBind<src, dst, depth, mask>& queue, uint8_t count, uint32_t bytes) {
        queue.Init(count, bytes);
        return true;
    }
    template <TPosition pos>
    FOOTHILL_INLINE bool InitBuffer(TBuf<pos>& buffer, uint32_t bytes) {
        foothill::kernel::RequireUbPosition(pos);
        buffer.buffer_ = {foothillReserveUb(bytes, 1), foothill::kernel::RoundUpToBlocks(bytes), pos};
        return true;
    }
    /// On the chip a TBuf is a kind of queue, which uses only its first buffer.
    template <TPosition pos>
    FOOTHILL_INLINE bool InitBuffer(TBuf<pos>& buffer, uint8_t count, uint32_t bytes) {
        foothill::kernel::RequireUbPosition(pos);
        buffer.buffer_ = {foothillReserveUb(bytes, count), foothill::kernel::RoundUpToBlocks(bytes), pos};
        return true;
    }

    /// Each tuple is a buffer's offset and length.
    template <typename Queue, typename Offset, typename Length, typename... Places>
    FOOTHILL_INLINE bool InitBuffer(Queue& queue, const Std::tuple<Offset, Length>& first, const Places&... others) {
        queue.InitStartBufHandle(nullptr, 1 + sizeof...(others), Std::get<1>(first));
        uint32_t index = 0;
        queue.InitBufHandle(this, index, nullptr, Std::get<0>(first), Std::get<1>(first));
        (queue.InitBufHandle(this, ++index, nullptr, Std::get<0>(others), Std::get<1>(others)), ...);
        return true;
    }

    template <typename Pool>
    FOOTHILL_INLINE bool InitBufPool(Pool& bufPool, uint32_t len) {
        bufPool.foothillSpace.Assign(static_cast<uint32_t>(foothillReserveUb(len, 1) - foothillCore->ub), len);
        return true;
    }
    template <typename Pool, typename Shared>
    FOOTHILL_INLINE bool InitBufPool(Pool& bufPool, uint32_t len, Shared& shareBuf) {
        bufPool.foothillSpace.Share(shareBuf.foothillSpace, len);
        return true;
    }

    /// Global memory for what does not fit the unified buffer. Offsets into it count bytes.
    template <typename T>
    FOOTHILL_INLINE void InitSpmBuffer(const GlobalTensor<T>& workspace, int32_t bufferSize) {
        foothillRequireMemory(foothill::isa::Space::GM, workspace.Address(), static_cast<uint64_t>(bufferSize),
                              "InitSpmBuffer", "workspace");
        spill_ = workspace.Address();
    }
    template <typename T>
    FOOTHILL_INLINE void WriteSpmBuffer(const LocalTensor<T>& writeBuffer, const DataCopyParams& copyParams,
                                        int32_t writeOffset = 0) {
        Spill(foothill::isa::Route::UB_TO_GM, foothill::kernel::Advance(spill_, writeOffset), writeBuffer.Address(),
              copyParams);
    }
    template <typename T>
    FOOTHILL_INLINE void ReadSpmBuffer(const LocalTensor<T>& readBuffer, const DataCopyParams& copyParams,
                                       int32_t readOffset = 0) {
        Spill(foothill::isa::Route::GM_TO_UB, readBuffer.Address(), foothill::kernel::Advance(spill_, readOffset),
              copyParams);
    }
    template <typename T>
    FOOTHILL_INLINE void WriteSpmBuffer(const LocalTensor<T>& writeBuffer, int32_t writeSize, int32_t writeOffset = 0) {
        WriteSpmBuffer(writeBuffer, BlocksOf(writeSize * sizeof(T)), writeOffset);
    }
    template <typename T>
    FOOTHILL_INLINE void ReadSpmBuffer(const LocalTensor<T>& readBuffer, int32_t readSize, int32_t readOffset = 0) {
        ReadSpmBuffer(readBuffer, BlocksOf(readSize * sizeof(T)), readOffset);
    }

    /// The lowest free id, which stays free.
    FOOTHILL_INLINE TEventID FetchEventID(HardEvent event) const {
        const uint32_t taken = takenIds_[IndexOf(event)];
        if (taken == 0xFF) {
            foothillTrap("all 8 event ids of a pair of pipes are taken; ReleaseEventID gives one back");
        }
        return static_cast<TEventID>(__builtin_ctz(~taken));
    }
    template <HardEvent event>
    FOOTHILL_INLINE TEventID FetchEventID() const {
        return FetchEventID(event);
    }
    template <HardEvent event>
    FOOTHILL_INLINE TEventID AllocEventID() {
        const TEventID id = FetchEventID(event);
        takenIds_[IndexOf(event)] |= 1U << id;
        return id;
    }
    template <HardEvent event>
    FOOTHILL_INLINE void ReleaseEventID(TEventID id) {
        takenIds_[IndexOf(event)] &= ~(1U << (id & 7));
    }

    /// Waits for every pipe, then gives back all buffers and ids.
    FOOTHILL_INLINE void Reset() {
        PipeBarrier<PIPE_ALL>();
        Release();
    }
    FOOTHILL_INLINE void DestroyWithoutPipeAll() {
        if (foothillCore->pipe == this) {
            Release();
            foothillCore->pipe = nullptr;
        }
    }
    FOOTHILL_INLINE void Destroy() {
        if (foothillCore->pipe == this) {
            Reset();
            foothillCore->pipe = nullptr;
        }
    }

private:
    FOOTHILL_INLINE void Release() {
        foothillReleaseUb(base_);
        __builtin_memset(takenIds_, 0, sizeof(takenIds_));
    }

    static DataCopyParams BlocksOf(size_t bytes) {
        return {1, static_cast<uint16_t>(bytes / foothill::isa::BLOCK_BYTES), 0, 0};
    }

    FOOTHILL_INLINE static void Spill(foothill::isa::Route route, uint8_t* dst, const uint8_t* src,
                                      const DataCopyParams& params) {
        PipeBarrier<PIPE_ALL>();
        foothill::kernel::CopyBlocks<uint8_t>(route, dst, src, params);
        PipeBarrier<PIPE_ALL>();
    }

    FOOTHILL_INLINE static size_t IndexOf(HardEvent event) {
        if (event >= HardEvent::MAX) {
            foothillTrap("TPipe is given a HardEvent that names no pair of pipes");
        }
        return static_cast<size_t>(event);
    }

    const uint8_t* base_ = nullptr;
    uint8_t* spill_ = nullptr;
    uint8_t takenIds_[static_cast<size_t>(HardEvent::MAX)] = {};
};

}  // namespace AscendC

FOOTHILL_INLINE AscendC::TPipe* GetTPipePtr() {
    if (foothillCore->pipe == nullptr) {
        foothillTrap("GetTPipePtr is called while no TPipe exists");
    }
    return static_cast<AscendC::TPipe*>(foothillCore->pipe);
}

namespace AscendC {

using ::GetTPipePtr;

}  // namespace AscendC
