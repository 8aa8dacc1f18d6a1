// Single instructions on one core, beside plain loops. One repeat shows what it costs to issue an instruction.
#include <algorithm>
#include <array>

#include "harness.h"
#include "kernel_operator.h"
#include "plain_loops.h"

namespace foothill::bench {
namespace {

using Floats = AscendC::LocalTensor<float>;

constexpr int CALLS = 2000;
constexpr uint32_t MAX_COUNT = 2048;
// Operands a whole number of pages apart would compete for the same sets of the host's cache.
constexpr uint32_t SPACING = MAX_COUNT + 80;

template <typename Issue>
void Instruction(benchmark::State& state, PlainLoop peer, Issue issue) {
    const auto count = static_cast<int32_t>(state.range(0));
    alignas(64) std::array<float, size_t{3} * SPACING> host{};
    std::ranges::fill(host, 1.5F);
    const auto kernel = [&] {
        const Floats all(AscendC::TPosition::VECCALC, 0, 3 * SPACING);
        AscendC::Duplicate(all, 1.5F, 3 * SPACING);
        for (int call = 0; call < CALLS; ++call) {
            issue(all, all[SPACING], all[2 * SPACING], count);
        }
    };
    const auto plain = [&] {
        for (int call = 0; call < CALLS; ++call) {
            peer(host.data(), &host[SPACING], &host[size_t{2} * SPACING], count);
        }
    };
    Compare(
        state, CALLS, [&] { Launch(state, 1, kernel); }, plain);
}

#define INSTRUCTION(name, peer, ...)                                                                            \
    BENCHMARK_CAPTURE(Instruction, name, peer,                                                                  \
                      [](const Floats& dst, const Floats& a, [[maybe_unused]] const Floats& b, int32_t count) { \
                          AscendC::__VA_ARGS__;                                                                 \
                      })                                                                                        \
        ->Arg(64)                                                                                               \
        ->Arg(MAX_COUNT)

INSTRUCTION(Add, PlainAdd, Add(dst, a, b, count));
INSTRUCTION(Axpy, PlainAxpy, Axpy(dst, a, 3.0F, count));
INSTRUCTION(Div, PlainDiv, Div(dst, a, b, count));
INSTRUCTION(Exp, PlainExp, Exp(dst, a, count));
INSTRUCTION(Ln, PlainLn, Ln(dst, a, count));
INSTRUCTION(CastToInt32, PlainToInt, Cast(dst.ReinterpretCast<int32_t>(), a, AscendC::RoundMode::CAST_TRUNC, count));
INSTRUCTION(OuterProduct, PlainOuterProduct, MulAddDst(dst, a, b, 64, count / 64, {1, 1, 0, 8, 0, 1}));

}  // namespace
}  // namespace foothill::bench
