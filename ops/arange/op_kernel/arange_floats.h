// Tiles of float, half and bfloat16.
#pragma once

#include "arange_indices.h"

namespace NsArange {

/// A tile is a table of j·step plus the tile's first element. The step, the product, that element and the sum each
/// round once, which comes to at most 3·2^-24·(|start| + |value|).
template <typename T>
class Sequence {
public:
    /// No tile has more than `longest` elements.
    __aicore__ inline Sequence(AscendC::TPipe& pipe, const ArangeTilingData& tiling, int32_t longest)
        : plan_(tiling.floats), table_(NewTile<float>(pipe)) {
        if constexpr (!std::is_same_v<T, float>) {
            floats_ = NewTile<float>(pipe, TILES_PER_COPY<T>);
        }
        WriteFloatIndices(table_, longest);
        AscendC::Muls(table_, table_, plan_.step, longest);
        PipeBarrier<PIPE_V>();
    }

    /// `count` elements from the start of `tile`, which may reach into later ones.
    __aicore__ inline void Fill(const LocalTensor<T>& out, uint64_t tile, int32_t count) {
        if constexpr (std::is_same_v<T, float>) {
            FillFloats(out, tile, count);
        } else {
            FillFloats(floats_, tile, count);
            AscendC::Cast(out, floats_, AscendC::RoundMode::CAST_RINT, count);
            PipeBarrier<PIPE_V>();
        }
    }

private:
    __aicore__ static inline void WriteFloatIndices(const LocalTensor<float>& out, int32_t count) {
        const LocalTensor<int32_t> indices = out.ReinterpretCast<int32_t>();
        WriteIndices(indices, count);
        AscendC::Cast(out, indices, AscendC::RoundMode::CAST_RINT, count);
        PipeBarrier<PIPE_V>();
    }

    /// The table would cancel the tile's first element here, so this counts from the element that is nearest to zero.
    __aicore__ inline void FillNearZero(const LocalTensor<float>& out, int32_t pastZero, int32_t count,
                                        bool isFirst) const {
        WriteFloatIndices(out, count);
        AscendC::Adds(out, out, static_cast<float>(pastZero), count);
        PipeBarrier<PIPE_V>();
        AscendC::Muls(out, out, plan_.step, count);
        PipeBarrier<PIPE_V>();
        AscendC::Adds(out, out, plan_.nearestToZero, count);
        if (isFirst) {
            PipeBarrier<PIPE_V>();
            AscendC::Duplicate(out, plan_.start, 1);
        }
    }

    __aicore__ inline void FillFloats(const LocalTensor<float>& out, uint64_t tile, int32_t count) {
        for (int32_t done = 0; done < count; done += TILE<T>, ++tile) {
            const int32_t length = Least(count - done, TILE<T>);
            const int64_t pastZero = static_cast<int64_t>(tile) * TILE<T> - plan_.zeroIndex;
            if (plan_.zeroIndex != 0 && -2 * TILE<T> < pastZero && pastZero < TILE<T>) {
                FillNearZero(out[done], static_cast<int32_t>(pastZero), length, tile == 0);
                continue;
            }
            const int64_t units = plan_.startUnits + static_cast<int64_t>(tile) * plan_.tileUnits;
            const float first = tile == 0 ? plan_.start : static_cast<float>(units) * plan_.unit;
            AscendC::Adds(out[done], table_, first, length);
        }
        PipeBarrier<PIPE_V>();
        if (plan_.scale != 1.0F) {
            AscendC::Muls(out, out, plan_.scale, count);
            PipeBarrier<PIPE_V>();
        }
    }

    ArangeFloatPlan plan_;
    LocalTensor<float> table_;
    LocalTensor<float> floats_;
};

}  // namespace NsArange
