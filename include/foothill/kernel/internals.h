// Names from inside the vendor's headers. They are in no reference, but published operators use them.
#pragma once

#include "foothill/c_api/builtins.h"
#include "foothill/kernel/fill.h"
#include "foothill/kernel/system.h"
#include "foothill/kernel/transpose.h"

namespace foothill::kernel {

template <typename T>
FOOTHILL_INLINE AscendC::LocalTensor<T> LocalAt(const T* address) {
    return AscendC::LocalTensor<T>({UbAddress(reinterpret_cast<uintptr_t>(address)), 0, AscendC::TPosition::VECCALC});
}

template <typename T>
FOOTHILL_INLINE AscendC::GlobalTensor<T> GlobalAt(T* address) {
    AscendC::GlobalTensor<T> tensor;
    tensor.SetGlobalBuffer(address);
    return tensor;
}

}  // namespace foothill::kernel

namespace AscendC {

constexpr int32_t DEFAULT_BLOCK_SIZE = ONE_REPEAT_BYTE_SIZE;
constexpr uint32_t BRCB_BROADCAST_NUMBER = foothill::isa::REPEAT_BLOCKS;
constexpr uint32_t F32_INF = 0x7F800000;
constexpr uint32_t F32_NEG_INF = 0xFF800000;

/// Only the compiler is held back: no instruction results.
FOOTHILL_INLINE void Barrier() { __atomic_signal_fence(__ATOMIC_SEQ_CST); }

struct AscendCUtils {
    static constexpr int32_t GetBitSize(int32_t byteSize) { return byteSize * int32_t{ONE_BYTE_BIT_SIZE}; }
    static constexpr int32_t GetC0Size() { return DEFAULT_C0_SIZE; }
    static constexpr int32_t GetC0Count(int32_t dtypeSize) { return GetC0Size() / dtypeSize; }
    static constexpr int32_t GetDefaultBlockNum() { return DEFAULT_BLK_NUM; }

    template <typename T, bool isSetMask = true>
    static void SetMask(uint64_t maskHigh, uint64_t maskLow) {
        if constexpr (isSetMask) {
            SetVectorMask<T>(maskHigh, maskLow);
        }
    }
    template <typename T, bool isSetMask = true>
    static void SetMask(int32_t len) {
        foothill::kernel::Repeats<isSetMask>(len, 0);
    }
    template <typename T>
    static void SetMaskCount() {
        AscendC::SetMaskCount();
    }
    template <typename T>
    static void SetMaskNorm() {
        AscendC::SetMaskNorm();
    }
    static void ResetMask() { AscendC::ResetMask(); }

    /// 1 lets 16-bit floats overflow to infinity, and 0 saturates them.
    static void SetOverflow(uint64_t ctrlValue) { SetSaturationFlag<SaturationMode::FLOAT>(ctrlValue == 0); }
#if __NPU_ARCH__ == 2201
    FOOTHILL_INLINE static int64_t GetRsvdCnt() { return get_rsvd_cnt(); }
#endif
};

// Each is the call without "Impl", on pointers.
template <typename T, typename... Rest>
FOOTHILL_INLINE void DuplicateImpl(T* dst, std::common_type_t<T> scalarValue, Rest... rest) {
    Duplicate(foothill::kernel::LocalAt(dst), scalarValue, rest...);
}

template <typename T>
FOOTHILL_INLINE void DataCopyGM2UBImpl(T* dst, T* src, const DataCopyParams& params) {
    DataCopy(foothill::kernel::LocalAt(dst), foothill::kernel::GlobalAt(src), params);
}

template <typename T>
FOOTHILL_INLINE void DataCopyUB2GMImpl(T* dst, T* src, const DataCopyParams& params) {
    DataCopy(foothill::kernel::GlobalAt(dst), foothill::kernel::LocalAt(src), params);
}

template <typename T, typename Params = DataCopyExtParams, typename Padding = DataCopyPadExtParams<T>>
FOOTHILL_INLINE void DataCopyPadGm2UBImpl(T* dst, T* src, const Params& params, const Padding& padParams) {
    DataCopyPad(foothill::kernel::LocalAt(dst), foothill::kernel::GlobalAt(src), params, padParams);
}

template <typename T, typename Params = DataCopyExtParams>
FOOTHILL_INLINE void DataCopyPadUB2GMImpl(T* dst, T* src, const Params& params) {
    DataCopyPad(foothill::kernel::GlobalAt(dst), foothill::kernel::LocalAt(src), params);
}

template <typename T>
FOOTHILL_INLINE void TransDataTo5HDImpl(T* const* dstList, T* const* srcList, const TransDataTo5HDParams& params) {
    using foothill::kernel::LocalAt;
    foothill::kernel::IssueTranspose<T>(
        params, [&](uint32_t block) { return LocalAt(dstList[block]).Address(); },
        [&](uint32_t block) { return LocalAt(srcList[block]).Address(); });
}

template <typename T>
FOOTHILL_INLINE void TransDataTo5HDImpl(const uint64_t* dstList, const uint64_t* srcList,
                                        const TransDataTo5HDParams& params) {
    TransDataTo5HD<T>(dstList, srcList, params);
}

}  // namespace AscendC
