// What sim mode costs, beside a plain run of the same streaming kernel.
#include "foothill/timing.h"
#include "harness.h"
#include "kernel_operator.h"

namespace foothill::bench {
namespace {

constexpr uint32_t CORES = 40;
constexpr uint32_t SHARE = 1 << 18;

void DoubleInPlace(float* data, uint32_t tile) {
    using namespace AscendC;
    GlobalTensor<float> share;
    share.SetGlobalBuffer(data + GetBlockIdx() * SHARE, SHARE);
    TPipe pipe;
    TQue<TPosition::VECIN, 1> in;
    TQue<TPosition::VECOUT, 1> out;
    pipe.InitBuffer(in, 2, tile * sizeof(float));
    pipe.InitBuffer(out, 2, tile * sizeof(float));
    for (uint32_t offset = 0; offset < SHARE; offset += tile) {
        LocalTensor<float> x = in.AllocTensor<float>();
        DataCopy(x, share[offset], tile);
        in.EnQue(x);
        x = in.DeQue<float>();
        LocalTensor<float> y = out.AllocTensor<float>();
        Add(y, x, x, static_cast<int32_t>(tile));
        out.EnQue(y);
        in.FreeTensor(x);
        y = out.DeQue<float>();
        DataCopy(share[offset], y, tile);
        out.FreeTensor(y);
    }
}

// The peer is sim mode, so x_peer is how many times as long that takes. The argument is a tile's floats.
void SimMode(benchmark::State& state) {
    void* data = nullptr;
    aclrtMalloc(&data, sizeof(float) * CORES * SHARE, ACL_MEM_MALLOC_HUGE_FIRST);
    const auto run = [&, tile = static_cast<uint32_t>(state.range(0))] {
        Launch(state, CORES, [&] { DoubleInPlace(static_cast<float*>(data), tile); });
    };
    run();
    Compare(state, 1, run, [&] {
        foothillSetMode(FOOTHILL_MODE_SIM);
        run();
        foothillSetMode(FOOTHILL_MODE_RUN);
    });
    while (foothillTakeTiming() != nullptr) {
    }
    aclrtFree(data);
}
BENCHMARK(SimMode)->Arg(256)->Arg(1024)->Arg(8192);

}  // namespace
}  // namespace foothill::bench
