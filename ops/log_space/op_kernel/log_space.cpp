#include "log_space.h"

#include "log_space_tiling_key.h"

template <typename D_T_Y, int MODE>
__global__ __aicore__ void log_space(GM_ADDR result, GM_ADDR /*workspace*/, GM_ADDR tiling) {
    KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY);
    REGISTER_TILING_DEFAULT(LogSpaceTilingData);
    GET_TILING_DATA_WITH_STRUCT(LogSpaceTilingData, tilingData, tiling);
    // The vendor's documents disagree on whether 16-bit results saturate when a kernel starts.
    AscendC::SetSaturationFlag<AscendC::SaturationMode::FLOAT>(false);
    AscendC::TPipe pipe;
    NsLogSpace::LogSpace<D_T_Y, MODE == LOG_SPACE_MODE_NORMAL>(result, tilingData, pipe).Process();
}
