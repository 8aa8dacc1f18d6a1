// Copies that follow a shape: slices, the NZ format, and dav-3510's loops and axes.
#pragma once

#include "foothill/kernel/data_copy.h"

namespace AscendC {

/// Takes runs of `burstLen` blocks on the first axis, and of one element on the others, with `stride` between runs.
struct SliceInfo {
    constexpr SliceInfo() = default;
    constexpr SliceInfo(uint32_t first, uint32_t last, uint32_t gap, uint32_t run, uint32_t length = 0)
        : startIndex(first), endIndex(last), stride(gap), burstLen(run), shapeValue(length) {}

    uint32_t startIndex = 0;
    uint32_t endIndex = foothill::isa::BLOCK_BYTES - 1;
    uint32_t stride = 0;
    uint32_t burstLen = foothill::isa::BLOCK_BYTES;
    uint32_t shapeValue = 0;
};

struct Nd2NzParams {
    using Wide = std::conditional_t<foothill::kernel::IS_3510, uint32_t, uint16_t>;
    using Wider = std::conditional_t<foothill::kernel::IS_3510, uint64_t, uint16_t>;

    constexpr Nd2NzParams() = default;
    constexpr Nd2NzParams(uint16_t matrices, uint16_t rows, Wide columns, Wider srcMatrix, Wider srcRow,
                          uint16_t dstStrip, uint16_t dstRow, Wide dstMatrix)
        : ndNum(matrices),
          nValue(rows),
          dValue(columns),
          srcNdMatrixStride(srcMatrix),
          srcDValue(srcRow),
          dstNzC0Stride(dstStrip),
          dstNzNStride(dstRow),
          dstNzMatrixStride(dstMatrix) {}

    uint16_t ndNum = 0;
    uint16_t nValue = 0;
    Wide dValue = 0;
    Wider srcNdMatrixStride = 0;
    Wider srcDValue = 0;
    uint16_t dstNzC0Stride = 0;
    uint16_t dstNzNStride = 0;
    Wide dstNzMatrixStride = 0;
};

struct Nz2NdParamsFull {
    constexpr Nz2NdParamsFull() = default;
    constexpr Nz2NdParamsFull(uint16_t matrices, uint16_t rows, uint16_t columns, uint16_t srcMatrix, uint16_t srcStrip,
                              uint16_t dstRow, uint16_t dstMatrix)
        : ndNum(matrices),
          nValue(rows),
          dValue(columns),
          srcNdMatrixStride(srcMatrix),
          srcNStride(srcStrip),
          dstDStride(dstRow),
          dstNdMatrixStride(dstMatrix) {}

    uint16_t ndNum = 1;
    uint16_t nValue = 0;
    uint16_t dValue = 0;
    uint16_t srcNdMatrixStride = 1;
    uint16_t srcNStride = 0;
    uint16_t dstDStride = 0;
    uint16_t dstNdMatrixStride = 1;
};

}  // namespace AscendC

namespace foothill::kernel {

/// The runs of a slice, in order.
template <typename T>
class SliceRuns {
public:
    template <typename Tensor>
    FOOTHILL_INLINE SliceRuns(const Tensor& tensor, const AscendC::SliceInfo* axes, uint32_t rank)
        : axes_(axes), rank_(rank), shape_(tensor.GetShapeInfo()) {
        for (uint32_t axis = 0; axis < rank; ++axis) {
            if (axes[axis].burstLen == 0 || (axis > 0 && axes[axis].burstLen != 1) ||
                axes[axis].endIndex < axes[axis].startIndex) {
                foothillTrap(
                    "DataCopy takes slices that do not end before they start, whose burstLen is 1 after the first axis "
                    "and never 0");
            }
            count_ *= RunsOn(axis);
        }
    }

    [[nodiscard]] uint64_t Count() const { return count_; }

