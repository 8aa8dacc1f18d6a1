#include "log_tiles.h"
#include "log_tiling_key.h"

template <typename D_T_X, typename D_T_Y>
__global__ __aicore__ void log(GM_ADDR x, GM_ADDR y, GM_ADDR /*workspace*/, GM_ADDR tiling) {
    KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY);
    REGISTER_TILING_DEFAULT(LogTilingData);
    GET_TILING_DATA_WITH_STRUCT(LogTilingData, tilingData, tiling);
    // 16-bit results must keep infinity and NaN, and a kernel may start with saturation on.
#if __NPU_ARCH__ == 3510
    AscendC::SetCtrlSpr<48, 48>(1);
#else
    AscendC::SetSaturationFlag<AscendC::SaturationMode::FLOAT>(false);
#endif
    AscendC::TPipe pipe;
    NsLog::Tiles<D_T_X, D_T_Y>(x, y, tilingData, pipe).Process();
}
