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
        const LocalTensor<int32_t> indices = table_.ReinterpretCast<int32_t>();
        WriteIndices(indices, longest);
        AscendC::Cast(table_, indices, AscendC::RoundMode::CAST_RINT, longest);
        PipeBarrier<PIPE_V>();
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
    __aicore__ inline void FillFloats(const LocalTensor<float>& out, uint64_t tile, int32_t count) {
        for (int32_t done = 0; done < count; done += TILE<T>, ++tile) {
            const int64_t units = plan_.startUnits + static_cast<int64_t>(tile) * plan_.tileUnits;
            const float first = tile == 0 ? plan_.start : static_cast<float>(units) * plan_.unit;
            AscendC::Adds(out[done], table_, first, Least(count - done, TILE<T>));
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
