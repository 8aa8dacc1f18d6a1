// Queues and plain buffers in the unified buffer, and the TPipe that hands out their memory and event ids.
#pragma once

#include "foothill/kernel/sync.h"

namespace foothill::kernel {

constexpr uint32_t MAX_QUEUE_BUFFERS = 64;

constexpr uint32_t RoundUpToBlocks(uint32_t bytes) {
    return (bytes + isa::BLOCK_BYTES - 1) / isa::BLOCK_BYTES * isa::BLOCK_BYTES;
}

constexpr AscendC::TPosition SourceOf(AscendC::TPosition queue) {
    return queue == AscendC::TPosition::VECIN ? AscendC::TPosition::GM : queue;
}

constexpr AscendC::TPosition DestinationOf(AscendC::TPosition queue) {
    return queue == AscendC::TPosition::VECOUT ? AscendC::TPosition::GM : queue;
}

}  // namespace foothill::kernel

namespace AscendC {

class TPipe;

/// A queue whose buffers travel from one position to another. `depth` is how many may be enqueued at once.
template <TPosition src, TPosition dst, int32_t depth, auto mask = 0>
class TQueBind {
    using BufferOp = foothill::isa::BufferOp;
    using Pipe = foothill::isa::Pipe;

public:
    template <typename T>
    FOOTHILL_INLINE LocalTensor<T> AllocTensor() {
        if (free_ == 0) {
            foothillHang(count_ == 0 ? "AllocTensor is called on a queue that InitBuffer has not given buffers"
                                     : "AllocTensor waits for a free buffer, but none of its queue's is freed");
        }
        // Buffers are taken in turn, so that one fills while the last drains.
        const uint64_t later = free_ >> next_ << next_;
        const auto slot = static_cast<uint8_t>(__builtin_ctzll(later != 0 ? later : free_));
        free_ &= ~(uint64_t{1} << slot);
        next_ = (slot + 1) % foothill::kernel::MAX_QUEUE_BUFFERS;
        return LocalTensor<T>(Step(BufferOp::ALLOC, slot));
    }

    template <typename T>
    FOOTHILL_INLINE bool EnQue(const LocalTensor<T>& tensor) {
        const uint8_t slot = SlotOf(tensor.Buffer(), "EnQue is given a tensor that is not from its queue");
        if (!VacantInQue()) {
            return false;
        }
        queued_[(head_ + length_++) % CAPACITY] = slot;
        Step(BufferOp::ENQUE, slot);
        return true;
    }

    template <typename T>
    FOOTHILL_INLINE LocalTensor<T> DeQue() {
        if (length_ == 0) {
            foothillTrap("DeQue is called on an empty queue");
        }
        const uint8_t slot = queued_[head_];
        head_ = (head_ + 1) % CAPACITY;
        --length_;
        return LocalTensor<T>(Step(BufferOp::DEQUE, slot));
    }

    template <typename T>
    FOOTHILL_INLINE void FreeTensor(const LocalTensor<T>& tensor) {
        const uint8_t slot = SlotOf(tensor.Buffer(), "FreeTensor is given a tensor that is not from its queue");
        free_ |= uint64_t{1} << slot;
        Step(BufferOp::FREE, slot);
    }

    template <typename T>
    FOOTHILL_INLINE void AllocTensor(LocalTensor<T>& tensor) {
        tensor = AllocTensor<T>();
    }
    template <typename T>
    FOOTHILL_INLINE void DeQue(LocalTensor<T>& tensor) {
        tensor = DeQue<T>();
    }

    bool VacantInQue() const { return length_ < CAPACITY; }
    bool HasTensorInQue() const { return length_ != 0; }
    int32_t GetTensorCountInQue() const { return length_; }
    bool HasIdleBuffer() const { return free_ != 0; }
    /// A queue holds no event ids here.
    void FreeAllEvent() {}

private:
    friend class TPipe;

    static constexpr uint32_t CAPACITY = depth > 0 ? depth : foothill::kernel::MAX_QUEUE_BUFFERS;
    static constexpr TPosition POSITION = dst == TPosition::GM ? src : dst;
    static constexpr Pipe PRODUCER = src == TPosition::GM || src == TPosition::VECIN ? Pipe::MTE2 : Pipe::V;
    static constexpr Pipe CONSUMER = dst == TPosition::GM || dst == TPosition::VECOUT ? Pipe::MTE3 : Pipe::V;

