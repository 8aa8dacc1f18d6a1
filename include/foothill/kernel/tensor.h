// Typed views of the unified buffer and of global memory.
#pragma once

#include "foothill/isa/print.h"
#include "foothill/kernel/element.h"
#include "foothill/kernel/shape_info.h"

namespace AscendC {

enum class TPosition : uint8_t {
    GM,
    A1,
    A2,
    B1,
    B2,
    C1,
    C2,
    CO1,
    CO2,
    VECIN,
    VECOUT,
    VECCALC,
    LCM = VECCALC,
    SPM,
    SHM = SPM,
    TSCM,
    MAX,
};
using QuePosition = TPosition;

enum class CacheMode : uint8_t { CACHE_MODE_DISABLE, CACHE_MODE_NORMAL, CACHE_MODE_PERSISTENT = 4 };
enum CacheRwMode : uint8_t { READ = 1, WRITE, RW };

using TTagType = int32_t;

/// On the chip this spares a tensor its ShapeInfo, which here takes no room anyway.
template <typename T>
using TensorTrait = T;
template <typename T>
using PrimT = T;

}  // namespace AscendC

namespace foothill::kernel {

constexpr bool IsInUb(AscendC::TPosition position) {
    return position >= AscendC::TPosition::VECIN && position <= AscendC::TPosition::VECCALC;
}

FOOTHILL_INLINE void RequireUbPosition(AscendC::TPosition position) {
    if (!IsInUb(position)) {
        foothillUnsupported("buffers outside UB, such as the Cube unit's A1, B1 and CO1");
    }
}

template <typename T>
constexpr void RequireCpuDebug() {
#if !defined(ASCENDC_CPU_DEBUG) && !defined(__CCE_KT_TEST__)
    static_assert(sizeof(T) == 0, "a tensor has Print and ToFile only with ASCENDC_CPU_DEBUG; use DumpTensor");
#endif
}

constexpr uint32_t MAX_UB_BYTES = 256 * 1024;

/// The place that a kernel means by a number: an offset, as on the chip, or what GetPhyAddr gave. On the chip that fits
/// 32 bits, so kernels may drop the rest.
FOOTHILL_INLINE uint8_t* UbAddress(uint64_t number) {
    const auto offset = static_cast<uint32_t>(number - reinterpret_cast<uintptr_t>(foothillCore->ub));
    return Advance(foothillCore->ub, offset < MAX_UB_BYTES ? offset : static_cast<uint32_t>(number));
}

/// The buffer behind a local tensor, whatever its type.
struct LocalBuffer {
    uint8_t* address = nullptr;
    uint32_t bytes = 0;
    AscendC::TPosition position = AscendC::TPosition::MAX;
    uint8_t slot = 0;  ///< Which of its queue's buffers it is.
    uint16_t shapeNote = 0;
};

template <typename Operation, typename T>
struct Expression;

/// What `tensor(index)` gives: reading and writing it are GetValue and SetValue.
template <typename Tensor, typename T>
class ElementReference {
    struct Nothing {};

public:
    FOOTHILL_INLINE ElementReference(const Tensor& tensor, uint64_t index) : tensor_(tensor), index_(index) {}
    ElementReference(const ElementReference&) = default;
    ~ElementReference() = default;

    // NOLINTBEGIN(google-explicit-constructor,misc-unconventional-assign-operator,bugprone-unhandled-self-assignment)
    FOOTHILL_INLINE operator T() const { return Get(); }
    /// A built-in 16-bit float would convert onwards by itself.
    FOOTHILL_INLINE operator std::conditional_t<IS_ONE_OF<T, half, bfloat16_t>, float, Nothing>() const {
        return Get();
    }
    FOOTHILL_INLINE const ElementReference& operator=(T value) const { return Set(value); }
    FOOTHILL_INLINE const ElementReference& operator=(const ElementReference& other) const { return Set(other.Get()); }
    // NOLINTEND(google-explicit-constructor,misc-unconventional-assign-operator,bugprone-unhandled-self-assignment)
    FOOTHILL_INLINE const ElementReference& operator+=(T value) const { return Set(Get() + value); }
    FOOTHILL_INLINE const ElementReference& operator-=(T value) const { return Set(Get() - value); }
    FOOTHILL_INLINE const ElementReference& operator*=(T value) const { return Set(Get() * value); }
    FOOTHILL_INLINE const ElementReference& operator/=(T value) const { return Set(Get() / value); }

private:
    FOOTHILL_INLINE T Get() const { return tensor_.GetValue(index_); }
    FOOTHILL_INLINE const ElementReference& Set(T value) const {
        tensor_.SetValue(index_, value);
        return *this;
    }

