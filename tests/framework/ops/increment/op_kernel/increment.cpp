// y = x + step + bias[0]. It is compiled once for each type, and its class has the same name every time.
#include "increment_tiling_data.h"
#include "kernel_operator.h"

#if ORIG_DTYPE_X == DT_FLOAT
static_assert(std::is_same_v<DTYPE_X, float>);
#else
static_assert(std::is_same_v<DTYPE_X, int32_t>);
#endif

class Increment {
public:
    // Not inlined, so that a naive link would keep only one type's code.
    __attribute__((noinline)) static void Run(GM_ADDR x, GM_ADDR bias, GM_ADDR y, const IncrementTilingData& tiling,
                                              bool reversed) {
        const auto amount = static_cast<DTYPE_X>(tiling.step) + (bias == nullptr ? 0 : At(bias).GetValue(0));
        for (int64_t i = 0; i < tiling.length; ++i) {
            At(y).SetValue(i, At(x).GetValue(reversed ? tiling.length - 1 - i : i) + amount);
        }
    }

private:
    static AscendC::GlobalTensor<DTYPE_X> At(GM_ADDR address) {
        AscendC::GlobalTensor<DTYPE_X> tensor;
        tensor.SetGlobalBuffer(reinterpret_cast<__gm__ DTYPE_X*>(address));
        return tensor;
    }
};

extern "C" __global__ __aicore__ void increment(GM_ADDR x, GM_ADDR bias, GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling) {
    REGISTER_TILING_DEFAULT(IncrementTilingData);
    GET_TILING_DATA(tilingData, tiling);
    if (TILING_KEY_LIST(INCREMENT_FORWARD, INCREMENT_REVERSED)) {
        Increment::Run(x, bias, y, tilingData, TILING_KEY_VAR == INCREMENT_REVERSED);
    } else if (TILING_KEY_IS(INCREMENT_THROUGH_WORKSPACE)) {
        Increment::Run(x, bias, AscendC::GetUserWorkspace(workspace), tilingData, false);
        Increment::Run(AscendC::GetUserWorkspace(workspace), nullptr, y, {tilingData.length, 0}, false);
    }
}
