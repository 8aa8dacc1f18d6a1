#include "device/watchdog.h"

#include <fmt/core.h>
#include <sys/time.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "device/source_location.h"
#include "foothill/isa/core.h"

namespace foothill::device {
namespace {

using namespace std::chrono_literals;

struct Sample {
    std::atomic<bool> ready = false;
    uint32_t core = 0;
    CallStack stack;
};

// Several, since the first may find a core that only waits for the one that is stuck.
constinit std::array<Sample, 16> samples;
constinit std::atomic<size_t> samplesBegun = 0;

void TakeSample(int /*signal*/) {
    if (foothillCore == nullptr) {
        return;
    }
    if (const size_t index = samplesBegun++; index < samples.size()) {
        samples[index].core = foothillCore->blockIndex;
        samples[index].stack = CallStack::Capture();
        samples[index].ready = true;
    }
}

/// The profiling timer interrupts whichever threads are using CPU time.
void SampleCores() {
    struct sigaction action = {};
    action.sa_handler = TakeSample;
    action.sa_flags = SA_RESTART;
    sigaction(SIGPROF, &action, nullptr);
    const itimerval timer = {.it_interval = {.tv_sec = 0, .tv_usec = 1000}, .it_value = {.tv_sec = 0, .tv_usec = 1000}};
    setitimer(ITIMER_PROF, &timer, nullptr);
    for (int waits = 0; waits < 300 && !samples.back().ready; ++waits) {
        std::this_thread::sleep_for(10ms);
    }
}

[[noreturn]] void ReportAndExit(const Launch& launch) {
    SampleCores();
    std::string report = fmt::format("foothill: kernel {} was stopped, as it ran for longer than the limit of {} s\n",
                                     launch.kernel->name, launch.timeoutSeconds);
    std::set<std::string> places;
    for (const Sample& sample : samples) {
        if (!sample.ready) {
            continue;
        }
        const auto location = FindUserLine(sample.stack.Frames());
        const std::string place = location ? location->Text() : "a place for which the program has no line table";
        if (places.insert(place).second) {
            report += fmt::format("  core {} was at {}\n", sample.core, place);
        }
    }
    (void)std::fflush(stdout);
    (void)std::fputs(report.c_str(), stderr);
    std::_Exit(Watchdog::EXIT_STATUS);
}

}  // namespace

Watchdog::Watchdog(const Launch& launch)
    : thread_([&launch, finished = finished_.get_future()] {
          if (finished.wait_for(std::chrono::duration<double>(launch.timeoutSeconds)) == std::future_status::timeout) {
              ReportAndExit(launch);
          }
      }) {}

Watchdog::~Watchdog() {
    finished_.set_value();
    thread_.join();
}

}  // namespace foothill::device
