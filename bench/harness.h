#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

#include "acl/acl.h"
#include "foothill/foothill.h"

namespace foothill::bench {

/// Launches a lambda as a kernel and waits for it.
template <typename Body>
void Launch(benchmark::State& state, uint32_t blocks, const Body& body) {
    const FoothillKernel kernel{"bench", [](const void* arguments) { (*static_cast<const Body*>(arguments))(); }, 2201,
                                1};
    if (foothillLaunch(&kernel, blocks, &body, sizeof(body), nullptr) != 0 || aclrtSynchronizeStream(nullptr) != 0) {
        state.SkipWithError(aclGetRecentErrMsg());
    }
}

template <typename Work>
double Seconds(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Times both in turn. Each does its job `calls` times; the counters give ours for one, and the peer's time over ours.
template <typename Ours, typename Peer>
void Compare(benchmark::State& state, int calls, const Ours& ours, const Peer& peer) {
    double ourSeconds = 0;
    double peerSeconds = 0;
    while (state.KeepRunning()) {
        ourSeconds += Seconds(ours);
        peerSeconds += Seconds(peer);
    }
    state.counters["ns"] = 1e9 * ourSeconds / static_cast<double>(state.iterations()) / calls;
    state.counters["x_peer"] = peerSeconds / ourSeconds;
}

}  // namespace foothill::bench
