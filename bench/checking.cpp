// What check mode costs in time and memory, beside a plain run of the same kernel.
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness.h"
#include "pipeline.h"

namespace foothill::bench {
namespace {

using namespace AscendC;

constexpr uint32_t CORES = 32;
constexpr uint32_t TILE = 2048;

using Kernel = void (*)(const GlobalTensor<float>& x, const GlobalTensor<float>& y, uint32_t count);

template <uint32_t LENGTH>
void Streaming(const GlobalTensor<float>& x, const GlobalTensor<float>& y, uint32_t count) {
    Stream(x, y, count, LENGTH);
}

void ScalarsInUb(const GlobalTensor<float>& x, const GlobalTensor<float>& y, uint32_t count) {
    Pipeline(x, y, count, TILE, [](const auto& output, const auto& input) {
        for (uint32_t index = 0; index < TILE; ++index) {
            output.SetValue(index, input.GetValue(index) + 1);
        }
    });
}

void ScalarsInGm(const GlobalTensor<float>& x, const GlobalTensor<float>& y, uint32_t count) {
    for (uint32_t index = 0; index < count; ++index) {
        y.SetValue(index, x.GetValue(index) + 1);
    }
}

/// An odd factor permutes the indices, whose count is a power of two.
uint32_t Scattered(uint32_t index, uint32_t count) { return index * 2654435761U & (count - 1); }

void ScatteredReads(const GlobalTensor<float>& x, const GlobalTensor<float>& y, uint32_t count) {
    for (uint32_t index = 0; index < count; ++index) {
        y.SetValue(index, x.GetValue(Scattered(index, count)));
    }
}

void ScatteredWrites(const GlobalTensor<float>& x, const GlobalTensor<float>& y, uint32_t count) {
    for (uint32_t index = 0; index < count; ++index) {
        y.SetValue(Scattered(index, count), x.GetValue(index));
    }
}

void ScatteredInUb(const GlobalTensor<float>& x, const GlobalTensor<float>& y, uint32_t count) {
    Pipeline(x, y, count, TILE, [](const auto& output, const auto& input) {
        for (uint32_t index = 0; index < TILE; ++index) {
            output.SetValue(index, input.GetValue(Scattered(index, TILE)));
        }
    });
}

/// Each tile has a time of its own, so its reads join no others.
void GatheredIntoTiles(const GlobalTensor<float>& x, const GlobalTensor<float>& y, uint32_t count) {
    uint32_t next = 0;
    Pipeline(x, y, count, TILE, [&](const auto& output, const auto& /*input*/) {
        for (uint32_t index = 0; index < TILE; ++index) {
            output.SetValue(index, x.GetValue(Scattered(next++, count)));
        }
    });
}

class Job {
public:
    Job(benchmark::State& state, Kernel kernel) : state_(state), kernel_(kernel), count_(state.range(0)) {
        aclrtMalloc(&memory_, Bytes(), ACL_MEM_MALLOC_HUGE_FIRST);
        aclrtMemset(memory_, Bytes(), 0, Bytes());
    }
    ~Job() { aclrtFree(memory_); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    void Run(FoothillMode mode) const {
        foothillSetMode(mode);
        Launch(state_, CORES, [this] {
            const uint32_t share = count_ / CORES;
            GlobalTensor<float> x;
            x.SetGlobalBuffer(static_cast<float*>(memory_) + GetBlockIdx() * share);
            kernel_(x, x[count_], share);
        });
        foothillSetMode(FOOTHILL_MODE_RUN);
    }

private:
    [[nodiscard]] size_t Bytes() const { return 2 * sizeof(float) * count_; }

    benchmark::State& state_;
    Kernel kernel_;
    uint32_t count_;
    void* memory_ = nullptr;
};

/// The peak of a process that does only this job.
double PeakMemory(benchmark::State& state, Kernel kernel, FoothillMode mode) {
    malloc_trim(0);
    const pid_t child = fork();
    if (child == 0) {
        Job(state, kernel).Run(mode);
        _exit(0);
    }
    rusage usage{};
    wait4(child, nullptr, 0, &usage);
    return static_cast<double>(usage.ru_maxrss);
}

void Checking(benchmark::State& state, Kernel kernel) {
    state.counters["x_memory"] =
        PeakMemory(state, kernel, FOOTHILL_MODE_CHECK) / PeakMemory(state, kernel, FOOTHILL_MODE_RUN);
    const Job job(state, kernel);
    job.Run(FOOTHILL_MODE_RUN);
    double plain = 0;
    double checked = 0;
    while (state.KeepRunning()) {
        plain += Seconds([&] { job.Run(FOOTHILL_MODE_RUN); });
        checked += Seconds([&] { job.Run(FOOTHILL_MODE_CHECK); });
    }
    state.counters["ns"] = 1e9 * checked / static_cast<double>(state.iterations() * state.range(0));
    state.counters["x_time"] = checked / plain;
}

void Sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->RangeMultiplier(4)->Range(1 << 20, 1 << 24)->Iterations(3);
}

BENCHMARK_CAPTURE(Checking, streaming, Streaming<TILE>)->Apply(Sizes);
BENCHMARK_CAPTURE(Checking, short_tiles, Streaming<128>)->Apply(Sizes);
BENCHMARK_CAPTURE(Checking, scalars_in_ub, ScalarsInUb)->Apply(Sizes);
BENCHMARK_CAPTURE(Checking, scalars_in_gm, ScalarsInGm)->Apply(Sizes);
BENCHMARK_CAPTURE(Checking, scattered_reads, ScatteredReads)->Apply(Sizes);
BENCHMARK_CAPTURE(Checking, scattered_writes, ScatteredWrites)->Apply(Sizes);
BENCHMARK_CAPTURE(Checking, scattered_in_ub, ScatteredInUb)->Apply(Sizes);
BENCHMARK_CAPTURE(Checking, gathered_into_tiles, GatheredIntoTiles)->Apply(Sizes);

}  // namespace
}  // namespace foothill::bench
