#include "slogdet_blocked.h"
#include "slogdet_lanes.h"
#include "slogdet_resident.h"
#include "slogdet_tiling_key.h"

template <int PATH>
__global__ __aicore__ void slogdet(GM_ADDR self, GM_ADDR signOut, GM_ADDR logOut, GM_ADDR workspace, GM_ADDR tiling) {
    // SyncAll needs a mixed kernel, even with no Cube cores in it.
    KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_MIX_AIV_1_0);
    REGISTER_TILING_DEFAULT(SlogdetTilingData);
    GET_TILING_DATA_WITH_STRUCT(SlogdetTilingData, tilingData, tiling);
    NsSlogdet::Tensors tensors;
    tensors.matrices.SetGlobalBuffer(reinterpret_cast<__gm__ float*>(self));
    tensors.signs.SetGlobalBuffer(reinterpret_cast<__gm__ float*>(signOut));
    tensors.logs.SetGlobalBuffer(reinterpret_cast<__gm__ float*>(logOut));
    AscendC::TPipe pipe;
    if constexpr (PATH == SLOGDET_PATH_LANES) {
        NsSlogdet::LanesPath(tensors, tilingData).Process();
    } else if constexpr (PATH == SLOGDET_PATH_RESIDENT) {
        NsSlogdet::ResidentPath(tensors, tilingData).Process();
    } else {
        tensors.workspace.SetGlobalBuffer(reinterpret_cast<__gm__ float*>(AscendC::GetUserWorkspace(workspace)));
        NsSlogdet::BlockedPath(tensors, tilingData).Process();
    }
}
