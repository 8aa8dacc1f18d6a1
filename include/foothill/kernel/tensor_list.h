// A dynamic parameter: a list of tensors, described in global memory. Its first word is the offset in bytes of their
// addresses, which come last. Between lie each tensor's rank and index, in one word, and its lengths.
#pragma once

#include "foothill/kernel/tensor.h"

namespace AscendC {

template <typename T>
class TensorDesc {
public:
    /// Where GetDesc is to put the lengths.
    void SetShapeAddr(uint64_t* shapePtr) { shape_ = shapePtr; }
    uint64_t GetDim() const { return rank_; }
    uint64_t GetIndex() const { return index_; }
    FOOTHILL_INLINE uint64_t GetShape(uint32_t offset) const {
        if (offset >= rank_) {
            foothillTrap("TensorDesc::GetShape is given an axis that the tensor does not have");
        }
        return shape_[offset];
    }
    T* GetDataPtr() const { return data_; }
    GlobalTensor<T> GetDataObj() const {
        uint64_t size = 1;
        for (uint32_t axis = 0; axis < rank_; ++axis) {
            size *= shape_[axis];
        }
        GlobalTensor<T> tensor;
        tensor.SetGlobalBuffer(data_, size);
        return tensor;
    }

private:
    friend class ListTensorDesc;

    uint32_t rank_ = 0;
    uint32_t index_ = 0;
    uint64_t* shape_ = nullptr;
    T* data_ = nullptr;
};

class ListTensorDesc {
    static constexpr uint32_t UNCHECKED = 0xFFFFFFFF;

public:
    ListTensorDesc() = default;
    // NOLINTNEXTLINE(google-explicit-constructor)
    FOOTHILL_INLINE ListTensorDesc(void* data, uint32_t length = UNCHECKED, uint32_t shapeSize = UNCHECKED) {
        Init(data, length, shapeSize);
    }

    FOOTHILL_INLINE void Init(void* data, uint32_t length = UNCHECKED, uint32_t shapeSize = UNCHECKED) {
        words_.SetGlobalBuffer(static_cast<uint64_t*>(data));
        addresses_ = words_.GetValue(0) / sizeof(uint64_t);
        size_ = 0;
        for (uint64_t at = 1; at < addresses_; at = After(at)) {
            ++size_;
        }
        if ((shapeSize != UNCHECKED && shapeSize != size_) ||
            (length != UNCHECKED && length < (addresses_ + size_) * sizeof(uint64_t))) {
            foothillTrap("ListTensorDesc is given a length or a shapeSize that does not match the list");
        }
    }

    uint32_t GetSize() const { return size_; }

    template <typename T>
    FOOTHILL_INLINE T* GetDataPtr(uint32_t index) const {
        if (index >= size_) {
            foothillTrap("ListTensorDesc is given an index past the end of its list");
        }
        return reinterpret_cast<T*>(words_.GetValue(addresses_ + index));
    }

    template <typename T>
    FOOTHILL_INLINE void GetDesc(TensorDesc<T>& desc, uint32_t index) const {
        desc.data_ = GetDataPtr<T>(index);
        if (desc.shape_ == nullptr) {
            foothillTrap("GetDesc is given a TensorDesc without SetShapeAddr");
        }
        uint64_t at = 1;
        for (uint32_t skipped = 0; skipped < index; ++skipped) {
            at = After(at);
        }
        const uint64_t head = words_.GetValue(at);
        desc.rank_ = static_cast<uint32_t>(head);
        desc.index_ = static_cast<uint32_t>(head >> 32);
        for (uint32_t axis = 0; axis < desc.rank_; ++axis) {
            desc.shape_[axis] = words_.GetValue(at + 1 + axis);
        }
    }

private:
    /// A scalar has one unused word for its lengths.
    FOOTHILL_INLINE uint64_t After(uint64_t description) const {
        const auto rank = static_cast<uint32_t>(words_.GetValue(description));
        return description + 1 + (rank == 0 ? 1 : rank);
    }

    GlobalTensor<uint64_t> words_;
    uint64_t addresses_ = 0;
    uint32_t size_ = 0;
};

}  // namespace AscendC
