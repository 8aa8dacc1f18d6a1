#include "device/launch.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "device/backoff.h"
#include "device/core.h"
#include "device/device_lock.h"
#include "device/float_mode.h"
#include "device/grid.h"
#include "device/thread_pool.h"
#include "device/watchdog.h"

namespace foothill::device {
namespace {

constexpr uint32_t MAX_BLOCKS = 65535;

/// One host thread's part in launches. Its cores are a stack, so blocks that never pause share one cache-hot core.
class alignas(64) Worker {
public:
    void Work(Grid& grid, uint32_t thread) {
        const ChipFloatMode floatMode;
        Backoff backoff;
        while (!grid.Failed()) {
            if (const auto block = grid.Claim(thread, paused_ == 0)) {
                StartBlock(grid, *block);
                continue;
            }
            // The barrier's count only serves to tell a hang, so it can wait until now, and spare the shared cache
            // line.
            if (ended_ != 0) {
                grid.GetBarrier().Leave(std::exchange(ended_, 0), lastEnded_);
            }
            if (paused_ == 0 && !grid.HasQueuedBlocks()) {
                break;
            }
            if (ResumeBlocks()) {
                backoff = {};
            } else {
                backoff.Wait();
            }
        }
        paused_ = 0;
        ended_ = 0;
        used_ = 0;
    }

private:
    void StartBlock(Grid& grid, uint32_t block) {
        if (paused_ == cores_.size()) {
            try {
                cores_.push_back(std::make_unique<Core>());
            } catch (const std::bad_alloc&) {
                grid.Fail({.message = "the host has no memory left for another core"});
                return;
            }
        }
        Core& core = *cores_[paused_];
        if (paused_ == used_) {
            core.ForgetRegions();
            ++used_;
        }
        core.Start(grid, block);
        if (core.Paused()) {
            ++paused_;
        } else {
            NoteEnd(core);
        }
    }

    void NoteEnd(const Core& core) {
        ++ended_;
        lastEnded_ = core.blockIndex;
    }

    /// Gives each paused block that can go on one turn. False if none could.
    bool ResumeBlocks() {
        bool resumed = false;
        for (size_t index = 0; index < paused_;) {
            Core& core = *cores_[index];
            if (core.CanResume()) {
                core.Resume();
                resumed = true;
            }
            if (core.Paused()) {
                ++index;
            } else {
                NoteEnd(core);
                std::swap(cores_[index], cores_[--paused_]);
            }
        }
        return resumed;
    }

    std::vector<std::unique_ptr<Core>> cores_;  ///< Those with a paused block come first.
    size_t paused_ = 0;
    size_t used_ = 0;     ///< The cores that this launch has used come before the rest.
    uint32_t ended_ = 0;  ///< Blocks that the barrier has yet to hear of.
    uint32_t lastEnded_ = 0;
};

// Never destroyed: the program's static objects may launch kernels while it exits.
Worker& WorkerOf(uint32_t thread) {
    static auto* workers = new std::array<Worker, Grid::MAX_THREADS>;
    return (*workers)[thread];
}

}  // namespace

std::optional<Fault> Run(const Launch& launch) {
    if (launch.blocks == 0 || launch.blocks > MAX_BLOCKS) {
        return Fault{.message = fmt::format("kernel {}: a launch takes 1 to {} blocks, not {}", launch.kernel->name,
                                            MAX_BLOCKS, launch.blocks)};
    }
    const std::lock_guard lock(Locks().launch);
    ThreadPool& pool = ThreadPool::Instance();
    const uint32_t threads = pool.Reserve(
        std::clamp(launch.threads, 1U, std::min({launch.blocks, launch.chip->vectorCores, Grid::MAX_THREADS})));
    Grid grid(launch, threads);
    if (launch.observer != nullptr) {
        launch.observer->OnLaunchBegin(launch);
    }
    std::optional<Watchdog> watchdog;
    if (launch.timeoutSeconds != 0) {
        watchdog.emplace(launch);
    }
    pool.Run(
        threads, [](void* shared, uint32_t thread) { WorkerOf(thread).Work(*static_cast<Grid*>(shared), thread); },
        &grid);
    if (launch.observer != nullptr) {
        launch.observer->OnLaunchEnd();
    }
    return grid.TakeFault();
}

}  // namespace foothill::device
