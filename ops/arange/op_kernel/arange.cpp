#include "arange_floats.h"
#include "arange_integers.h"
#include "arange_tiling_key.h"

namespace NsArange {

/// Each core writes its share of the tiles.
template <typename T>
__aicore__ inline void WriteShare(GM_ADDR address, const ArangeTilingData& tiling) {
    constexpr uint64_t COPY = TILES_PER_COPY<T> * TILE<T>;
    AscendC::GlobalTensor<T> result;
    result.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(address), tiling.length);
    AscendC::TPipe pipe;
    AscendC::TQue<AscendC::TPosition::VECOUT, 1> queue;
    // A copy is under way for twice as long as it keeps its pipe busy, so two leave while the third is filled.
    pipe.InitBuffer(queue, 3, COPY * sizeof(T));
    Sequence<T> sequence(pipe, tiling, static_cast<int32_t>(tiling.length < TILE<T> ? tiling.length : TILE<T>));

    const uint64_t core = AscendC::GetBlockIdx();
    const uint64_t cores = AscendC::GetBlockNum();
    const uint64_t end = core + 1 == cores ? tiling.length : tiling.tiles * (core + 1) / cores * TILE<T>;
    for (uint64_t begin = tiling.tiles * core / cores * TILE<T>; begin < end; begin += COPY) {
        const auto count = static_cast<int32_t>(end - begin < COPY ? end - begin : COPY);
        LocalTensor<T> out = queue.AllocTensor<T>();
        sequence.Fill(out, begin / TILE<T>, count);
        queue.EnQue(out);
        out = queue.DeQue<T>();
        const AscendC::DataCopyExtParams burst{1, static_cast<uint32_t>(count * sizeof(T)), 0, 0, 0};
        AscendC::DataCopyPad(result[begin], out, burst);
        queue.FreeTensor(out);
    }
}

}  // namespace NsArange

template <typename D_T_Y>
__global__ __aicore__ void arange(GM_ADDR result, GM_ADDR /*workspace*/, GM_ADDR tiling) {
    KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY);
    REGISTER_TILING_DEFAULT(ArangeTilingData);
    GET_TILING_DATA_WITH_STRUCT(ArangeTilingData, tilingData, tiling);
    // 16-bit results must overflow to infinity, and a kernel may start with saturation on.
#if __NPU_ARCH__ == 3510
    AscendC::SetCtrlSpr<48, 48>(1);
#else
    AscendC::SetSaturationFlag<AscendC::SaturationMode::FLOAT>(false);
#endif
    NsArange::WriteShare<D_T_Y>(result, tilingData);
}