    Tensor tensor_;
    uint64_t index_;
};

template <typename T>
FOOTHILL_INLINE T ReadElement(const uint8_t* address, uint64_t index) {
    T value{};
    __builtin_memcpy(&value, address, sizeof(T));
    if constexpr (BITS_OF<T> == 4) {
        value.storage = value.storage >> (index % 2 * 4) & 0xF;
    }
    return value;
}

template <typename T>
FOOTHILL_INLINE void WriteElement(uint8_t* address, uint64_t index, T value) {
    if constexpr (BITS_OF<T> == 4) {
        const uint64_t shift = index % 2 * 4;
        value.storage = static_cast<uint8_t>((*address & 0xF0 >> shift) | (value.storage & 0xF) << shift);
    }
    __builtin_memcpy(address, &value, sizeof(T));
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T>
class LocalTensor {
public:
    using PrimType = T;

    LocalTensor() = default;
    /// A tensor of `size` elements at a byte offset of the kernel's own choosing.
    FOOTHILL_INLINE LocalTensor(TPosition position, uint32_t offset, uint32_t size)
        : buffer_{foothill::kernel::Advance(foothillCore->ub, offset), Bytes(size), position} {
        foothill::kernel::RequireUbPosition(position);
    }
    explicit LocalTensor(const foothill::kernel::LocalBuffer& buffer) : buffer_(buffer) {}

    /// `dst = a + b` and its kind.
    // NOLINTBEGIN(misc-unconventional-assign-operator): it writes the elements, and the view stays as it is.
    template <typename Operation, typename U>
    FOOTHILL_INLINE void operator=(const foothill::kernel::Expression<Operation, U>& expression) const {
        expression.StoreIn(*this);
    }
    // NOLINTEND(misc-unconventional-assign-operator)

    FOOTHILL_INLINE T GetValue(uint32_t index) const {
        return foothill::kernel::ReadElement<T>(Element(index, false), index);
    }
    template <typename U>
    FOOTHILL_INLINE void SetValue(uint32_t index, U value) const {
        foothill::kernel::WriteElement(Element(index, true), index, static_cast<T>(value));
    }
    FOOTHILL_INLINE foothill::kernel::ElementReference<LocalTensor, T> operator()(uint32_t index) const {
        return {*this, index};
    }

    FOOTHILL_INLINE LocalTensor operator[](uint32_t offset) const {
        const uint64_t skipped = foothill::kernel::BytesOf<T>(offset);
        if (__builtin_expect(skipped >= buffer_.bytes, 0) && foothillCore != nullptr && foothillCore->observed) {
            using foothill::isa::Pipe;
            foothillBufferStep(
                {foothill::isa::BufferOp::OUTRUN, Pipe::S, Pipe::S, static_cast<uint32_t>(skipped), buffer_.address});
        }
        LocalTensor rest = *this;
        rest.buffer_.address = foothill::kernel::Advance(buffer_.address, skipped);
        rest.buffer_.bytes = skipped < buffer_.bytes ? static_cast<uint32_t>(buffer_.bytes - skipped) : 0;
        return rest;
    }
    template <typename U>
    FOOTHILL_INLINE LocalTensor<U> ReinterpretCast() const {
        return LocalTensor<U>(buffer_);
    }

    uint32_t GetSize() const { return buffer_.bytes * 8 / foothill::kernel::BITS_OF<T>; }
    void SetSize(uint32_t size) { buffer_.bytes = Bytes(size); }
    uint32_t GetLength() const { return buffer_.bytes; }
    void SetBufferLen(uint32_t bytes) { buffer_.bytes = bytes; }
    int32_t GetPosition() const { return static_cast<int32_t>(buffer_.position); }
    uint64_t GetPhyAddr(uint32_t offset = 0) const { return reinterpret_cast<uintptr_t>((*this)[offset].Address()); }

    template <typename U>
    void SetAddrWithOffset(const LocalTensor<U>& src, uint32_t offset) {
        buffer_ = src[offset].Buffer();
    }

    FOOTHILL_INLINE void SetShapeInfo(const ShapeInfo& shapeInfo) {
        buffer_.shapeNote = foothillKeepNote(&shapeInfo, sizeof(shapeInfo));
    }
    FOOTHILL_INLINE ShapeInfo GetShapeInfo() const { return foothill::kernel::RecallShape(buffer_.shapeNote); }
    FOOTHILL_INLINE void SetUserTag(TTagType tag) const { *foothillTagOf(buffer_.address) = tag; }
    FOOTHILL_INLINE TTagType GetUserTag() const { return *foothillTagOf(buffer_.address); }

    FOOTHILL_INLINE void Print() const { Print(GetSize()); }
    FOOTHILL_INLINE void Print(uint32_t len) const {
        foothill::kernel::RequireCpuDebug<T>();
        foothillPrintBlocks(
            {foothill::isa::Space::UB, foothill::kernel::TypeOf<T>(), false, 0, Address(), len, 0, nullptr});
    }
    /// Takes a std::string or a C string.
    template <typename Name>
    FOOTHILL_INLINE int32_t ToFile(const Name& fileName) const {
        foothill::kernel::RequireCpuDebug<T>();
        return foothillSaveUb(Address(), buffer_.bytes, &fileName[0]);
    }

    const foothill::kernel::LocalBuffer& Buffer() const { return buffer_; }
    uint8_t* Address() const { return buffer_.address; }

private:
    static uint32_t Bytes(uint32_t size) { return static_cast<uint32_t>(foothill::kernel::BytesOf<T>(size)); }

    FOOTHILL_INLINE uint8_t* Element(uint32_t index, bool write) const {
        uint8_t* element = foothill::kernel::Advance(buffer_.address, foothill::kernel::BytesOf<T>(index));
        const uint64_t offset = reinterpret_cast<uintptr_t>(element) - reinterpret_cast<uintptr_t>(foothillCore->ub);
        const uint64_t limit = foothillCore->inlineUbBytes;
        if (__builtin_expect(offset >= limit || offset + sizeof(T) > limit, 0)) {
            foothillScalarAccess({foothill::isa::Space::UB, write, sizeof(T), element, buffer_.address});
        }
        return element;
    }

    foothill::kernel::LocalBuffer buffer_;
};

template <typename T>
class GlobalTensor {
public:
    using PrimType = T;

    void SetGlobalBuffer(T* buffer, uint64_t size = 0) {
        address_ = foothill::kernel::Advance(buffer, 0);
        size_ = size;
    }

    FOOTHILL_INLINE T GetValue(uint64_t index) const {
        const bool mayBePolling = --foothillCore->pollBudget <= 0;
        return foothill::kernel::ReadElement<T>(Element(index, false, mayBePolling), index);
    }
    FOOTHILL_INLINE void SetValue(uint64_t index, T value) const {
        foothill::kernel::WriteElement(Element(index, true, false), index, value);
    }
    FOOTHILL_INLINE foothill::kernel::ElementReference<GlobalTensor, T> operator()(uint64_t index) const {
        return {*this, index};
    }

    FOOTHILL_INLINE GlobalTensor operator[](uint64_t offset) const {
        GlobalTensor rest = *this;
        rest.address_ = foothill::kernel::Advance(address_, foothill::kernel::BytesOf<T>(offset));
        rest.size_ = offset < size_ ? size_ - offset : 0;
        return rest;
    }

    template <typename U>
    FOOTHILL_INLINE GlobalTensor<U> ReinterpretCast() const {
        static_assert(foothill::kernel::IS_3510 || sizeof(U) == 0, "only dav-3510 has GlobalTensor::ReinterpretCast");
        GlobalTensor<U> view;
        view.SetGlobalBuffer(reinterpret_cast<U*>(address_),
                             size_ * foothill::kernel::BITS_OF<T> / foothill::kernel::BITS_OF<U>);
        return view;
    }

    FOOTHILL_INLINE void SetShapeInfo(const ShapeInfo& shapeInfo) {
        shapeNote_ = foothillKeepNote(&shapeInfo, sizeof(shapeInfo));
    }
    FOOTHILL_INLINE ShapeInfo GetShapeInfo() const { return foothill::kernel::RecallShape(shapeNote_); }

    /// Only a hint: it changes no result.
    template <CacheRwMode rwMode = CacheRwMode::RW>
    FOOTHILL_INLINE void SetL2CacheHint(CacheMode mode) {
        using foothill::isa::TimingOp;
        if (foothillCore->observed) {
            foothillTimingStep({mode == CacheMode::CACHE_MODE_DISABLE ? TimingOp::BYPASS_L2 : TimingOp::USE_L2,
                                rwMode != CacheRwMode::WRITE, rwMode != CacheRwMode::READ, address_});
        }
    }

    uint64_t GetSize() const { return size_; }
    const T* GetPhyAddr() const { return GetPhyAddr(0); }
    T* GetPhyAddr(uint64_t offset) const { return reinterpret_cast<T*>((*this)[offset].Address()); }

    uint8_t* Address() const { return address_; }

private:
    FOOTHILL_INLINE uint8_t* Element(uint64_t index, bool write, bool tellDevice) const {
        uint8_t* element = foothill::kernel::Advance(address_, foothill::kernel::BytesOf<T>(index));
        const uint64_t offset = reinterpret_cast<uintptr_t>(element) - window_.start;
        if (__builtin_expect(tellDevice || offset >= window_.bytes || offset + sizeof(T) > window_.bytes, 0)) {
            window_ = foothillScalarAccess({foothill::isa::Space::GM, write, sizeof(T), element});
        }
        return element;
    }

    uint8_t* address_ = nullptr;
    uint64_t size_ = 0;
    uint16_t shapeNote_ = 0;
    mutable foothill::isa::Window window_{};  ///< Learnt at the first scalar access.
};

}  // namespace AscendC
