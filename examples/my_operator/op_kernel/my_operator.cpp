// z = scale * x + y. The cores take the tiles in turn.
#include "kernel_operator.h"
#include "my_operator_tiling_data.h"

template <typename T>
class MyOperatorKernel {
public:
    __aicore__ inline void Init(GM_ADDR x, GM_ADDR y, GM_ADDR z, const MyOperatorTilingData& tiling) {
        tiling_ = tiling;
        x_.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(x), tiling.length);
        y_.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(y), tiling.length);
        z_.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(z), tiling.length);
        // With two buffers each, one tile is copied while another is computed.
        pipe_.InitBuffer(xQueue_, 2, tiling.tileLength * sizeof(T));
        pipe_.InitBuffer(yQueue_, 2, tiling.tileLength * sizeof(T));
        pipe_.InitBuffer(zQueue_, 2, tiling.tileLength * sizeof(T));
    }

    __aicore__ inline void Process() {
        const int64_t step = tiling_.tileLength;
        for (int64_t start = AscendC::GetBlockIdx() * step; start < tiling_.length;
             start += AscendC::GetBlockNum() * step) {
            const int64_t rest = tiling_.length - start;
            const auto count = static_cast<uint32_t>(rest < step ? rest : step);
            CopyIn(xQueue_, x_[start], count);
            CopyIn(yQueue_, y_[start], count);
            Compute(count);
            CopyOut(z_[start], count);
        }
    }

private:
    using InQueue = AscendC::TQue<AscendC::TPosition::VECIN, 2>;

    /// DataCopyPad, unlike DataCopy, moves any number of bytes.
    __aicore__ static inline AscendC::DataCopyExtParams Run(uint32_t count) {
        return {1, static_cast<uint32_t>(count * sizeof(T)), 0, 0, 0};
    }

    __aicore__ inline void CopyIn(InQueue& queue, const AscendC::GlobalTensor<T>& from, uint32_t count) {
        AscendC::LocalTensor<T> tile = queue.template AllocTensor<T>();
        AscendC::DataCopyPad(tile, from, Run(count), AscendC::DataCopyPadExtParams<T>());
        queue.EnQue(tile);
    }

    __aicore__ inline void Compute(uint32_t count) {
        AscendC::LocalTensor<T> x = xQueue_.template DeQue<T>();
        AscendC::LocalTensor<T> y = yQueue_.template DeQue<T>();
        AscendC::LocalTensor<T> z = zQueue_.template AllocTensor<T>();
        AscendC::Muls(z, x, static_cast<T>(tiling_.scale), count);
        AscendC::PipeBarrier<PIPE_V>();
        AscendC::Add(z, z, y, count);
        zQueue_.EnQue(z);
        xQueue_.FreeTensor(x);
        yQueue_.FreeTensor(y);
    }

    __aicore__ inline void CopyOut(const AscendC::GlobalTensor<T>& to, uint32_t count) {
        AscendC::LocalTensor<T> tile = zQueue_.template DeQue<T>();
        AscendC::DataCopyPad(to, tile, Run(count));
        zQueue_.FreeTensor(tile);
    }

    MyOperatorTilingData tiling_;
    AscendC::TPipe pipe_;
    InQueue xQueue_;
    InQueue yQueue_;
    AscendC::TQue<AscendC::TPosition::VECOUT, 2> zQueue_;
    AscendC::GlobalTensor<T> x_;
    AscendC::GlobalTensor<T> y_;
    AscendC::GlobalTensor<T> z_;
};

// The inputs and the outputs in the order of the OpDef, then the workspace and the tiling data.
__global__ __aicore__ void my_operator(GM_ADDR x, GM_ADDR y, GM_ADDR z, GM_ADDR /*workspace*/, GM_ADDR tiling) {
    REGISTER_TILING_DEFAULT(MyOperatorTilingData);
    GET_TILING_DATA(tilingData, tiling);
    MyOperatorKernel<DTYPE_X> kernel;
    kernel.Init(x, y, z, tilingData);
    kernel.Process();
}
