// The cost of a launch and of a barrier, beside the standard library's threads.
#include <barrier>
#include <thread>
#include <vector>

#include "harness.h"
#include "kernel_operator.h"

namespace foothill::bench {
namespace {

template <typename Work>
void OnThreads(uint32_t count, const Work& work) {
    std::vector<std::jthread> threads(count);
    for (std::jthread& thread : threads) {
        thread = std::jthread(work);
    }
}

// The peer starts a thread for each core.
void EmptyKernel(benchmark::State& state) {
    constexpr int CALLS = 200;
    const auto cores = static_cast<uint32_t>(state.range(0));
    const auto repeated = [](const auto& work) {
        return [work] {
            for (int call = 0; call < CALLS; ++call) {
                work();
            }
        };
    };
    Compare(state, CALLS, repeated([&] { Launch(state, cores, [] {}); }), repeated([&] { OnThreads(cores, [] {}); }));
}
BENCHMARK(EmptyKernel)->Arg(1)->Arg(40);

void SyncAll(benchmark::State& state) {
    constexpr int CALLS = 500;
    const auto cores = static_cast<uint32_t>(state.range(0));
    std::barrier barrier(cores);
    const auto kernel = [] {
        for (int call = 0; call < CALLS; ++call) {
            AscendC::SyncAll();
        }
    };
    const auto thread = [&] {
        for (int call = 0; call < CALLS; ++call) {
            barrier.arrive_and_wait();
        }
    };
    Compare(
        state, CALLS, [&] { Launch(state, cores, kernel); }, [&] { OnThreads(cores, thread); });
}
BENCHMARK(SyncAll)->Arg(40);

}  // namespace
}  // namespace foothill::bench
