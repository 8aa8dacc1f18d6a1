// Repeats a tensor along its axes of length 1.
#pragma once

#include "foothill/high_level/steps.h"
#include "foothill/kernel/data_copy.h"
#include "foothill/kernel/fill.h"

namespace foothill::kernel {

/// Two shapes, seen as rows along their last axis.
class BroadcastShapes {
public:
    static constexpr uint32_t MAX_RANK = 9;

    FOOTHILL_INLINE BroadcastShapes(uint32_t rank, const uint32_t* dst, const uint32_t* src) : rank_(rank) {
        if (rank == 0 || rank > MAX_RANK) {
            foothillTrap("Broadcast takes 1 to 9 dimensions");
        }
        for (uint32_t axis = 0; axis < rank; ++axis) {
            if (src[axis] != dst[axis] && src[axis] != 1) {
                foothillTrap("Broadcast takes a srcShape whose every length is 1 or that of dstShape");
            }
            dst_[axis] = dst[axis];
            src_[axis] = src[axis];
        }
    }

    uint32_t DstSize() const { return Size(dst_); }
    uint32_t SrcSize() const { return Size(src_); }
    uint32_t RowLength() const { return dst_[rank_ - 1]; }
    bool RowsAreUniform() const { return src_[rank_ - 1] == 1; }

    /// Where the source of a row starts.
    uint32_t SourceOf(uint32_t row) const {
        uint32_t start = 0;
        uint32_t stride = src_[rank_ - 1];
        for (uint32_t axis = rank_ - 1; axis-- > 0;) {
            start += row % dst_[axis] % src_[axis] * stride;
            row /= dst_[axis];
            stride *= src_[axis];
        }
        return start;
    }

private:
    /// Saturates, at a size that no buffer has.
    uint32_t Size(const uint32_t* shape) const {
        uint64_t size = 1;
        for (uint32_t axis = 0; axis < rank_; ++axis) {
            size = size * shape[axis] < UINT32_MAX ? size * shape[axis] : UINT32_MAX;
        }
        return static_cast<uint32_t>(size);
    }

    uint32_t rank_ = 0;
    uint32_t dst_[MAX_RANK] = {};
    uint32_t src_[MAX_RANK] = {};
};

/// A fill starts on a block, and so runs over the end of the row before. That row is therefore filled later.
template <typename T>
FOOTHILL_INLINE void FillRows(const AscendC::LocalTensor<T>& dst, const AscendC::LocalTensor<T>& src,
                              const BroadcastShapes& shapes) {
    const uint32_t length = shapes.RowLength();
    for (uint32_t row = shapes.DstSize() / length; row-- > 0;) {
        const uint32_t lead = row * length % BLOCK_ELEMENTS<T>;
        AscendC::Duplicate(dst[row * length - lead], src.GetValue(shapes.SourceOf(row)),
                           static_cast<int32_t>(lead + length));
        if (lead != 0) {
            VectorBarrier();
        }
    }
}

template <typename T>
FOOTHILL_INLINE void MoveRowsByScalars(const AscendC::LocalTensor<T>& dst, const AscendC::LocalTensor<T>& src,
                                       const BroadcastShapes& shapes) {
    const uint32_t length = shapes.RowLength();
    const uint32_t step = shapes.RowsAreUniform() ? 0 : 1;
    for (uint32_t row = shapes.DstSize() / length; row-- > 0;) {
        const uint32_t source = shapes.SourceOf(row);
        for (uint32_t column = 0; column < length; ++column) {
            dst.SetValue(row * length + column, src.GetValue(source + column * step));
        }
    }
}

template <typename T>
FOOTHILL_INLINE void BroadcastRows(const AscendC::LocalTensor<T>& dstTensor, const AscendC::LocalTensor<T>& srcTensor,
                                   const BroadcastShapes& shapes) {
    if (shapes.DstSize() == 0) {
        return;
    }
    foothillRequireMemory(isa::Space::UB, dstTensor.Address(), BytesOf<T>(shapes.DstSize()), "Broadcast", "dst");
    foothillRequireMemory(isa::Space::UB, srcTensor.Address(), BytesOf<T>(shapes.SrcSize()), "Broadcast", "src");
    using Word = WordOf<T>;
    const auto dst = dstTensor.template ReinterpretCast<Word>();
    const auto src = srcTensor.template ReinterpretCast<Word>();
    const uint32_t length = shapes.RowLength();
    if (!shapes.RowsAreUniform() && length % BLOCK_ELEMENTS<T> == 0) {
        for (uint32_t row = shapes.DstSize() / length; row-- > 0;) {
            AscendC::DataCopy(dst[row * length], src[shapes.SourceOf(row)], length);
        }
        return;
    }
    HandOver<AscendC::HardEvent::V_S>();
    if constexpr (sizeof(T) == 2 || sizeof(T) == 4) {
        if (shapes.RowsAreUniform()) {
            FillRows(dst, src, shapes);
            HandOver<AscendC::HardEvent::S_V>();
            return;
        }
    }
    MoveRowsByScalars(dst, src, shapes);
    HandOver<AscendC::HardEvent::S_V>();
}

}  // namespace foothill::kernel

