// Writes down its template arguments and what it finds in its tiling data.
#include "describe_tiling.h"
#include "kernel_operator.h"

template <uint32_t SIZE, typename T /* , unused */, bool FLAG>
__global__ __aicore__ void describe(GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling) {
    static_assert(std::is_same_v<T, DTYPE_Y>, "a type that is tied to a tensor is compiled only with that tensor");
    GET_TILING_DATA_MEMBER(DescribeTilingData, vectorCores, vectorCores, tiling);
    AscendC::GlobalTensor<int32_t> table;
    table.SetGlobalBuffer(reinterpret_cast<__gm__ int32_t*>(tiling));
    AscendC::GlobalTensor<T> out;
    out.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(y));
    out.SetValue(0, SIZE);
    out.SetValue(1, FLAG ? 1 : 0);
    out.SetValue(2, static_cast<T>(table.GetValue(DESCRIBE_TABLE_LENGTH - 1)));
    out.SetValue(3, static_cast<T>(vectorCores));
    out.SetValue(4, workspace == nullptr ? 0 : 1);
}