    FOOTHILL_INLINE void Init(uint32_t count, uint32_t bytes) {
        foothill::kernel::RequireUbPosition(POSITION);
        if (count == 0 || count > foothill::kernel::MAX_QUEUE_BUFFERS) {
            foothillTrap("InitBuffer takes 1 to 64 buffers for a queue");
        }
        *this = {};
        first_ = foothillReserveUb(bytes, count);
        bytes_ = foothill::kernel::RoundUpToBlocks(bytes);
        count_ = static_cast<uint8_t>(count);
        free_ = ~uint64_t{0} >> (64 - count);
    }

    uint8_t* AddressOf(uint8_t slot) const { return first_ + size_t{slot} * bytes_; }

    FOOTHILL_INLINE uint8_t SlotOf(const foothill::kernel::LocalBuffer& buffer, const char* complaint) const {
        const uint64_t offset = reinterpret_cast<uintptr_t>(buffer.address) - reinterpret_cast<uintptr_t>(first_) -
                                uint64_t{buffer.slot} * bytes_;
        // A buffer of no bytes still has its start.
        if (buffer.slot >= count_ || (offset != 0 && offset >= bytes_)) {
            foothillTrap(complaint);
        }
        return buffer.slot;
    }

    FOOTHILL_INLINE foothill::kernel::LocalBuffer Step(BufferOp op, uint8_t slot) const {
        if (__builtin_expect(foothillCore->observed, 0)) {
            foothillBufferStep({op, PRODUCER, CONSUMER, bytes_, AddressOf(slot)});
        }
        return {AddressOf(slot), bytes_, POSITION, slot};
    }

    uint8_t* first_ = nullptr;
    uint64_t free_ = 0;  ///< One bit for each buffer.
    uint32_t bytes_ = 0;
    uint8_t count_ = 0;
    uint8_t next_ = 0;
    uint8_t head_ = 0;
    uint8_t length_ = 0;
    uint8_t queued_[CAPACITY] = {};
};

template <TPosition pos, int32_t depth, auto mask = 0>
class TQue : public TQueBind<foothill::kernel::SourceOf(pos), foothill::kernel::DestinationOf(pos), depth, mask> {};

/// A buffer with no queue, and so no ordering.
template <TPosition pos = TPosition::LCM>
class TBuf {
public:
    template <typename T>
    FOOTHILL_INLINE LocalTensor<T> Get() const {
        return LocalTensor<T>(buffer_);
    }
    template <typename T>
    FOOTHILL_INLINE LocalTensor<T> Get(uint32_t size) const {
        return GetWithOffset<T>(size, 0);
    }
    template <typename T>
    FOOTHILL_INLINE LocalTensor<T> GetWithOffset(uint32_t size, uint32_t byteOffset) const {
        LocalTensor<T> tensor = Get<uint8_t>()[byteOffset].template ReinterpretCast<T>();
        tensor.SetSize(size);
        return tensor;
    }

private:
    friend class TPipe;

    foothill::kernel::LocalBuffer buffer_;
};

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
        foothillReleaseUb(base_);
        __builtin_memset(takenIds_, 0, sizeof(takenIds_));
    }
    FOOTHILL_INLINE void Destroy() {
        if (foothillCore->pipe == this) {
            Reset();
            foothillCore->pipe = nullptr;
        }
    }

private:
    FOOTHILL_INLINE static size_t IndexOf(HardEvent event) {
        if (event >= HardEvent::MAX) {
            foothillTrap("TPipe is given a HardEvent that names no pair of pipes");
        }
        return static_cast<size_t>(event);
    }

    const uint8_t* base_ = nullptr;
    uint8_t takenIds_[static_cast<size_t>(HardEvent::MAX)] = {};
};

}  // namespace AscendC

FOOTHILL_INLINE AscendC::TPipe* GetTPipePtr() {
    if (foothillCore->pipe == nullptr) {
        foothillTrap("GetTPipePtr is called while no TPipe exists");
    }
    return static_cast<AscendC::TPipe*>(foothillCore->pipe);
}
