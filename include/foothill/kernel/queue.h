// Queues and plain buffers in the unified buffer.
#pragma once

#include "foothill/kernel/sync.h"

namespace foothill::kernel {

constexpr uint32_t MAX_QUEUE_BUFFERS = 64;

constexpr uint32_t RoundUpToBlocks(uint32_t bytes) {
    return (bytes + isa::BLOCK_BYTES - 1) / isa::BLOCK_BYTES * isa::BLOCK_BYTES;
}

/// A buffer at an offset that a pool or the kernel has chosen. It replaces whatever it overlaps.
FOOTHILL_INLINE uint8_t* PlaceBuffer(uint32_t offset, uint32_t bytes) {
    uint8_t* address = Advance(foothillCore->ub, offset);
    foothillRequireMemory(isa::Space::UB, address, bytes, "InitBuffer", "buffer");
    if (foothillCore->observed) {
        foothillBufferStep({isa::BufferOp::RESERVE, isa::Pipe::S, isa::Pipe::S, bytes, address});
    }
    return address;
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

/// Names the chip's record of a buffer. Here queues keep their own.
using TBufHandle = uint8_t*;

/// Hints for the chip's scalar unit, which a queue may take as its `mask`.
struct TQueConfig {
    bool nd2nz = false;
    bool nz2nd = false;
    bool scmBlockGroup = false;
    uint32_t bufferLen = 0;
    uint32_t bufferNumber = 0;
    uint32_t consumerSize = 0;
    TPosition consumer[8] = {};
    bool enableStaticEvtId = false;
    bool enableLoopQueue = false;
};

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
        return Push(tensor, PRODUCER, CONSUMER);
    }
    /// For one leg of a buffer's way: from GM to VECIN, or from VECOUT to GM.
    template <TPosition srcUserPos, TPosition dstUserPos, typename T>
    FOOTHILL_INLINE bool EnQue(const LocalTensor<T>& tensor) {
        return Push(tensor, srcUserPos == TPosition::GM ? Pipe::MTE2 : Pipe::V,
                    dstUserPos == TPosition::GM ? Pipe::MTE3 : Pipe::V);
    }

