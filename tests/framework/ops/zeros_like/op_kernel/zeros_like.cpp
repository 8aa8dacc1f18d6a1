// A custom operator with the name of one of ours. It writes a 7.
#include "kernel_operator.h"

extern "C" __global__ __aicore__ void zeros_like(GM_ADDR y, GM_ADDR /*tiling*/) {
    AscendC::GlobalTensor<int32_t> out;
    out.SetGlobalBuffer(reinterpret_cast<__gm__ int32_t*>(y));
    out.SetValue(0, 7);
}
