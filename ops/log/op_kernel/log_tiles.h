// Each core takes its share through the unified buffer a tile at a time, converting to float and back.
#pragma once

#include "kernel_operator.h"
#include "log_logarithm.h"
#include "log_tiling_data.h"

namespace NsLog {

/// x and y may be the same memory: a tile is read before it is written, and no other core touches it.
template <typename X, typename Y>
class Tiles {
public:
    __aicore__ inline Tiles(GM_ADDR x, GM_ADDR y, const LogTilingData& tiling, AscendC::TPipe& pipe)
        : elements_(tiling.elements), tile_(tiling.tileElements) {
        x_.SetGlobalBuffer(reinterpret_cast<__gm__ X*>(x), elements_);
        y_.SetGlobalBuffer(reinterpret_cast<__gm__ Y*>(y), elements_);
        pipe.InitBuffer(inQueue_, BUFFERS, tile_ * sizeof(X));
        pipe.InitBuffer(outQueue_, BUFFERS, tile_ * sizeof(Y));
        if constexpr (WIDENS || NARROWS) {
            floats_ = NewBuffer<float>(pipe, tile_);
        }
        if constexpr (sizeof(X) == 1) {
            halves_ = NewBuffer<half>(pipe, tile_);
        }
        // Rounding to 16 bits makes the powers of the base exact by itself.
        logarithm_.Init(pipe, tile_, tiling.base, !NARROWS);
    }

    __aicore__ inline void Process() {
        const uint64_t end = ShareStart(AscendC::GetBlockIdx() + 1);
        for (uint64_t begin = ShareStart(AscendC::GetBlockIdx()); begin < end; begin += tile_) {
            const auto count = static_cast<uint32_t>(end - begin < tile_ ? end - begin : tile_);
            CopyIn(begin, count);
            Compute(count);
            CopyOut(begin, count);
        }
    }

private:
    /// Loads of bytes are short, and it takes more of them at a time to hide their latency.
    static constexpr uint8_t BUFFERS = sizeof(X) == 1 ? 3 : 2;
    static constexpr bool WIDENS = !std::is_same_v<X, float>;
    static constexpr bool NARROWS = !std::is_same_v<Y, float>;

    __aicore__ inline uint64_t ShareStart(uint64_t core) const {
        constexpr uint64_t GROUP = LogTilingData::GROUP;
        const uint64_t cores = AscendC::GetBlockNum();
        return core == cores ? elements_ : elements_ / GROUP * core / cores * GROUP;
    }

    __aicore__ inline void CopyIn(uint64_t begin, uint32_t count) {
        const LocalTensor<X> in = inQueue_.template AllocTensor<X>();
        const AscendC::DataCopyExtParams burst{1, static_cast<uint32_t>(count * sizeof(X)), 0, 0, 0};
        AscendC::DataCopyPad(in, x_[begin], burst, AscendC::DataCopyPadExtParams<X>());
        inQueue_.EnQue(in);
    }

    __aicore__ inline void Compute(uint32_t count) {
        LocalTensor<X> in = inQueue_.template DeQue<X>();
        const LocalTensor<Y> out = outQueue_.template AllocTensor<Y>();
        if constexpr (NARROWS) {
            logarithm_.Compute(floats_, AsFloats(in, count), count);
            AscendC::Cast(out, floats_, RoundMode::CAST_RINT, count);
            PipeBarrier<PIPE_V>();
        } else {
            logarithm_.Compute(out, AsFloats(in, count), count);
        }
        outQueue_.EnQue(out);
        inQueue_.FreeTensor(in);
    }

    __aicore__ inline LocalTensor<float> AsFloats(const LocalTensor<X>& in, uint32_t count) {
        if constexpr (!WIDENS) {
            return in;
        } else {
            if constexpr (sizeof(X) == 1) {
                // No cast leads from 8 bits to float.
                AscendC::Cast(halves_, in, RoundMode::CAST_NONE, count);
                PipeBarrier<PIPE_V>();
                AscendC::Cast(floats_, halves_, RoundMode::CAST_NONE, count);
            } else {
                AscendC::Cast(floats_, in, sizeof(X) == 2 ? RoundMode::CAST_NONE : RoundMode::CAST_RINT, count);
            }
            PipeBarrier<PIPE_V>();
            return floats_;
        }
    }

    __aicore__ inline void CopyOut(uint64_t begin, uint32_t count) {
        LocalTensor<Y> out = outQueue_.template DeQue<Y>();
        const AscendC::DataCopyExtParams burst{1, static_cast<uint32_t>(count * sizeof(Y)), 0, 0, 0};
        AscendC::DataCopyPad(y_[begin], out, burst);
        outQueue_.FreeTensor(out);
    }

    uint64_t elements_;
    uint32_t tile_;
    AscendC::GlobalTensor<X> x_;
    AscendC::GlobalTensor<Y> y_;
    AscendC::TQue<AscendC::TPosition::VECIN, 1> inQueue_;
    AscendC::TQue<AscendC::TPosition::VECOUT, 1> outQueue_;
    LocalTensor<float> floats_;
    LocalTensor<half> halves_;
    Logarithm logarithm_;
};

}  // namespace NsLog