    [[nodiscard]] uint64_t ByteOffset(uint64_t run) const {
        uint64_t offset = 0;
        uint64_t step = sizeof(T);
        for (uint32_t axis = 0; axis < rank_; ++axis) {
            offset += (axes_[axis].startIndex + run % RunsOn(axis) * Pitch(axis)) * step;
            run /= RunsOn(axis);
            step *= axes_[axis].shapeValue != 0 ? axes_[axis].shapeValue : shape_.shape[axis];
        }
        return offset;
    }

private:
    [[nodiscard]] uint64_t Pitch(uint32_t axis) const {
        return axes_[axis].stride + (axis == 0 ? uint64_t{axes_[0].burstLen} * isa::BLOCK_BYTES / sizeof(T) : 1);
    }
    [[nodiscard]] uint64_t RunsOn(uint32_t axis) const {
        return (uint64_t{axes_[axis].endIndex} - axes_[axis].startIndex + 1 + axes_[axis].stride) / Pitch(axis);
    }

    const AscendC::SliceInfo* axes_;
    uint32_t rank_;
    AscendC::ShapeInfo shape_;
    uint64_t count_ = 1;
};

template <typename T, typename Dst, typename Src>
FOOTHILL_INLINE void CopySlice(isa::Route route, const Dst& dst, const Src& src, const AscendC::SliceInfo* dstAxes,
                               const AscendC::SliceInfo* srcAxes, uint32_t rank) {
    if (rank == 0 || rank > K_MAX_DIM) {
        foothillTrap("DataCopy takes slices of 1 to 8 dimensions");
    }
    const SliceRuns<T> to(dst, dstAxes, rank);
    const SliceRuns<T> from(src, srcAxes, rank);
    if (to.Count() != from.Count() || dstAxes[0].burstLen != srcAxes[0].burstLen) {
        foothillTrap("DataCopy takes two slices with the same burstLen and the same number of runs");
    }
    for (uint64_t run = 0; run < to.Count(); ++run) {
        foothillCopy(Transfer<T>(route, Advance(dst.Address(), to.ByteOffset(run)),
                                 Advance(src.Address(), from.ByteOffset(run)), 1,
                                 uint64_t{dstAxes[0].burstLen} * isa::BLOCK_BYTES));
    }
}

constexpr uint32_t SMALL_C0 = 4;

/// Fills each row with zeros to SMALL_C0 elements.
template <typename T>
FOOTHILL_INLINE void CopyNarrowRows(const AscendC::LocalTensor<T>& dst, const AscendC::GlobalTensor<T>& src,
                                    const AscendC::Nd2NzParams& nz) {
    if (nz.dstNzNStride != 1) {
        foothillUnsupported("enableSmallC0 with a dstNzNStride other than 1");
    }
    if (nz.ndNum != 0 && nz.nValue != 0 && nz.dValue != 0) {
        foothillStridedCopy({sizeof(T),
                             false,
                             dst.Address(),
                             src.Address(),
                             0,
                             {{1, 1, nz.dValue, 0, SMALL_C0 - nz.dValue},
                              {nz.srcDValue, SMALL_C0, nz.nValue},
                              {nz.srcNdMatrixStride, nz.dstNzMatrixStride, nz.ndNum}}});
    }
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T>
FOOTHILL_INLINE void DataCopy(const LocalTensor<T>& dst, const GlobalTensor<T>& src, const SliceInfo* dstSliceInfo,
                              const SliceInfo* srcSliceInfo, uint32_t dimValue = 1) {
    foothill::kernel::CopySlice<T>(foothill::isa::Route::GM_TO_UB, dst, src, dstSliceInfo, srcSliceInfo, dimValue);
}

template <typename T>
FOOTHILL_INLINE void DataCopy(const GlobalTensor<T>& dst, const LocalTensor<T>& src, const SliceInfo* dstSliceInfo,
                              const SliceInfo* srcSliceInfo, uint32_t dimValue = 1) {
    foothill::kernel::CopySlice<T>(foothill::isa::Route::UB_TO_GM, dst, src, dstSliceInfo, srcSliceInfo, dimValue);
}

/// Cuts each row into blocks, the last filled with zeros.
template <typename T, bool enableSmallC0 = false>
FOOTHILL_INLINE void DataCopy(const LocalTensor<T>& dst, const GlobalTensor<T>& src, const Nd2NzParams& intriParams) {
    using namespace foothill::kernel;
    static_assert(IS_3510 || !enableSmallC0, "only dav-3510 has enableSmallC0");
    static_assert(sizeof(T) <= 4, "DataCopy with Nd2NzParams takes no 64-bit type");
    constexpr uint32_t WIDTH = foothill::isa::BLOCK_BYTES / sizeof(T);
    const Nd2NzParams& nz = intriParams;
    if (nz.dstNzC0Stride == 0 || nz.dstNzNStride == 0 || nz.srcDValue == 0) {
        foothillTrap("DataCopy takes a srcDValue, a dstNzC0Stride and a dstNzNStride from 1");
    }
    if (enableSmallC0 && nz.dValue <= SMALL_C0) {
        CopyNarrowRows(dst, src, nz);
        return;
    }
    const auto whole = static_cast<uint16_t>(nz.dValue / WIDTH);
    const uint32_t rest = nz.dValue % WIDTH;
    for (uint32_t index = 0; index < uint32_t{nz.ndNum} * nz.nValue; ++index) {
        const uint32_t matrix = index / nz.nValue;
        const uint32_t row = index % nz.nValue;
        const LocalTensor<T> to = dst[matrix * nz.dstNzMatrixStride + row * nz.dstNzNStride * WIDTH];
        const GlobalTensor<T> from = src[uint64_t{matrix} * nz.srcNdMatrixStride + uint64_t{row} * nz.srcDValue];
        DataCopy(to, from, DataCopyParams{whole, 1, 0, static_cast<uint16_t>(nz.dstNzC0Stride - 1)});
        if (rest != 0) {
            DataCopyPad(to[whole * nz.dstNzC0Stride * WIDTH], from[whole * WIDTH],
                        DataCopyParams{1, static_cast<uint16_t>(rest * sizeof(T)), 0, 0},
                        DataCopyPadParams{true, 0, static_cast<uint8_t>(WIDTH - rest), 0});
        }
    }
}

/// Joins strips that are 16 elements wide into rows.
template <typename T>
FOOTHILL_INLINE void DataCopy(const GlobalTensor<T>& dst, const LocalTensor<T>& src,
                              const Nz2NdParamsFull& intriParams) {
    using namespace foothill::kernel;
    static_assert(sizeof(T) > 1, "Foothill does not support Nz2NdParamsFull for 8-bit types, which only dav-3510 has");
    constexpr uint32_t WIDTH = 16;
    const Nz2NdParamsFull& nz = intriParams;
    if (nz.dValue % WIDTH != 0 || nz.dstDStride < WIDTH) {
        foothillTrap("DataCopy takes a dValue that is a multiple of 16, and a dstDStride of 16 or more");
    }
    constexpr uint32_t MAX_ROWS = 4095;
    for (uint32_t matrix = 0; matrix < nz.ndNum; ++matrix) {
        for (uint32_t strip = 0; strip < nz.dValue / WIDTH; ++strip) {
            const LocalTensor<T> from = src[(matrix * nz.srcNdMatrixStride * WIDTH + strip * nz.srcNStride) * WIDTH];
            const GlobalTensor<T> to = dst[uint64_t{matrix} * nz.dstNdMatrixStride + strip * WIDTH];
            for (uint32_t row = 0; row < nz.nValue; row += MAX_ROWS) {
                const auto rows = static_cast<uint16_t>(nz.nValue - row < MAX_ROWS ? nz.nValue - row : MAX_ROWS);
                DataCopyPad(to[uint64_t{row} * nz.dstDStride], from[row * WIDTH],
                            DataCopyExtParams(rows, WIDTH * sizeof(T), 0, (nz.dstDStride - WIDTH) * sizeof(T), 0));
            }
        }
    }
}

#if __NPU_ARCH__ == 3510
enum class DataCopyMVType : uint8_t { UB_TO_OUT, OUT_TO_UB };

/// Loop 1 is the inner one. Strides are in bytes, from start to start.
struct LoopModeParams {
    constexpr LoopModeParams() = default;
    constexpr LoopModeParams(uint32_t inner, uint32_t outer, uint64_t innerSrc, uint64_t innerDst, uint64_t outerSrc,
                             uint64_t outerDst)
        : loop1Size(inner),
          loop2Size(outer),
          loop1SrcStride(innerSrc),
          loop1DstStride(innerDst),
          loop2SrcStride(outerSrc),
          loop2DstStride(outerDst) {}

    uint32_t loop1Size = 0;
    uint32_t loop2Size = 0;
    uint64_t loop1SrcStride = 0;
    uint64_t loop1DstStride = 0;
    uint64_t loop2SrcStride = 0;
    uint64_t loop2DstStride = 0;
};

inline void SetLoopModePara(const LoopModeParams& loopParams, DataCopyMVType type) {
    foothillCore->copyNests[type == DataCopyMVType::OUT_TO_UB ? 0 : 1] = {
        true,
        {loopParams.loop1Size, loopParams.loop2Size},
        {loopParams.loop1SrcStride, loopParams.loop2SrcStride},
        {loopParams.loop1DstStride, loopParams.loop2DstStride}};
}

inline void ResetLoopModePara(DataCopyMVType type) {
    foothillCore->copyNests[type == DataCopyMVType::OUT_TO_UB ? 0 : 1] = {};
}

struct NdDmaConfig {
    static constexpr uint16_t unsetPad = 0xFFFF;

    bool isNearestValueMode = false;
    uint16_t loopLpSize = unsetPad;  ///< If set, these stand for the paddings of every axis.
    uint16_t loopRpSize = unsetPad;
    bool ascOptimize = false;
};
using MultiCopyConfig = NdDmaConfig;
inline constexpr NdDmaConfig kDefaultNdDmaConfig;
inline constexpr NdDmaConfig kDefaultMultiCopyConfig;

/// All in elements, the fastest axis first.
template <uint8_t dim>
struct NdDmaLoopInfo {
    static_assert(dim >= 1 && dim <= foothill::isa::MAX_COPY_AXES, "NdDmaLoopInfo takes 1 to 5 dimensions");

    uint64_t loopSrcStride[dim] = {};
    uint32_t loopDstStride[dim] = {};
    uint32_t loopSize[dim] = {};
    uint8_t loopLpSize[dim] = {};
    uint8_t loopRpSize[dim] = {};
};
template <uint8_t dim>
using MultiCopyLoopInfo = NdDmaLoopInfo<dim>;

template <typename T, uint8_t dim>
struct NdDmaParams {
    NdDmaLoopInfo<dim> loopInfo;
    T constantValue;
};
template <typename T, uint8_t dim>
using MultiCopyParams = NdDmaParams<T, dim>;
// The last parameter keeps `DataCopy<T, false>` from meaning no dimensions.
template <typename T, uint8_t dim, const NdDmaConfig& config = kDefaultNdDmaConfig, char (*)[dim] = nullptr>
FOOTHILL_INLINE void DataCopy(const LocalTensor<T>& dst, const GlobalTensor<T>& src,
                              const NdDmaParams<T, dim>& params) {
    static_assert(sizeof(T) < 8 || !config.isNearestValueMode, "isNearestValueMode takes no 64-bit type");
    foothill::isa::StridedCopyInstruction copy{sizeof(T),
                                               config.isNearestValueMode,
                                               dst.Address(),
                                               src.Address(),
                                               foothill::kernel::BitsOfValue(params.constantValue),
                                               {}};
    const NdDmaLoopInfo<dim>& info = params.loopInfo;
    for (uint32_t axis = 0; axis < dim; ++axis) {
        copy.axes[axis] = {
            info.loopSrcStride[axis], info.loopDstStride[axis], info.loopSize[axis],
            config.loopLpSize != NdDmaConfig::unsetPad ? uint32_t{config.loopLpSize} : info.loopLpSize[axis],
            config.loopRpSize != NdDmaConfig::unsetPad ? uint32_t{config.loopRpSize} : info.loopRpSize[axis]};
    }
    foothillStridedCopy(copy);
}

/// The device has no cache for these copies.
inline void NdDmaDci() {}
#endif

}  // namespace AscendC