    template <typename T>
    FOOTHILL_INLINE LocalTensor<T> DeQue() {
        return LocalTensor<T>(Pop(PRODUCER, CONSUMER));
    }
    template <TPosition srcUserPos, TPosition dstUserPos, typename T>
    FOOTHILL_INLINE LocalTensor<T> DeQue() {
        return LocalTensor<T>(Pop(srcUserPos == TPosition::GM ? Pipe::MTE2 : Pipe::V,
                                  dstUserPos == TPosition::GM ? Pipe::MTE3 : Pipe::V));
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

    /// For a kernel that has kept the tensor, and only waits.
    FOOTHILL_INLINE TBufHandle DeQue() { return Pop(PRODUCER, CONSUMER).address; }

    bool VacantInQue() const { return length_ < CAPACITY; }
    bool HasTensorInQue() const { return length_ != 0; }
    int32_t GetTensorCountInQue() const { return length_; }
    bool HasIdleBuffer() const { return free_ != 0; }
    /// A queue holds no event ids here.
    void FreeAllEvent() {}

    /// A pool calls this, and then InitBufHandle for each buffer in turn.
    FOOTHILL_INLINE void InitStartBufHandle(TBufHandle /*startBufhandle*/, uint8_t num, uint32_t len) {
        foothill::kernel::RequireUbPosition(POSITION);
        if (num == 0 || num > foothill::kernel::MAX_QUEUE_BUFFERS) {
            foothillTrap("InitBuffer takes 1 to 64 buffers for a queue");
        }
        *this = {};
        bytes_ = foothill::kernel::RoundUpToBlocks(len);
        pitch_ = static_cast<int32_t>(bytes_);
        count_ = num;
        free_ = ~uint64_t{0} >> (64 - num);
    }
    template <typename Pool>
    FOOTHILL_INLINE void InitBufHandle(Pool* /*bufPool*/, uint32_t index, TBufHandle /*bufhandle*/,
                                       uint32_t curPoolAddr, uint32_t len) {
        uint8_t* address = foothill::kernel::PlaceBuffer(curPoolAddr, len);
        first_ = index == 0 ? address : first_;
        pitch_ = index == 1 ? static_cast<int32_t>(address - first_) : pitch_;
        if (address != AddressOf(static_cast<uint8_t>(index)) || foothill::kernel::RoundUpToBlocks(len) != bytes_) {
            foothillUnsupported("a queue whose buffers differ in length or are unevenly spaced");
        }
    }

private:
    friend class TPipe;

    static constexpr uint32_t CAPACITY = depth > 0 ? depth : foothill::kernel::MAX_QUEUE_BUFFERS;
    static constexpr TPosition POSITION = dst == TPosition::GM ? src : dst;
    static constexpr Pipe PRODUCER = src == TPosition::GM || src == TPosition::VECIN ? Pipe::MTE2 : Pipe::V;
    static constexpr Pipe CONSUMER = dst == TPosition::GM || dst == TPosition::VECOUT ? Pipe::MTE3 : Pipe::V;

    FOOTHILL_INLINE void Init(uint8_t count, uint32_t bytes) {
        InitStartBufHandle(nullptr, count, bytes);
        first_ = foothillReserveUb(bytes, count);
    }

    template <typename T>
    FOOTHILL_INLINE bool Push(const LocalTensor<T>& tensor, Pipe producer, Pipe consumer) {
        const uint8_t slot = SlotOf(tensor.Buffer(), "EnQue is given a tensor that is not from its queue");
        if (!VacantInQue()) {
            return false;
        }
        queued_[(head_ + length_++) % CAPACITY] = slot;
        Step(BufferOp::ENQUE, slot, producer, consumer);
        return true;
    }

    FOOTHILL_INLINE foothill::kernel::LocalBuffer Pop(Pipe producer, Pipe consumer) {
        if (length_ == 0) {
            foothillTrap("DeQue is called on an empty queue");
        }
        const uint8_t slot = queued_[head_];
        head_ = (head_ + 1) % CAPACITY;
        --length_;
        return Step(BufferOp::DEQUE, slot, producer, consumer);
    }

    uint8_t* AddressOf(uint8_t slot) const {
        return foothill::kernel::Advance(first_, static_cast<uint64_t>(slot * pitch_));
    }

    FOOTHILL_INLINE uint8_t SlotOf(const foothill::kernel::LocalBuffer& buffer, const char* complaint) const {
        const uint64_t offset =
            reinterpret_cast<uintptr_t>(buffer.address) - reinterpret_cast<uintptr_t>(AddressOf(buffer.slot));
        // A buffer of no bytes still has its start.
        if (buffer.slot >= count_ || (offset != 0 && offset >= bytes_)) {
            foothillTrap(complaint);
        }
        return buffer.slot;
    }

    FOOTHILL_INLINE foothill::kernel::LocalBuffer Step(BufferOp op, uint8_t slot, Pipe producer = PRODUCER,
                                                       Pipe consumer = CONSUMER) const {
        if (__builtin_expect(foothillCore->observed, 0)) {
            foothillBufferStep({op, producer, consumer, bytes_, AddressOf(slot)});
        }
        return {AddressOf(slot), bytes_, POSITION, slot};
    }

    uint8_t* first_ = nullptr;
    uint64_t free_ = 0;  ///< One bit for each buffer.
    uint32_t bytes_ = 0;
    int32_t pitch_ = 0;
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

    // It may stand in for a queue, and still orders nothing.
    template <typename T>
    FOOTHILL_INLINE LocalTensor<T> AllocTensor() const {
        return Get<T>();
    }
    template <typename T>
    FOOTHILL_INLINE LocalTensor<T> DeQue() const {
        return Get<T>();
    }
    template <typename T>
    void EnQue(const LocalTensor<T>& /*tensor*/) const {}
    template <typename T>
    void FreeTensor(const LocalTensor<T>& /*tensor*/) const {}

    FOOTHILL_INLINE void InitStartBufHandle(TBufHandle /*startBufhandle*/, uint8_t /*num*/, uint32_t /*len*/) const {
        foothill::kernel::RequireUbPosition(pos);
    }
    template <typename Pool>
    FOOTHILL_INLINE void InitBufHandle(Pool* /*bufPool*/, uint32_t /*index*/, TBufHandle /*bufhandle*/,
                                       uint32_t curPoolAddr, uint32_t len) {
        buffer_ = {foothill::kernel::PlaceBuffer(curPoolAddr, len), len, pos};
    }

private:
    friend class TPipe;

    foothill::kernel::LocalBuffer buffer_;
};

}  // namespace AscendC
