#include "runtime/simulation.h"

#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "device/float_mode.h"
#include "device/process_wide.h"
#include "foothill/timing.h"
#include "runtime/errors.h"
#include "runtime/output_folder.h"
#include "runtime/simulation_settings.h"
#include "timing/history.h"
#include "timing/model.h"

namespace foothill::runtime {
namespace {

struct Log {
    pid_t process = 0;
    timing::History history;
};

/// A forked child reports only its own launches.
struct OwnLog : device::ProcessWide<Log> {
    OwnLog() {
        if (std::exchange((*this)->process, getpid()) != getpid()) {
            (*this)->history = {};
        }
    }
};

void Report() {
    // Out of the lock, as finding source lines takes another.
    const timing::History history = std::exchange(OwnLog()->history, {});
    const std::string summary = history.Summary();
    if (!summary.empty()) {
        (void)std::fflush(stdout);
        (void)std::fwrite(summary.data(), 1, summary.size(), stderr);
    }
    for (const timing::History::File& file : history.Files()) {
        WriteOutput(file.name, file.contents);
    }
}

// Early, so that it runs after the program's own handlers and static destructors.
[[maybe_unused]] const int EXIT_HANDLER = std::atexit(Report);

void SayThereIsNoModel(const FoothillChip& chip) {
    static constinit std::atomic<bool> said = false;
    if (!said.exchange(true)) {
        PrintToStderr(fmt::format("there is no timing model for dav-{} yet, so its kernels run untimed", chip.arch));
    }
}

/// Owns the strings of the launch that a thread took last.
struct Taken {
    std::optional<timing::Diagnosis> launch;
    std::string text;
    std::vector<std::string> advice;
    std::vector<const char*> adviceTexts;
    FoothillTiming timing;
};

}  // namespace

std::optional<device::Fault> RunSimulated(device::Launch launch) {
    const device::ChipFloatMode floatMode;  // The program's rounding mode must not change a time.
    std::optional<timing::Setup> setup = SimulationSetup(*launch.chip);
    if (!setup) {
        SayThereIsNoModel(*launch.chip);
        return device::Run(launch);
    }
    const bool writesFiles = HasOutputFolder();
    setup->traceSpans = writesFiles ? OwnLog()->history.TraceBudget(launch.kernel->name) : 0;
    const auto model = std::make_unique<timing::Model>(*setup, launch);
    launch.observer = model.get();
    launch.threads = 1;
    auto fault = device::Run(launch);
    if (!fault) {
        timing::Profile profile = model->Finish();
        timing::Diagnosis diagnosis = Diagnose(profile);
        OwnLog()->history.Add(std::move(profile), std::move(diagnosis), writesFiles);
    }
    return fault;
}

}  // namespace foothill::runtime

using namespace foothill;
using namespace foothill::runtime;

const FoothillTiming* foothillTakeTiming() {
    static thread_local Taken taken;
    const FoothillTiming* result = nullptr;
    Guard(__func__, [&] {
        taken = {};
        taken.launch = OwnLog()->history.Take();
        if (!taken.launch) {
            return;
        }
        const timing::Diagnosis& launch = *taken.launch;
        taken.text = Describe(launch);
        taken.advice.reserve(launch.advice.size());
        for (const timing::Advice& advice : launch.advice) {
            taken.adviceTexts.push_back(taken.advice.emplace_back(Describe(advice)).c_str());
        }
        const auto busy = [&](timing::Lane lane) { return launch.Microseconds(launch.slowest.busy[lane]); };
        taken.timing = {.kernel = launch.kernel.c_str(),
                        .chip = launch.chip,
                        .blocks = launch.blocks,
                        .isL2Warm = launch.warm ? 1 : 0,
                        .microseconds = launch.Microseconds(launch.total),
                        .scalarMicroseconds = busy(timing::SCALAR),
                        .vectorMicroseconds = busy(timing::VECTOR),
                        .mte2Microseconds = busy(timing::LOAD),
                        .mte3Microseconds = busy(timing::STORE),
                        .l2Load = launch.l2Load,
                        .memoryLoad = launch.memoryLoad,
                        .bound = Name(launch.bound),
                        .advice = taken.adviceTexts.data(),
                        .adviceCount = taken.adviceTexts.size(),
                        .text = taken.text.c_str()};
        result = &taken.timing;
    });
    return result;
}
