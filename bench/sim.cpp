// What sim mode costs, beside a plain run of the same streaming kernel.
#include "foothill/timing.h"
#include "harness.h"
#include "pipeline.h"

namespace foothill::bench {
namespace {

constexpr uint32_t CORES = 40;
constexpr uint32_t SHARE = 1 << 18;

// The peer is sim mode, so x_peer is how many times as long that takes. The argument is a tile's floats.
void SimMode(benchmark::State& state) {
    void* data = nullptr;
    aclrtMalloc(&data, sizeof(float) * CORES * SHARE, ACL_MEM_MALLOC_HUGE_FIRST);
    const auto run = [&, tile = static_cast<uint32_t>(state.range(0))] {
        Launch(state, CORES, [&] {
            GlobalFloats share;
            share.SetGlobalBuffer(static_cast<float*>(data) + AscendC::GetBlockIdx() * SHARE, SHARE);
            Stream(share, share, SHARE, tile);
        });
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