namespace AscendC {

template <typename T, int32_t dim, int32_t axis, bool isReuseSource = false>
FOOTHILL_INLINE void Broadcast(const LocalTensor<T>& dstLocal, const LocalTensor<T>& srcLocal, const uint32_t* dstShape,
                               const uint32_t* srcShape) {
    using namespace foothill::kernel;
    // The reference lists only the first four for dav-2201, but the vendor's own samples use the next three there.
    FOOTHILL_REQUIRE_TYPE("Broadcast", T, int8_t, uint8_t, half, float, bfloat16_t, int16_t,
                          int32_t FOOTHILL_AND_ON_3510(bool, uint16_t, uint32_t, int64_t, uint64_t, double));
    static_assert((dim == 1 || dim == 2) && (axis == 0 || axis == 1),
                  "Broadcast takes a dim of 1 or 2, and an axis of 0 or 1");
    const BroadcastShapes shapes(dim, dstShape, srcShape);
    if constexpr (dim == 2) {
        if (srcShape[1 - axis] != dstShape[1 - axis]) {
            foothillTrap("Broadcast takes shapes that differ only on its axis");
        }
        if (!IS_3510 && axis == 0 && srcShape[0] != dstShape[0] && srcShape[1] != 1 &&
            srcShape[1] % BLOCK_ELEMENTS<T> != 0) {
            foothillTrap("Broadcast along axis 0 takes rows that are a multiple of 32 bytes");
        }
    }
    BroadcastRows(dstLocal, srcLocal, shapes);
}

template <typename T, int32_t dim, int32_t axis, bool isReuseSource = false>
FOOTHILL_INLINE void Broadcast(const LocalTensor<T>& dstLocal, const LocalTensor<T>& srcLocal, const uint32_t* dstShape,
                               const uint32_t* srcShape, const LocalTensor<uint8_t>& /*sharedTmpBuffer*/) {
    Broadcast<T, dim, axis>(dstLocal, srcLocal, dstShape, srcShape);
}

/// The older spelling.
template <typename T, int32_t dim, int32_t axis, bool isReuseSource = false, typename... Scratch>
FOOTHILL_INLINE void BroadCast(const LocalTensor<T>& dstLocal, const LocalTensor<T>& srcLocal, const uint32_t* dstShape,
                               const uint32_t* srcShape, const Scratch&... sharedTmpBuffer) {
    Broadcast<T, dim, axis>(dstLocal, srcLocal, dstShape, srcShape, sharedTmpBuffer...);
}

#if __NPU_ARCH__ == 3510
struct BroadcastTiling {
    uint32_t rank = 0;
};

template <typename T, int constRank = -1, uint32_t* constDstShape = nullptr, uint32_t* constSrcShape = nullptr>
FOOTHILL_INLINE void GetBroadcastTilingInfo(uint32_t rank, const uint32_t* /*dstShape*/, const uint32_t* /*srcShape*/,
                                            bool srcInnerPad, BroadcastTiling& tiling) {
    if (srcInnerPad || (constRank > 0 && rank != static_cast<uint32_t>(constRank))) {
        foothillTrap("GetBroadcastTilingInfo takes a rank equal to constRank, and a srcInnerPad of false");
    }
    tiling.rank = rank;
}

template <typename T, int constRank = -1, uint32_t* constDstShape = nullptr, uint32_t* constSrcShape = nullptr,
          bool constSrcInnerPad = false>
FOOTHILL_INLINE void Broadcast(const LocalTensor<T>& dst, const LocalTensor<T>& src, const uint32_t* dstShape,
                               const uint32_t* srcShape, const BroadcastTiling* tiling) {
    foothill::kernel::BroadcastRows(dst, src, {tiling->rank, dstShape, srcShape});
}
#endif

}  // namespace AscendC
