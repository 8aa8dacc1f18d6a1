#include "runtime/settings.h"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cstdlib>
#include <string_view>

#include "device/chips.h"
#include "foothill/foothill.h"
#include "foothill/program.h"
#include "runtime/errors.h"
#include "runtime/host_cpus.h"

namespace foothill::runtime {
namespace {

constexpr uint32_t MAX_THREADS = 1024;
constexpr double MAX_TIMEOUT = 1e6;
constexpr double NO_TIMEOUT = -1;

// Atomics rather than a lock or a static local, either of which a fork could catch half way. Zero means not yet read.
constinit std::atomic<const FoothillChip*> chosenChip = nullptr;
constinit std::atomic<uint32_t> chosenThreads = 0;
constinit std::atomic<double> chosenTimeout = 0;
constinit std::atomic<bool> modeIsValid = false;
// What foothill-cc compiled the program for.
constinit std::atomic<uint32_t> programArch = 0;
constinit std::atomic<const char*> programMode = nullptr;

template <typename T>
T ReadOnce(std::atomic<T>& setting, T (*read)()) {
    T value = setting.load();
    if (value == T{}) {
        setting.compare_exchange_strong(value, read());
        value = setting.load();
    }
    return value;
}

std::string_view Variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

const FoothillChip* ChipNamed(const char* source, std::string_view name) {
    if (const FoothillChip* chip = device::FindChip(name)) {
        return chip;
    }
    std::string names;
    for (const FoothillChip& chip : device::Chips()) {
        names += fmt::format("{}{}", names.empty() ? "" : ", ", chip.name);
    }
    throw Error(ACL_ERROR_RT_SOC_VERSION, "{} is \"{}\", but must be one of {}", source, name, names);
}

void CheckThreads(const char* source, uint32_t threads, std::string_view spelling) {
    if (threads < 1 || threads > MAX_THREADS) {
        throw Error(ACL_ERROR_INVALID_PARAM, "{} is \"{}\", but must be a whole number from 1 to {}", source, spelling,
                    MAX_THREADS);
    }
}

const FoothillChip* ReadChip() {
    const std::string_view name = Variable("FOOTHILL_SOC");
    return name.empty() ? &device::DefaultChip(programArch) : ChipNamed("FOOTHILL_SOC", name);
}

uint32_t ReadThreads() {
    const std::string_view text = Variable("FOOTHILL_THREADS");
    if (text.empty()) {
        return std::min(UsableCpus(), MAX_THREADS);
    }
    uint32_t threads = 0;
    const char* end = text.data() + text.size();
    const bool wholeText = std::from_chars(text.data(), end, threads).ptr == end;
    CheckThreads("FOOTHILL_THREADS", wholeText ? threads : 0, text);
    return threads;
}

double ReadTimeout() {
    const std::string_view text = Variable("FOOTHILL_TIMEOUT");
    if (text.empty()) {
        return NO_TIMEOUT;
    }
    double seconds = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, seconds).ptr == end && seconds > 0 && seconds <= MAX_TIMEOUT) {
        return seconds;
    }
    throw Error(ACL_ERROR_INVALID_PARAM, "FOOTHILL_TIMEOUT is \"{}\", but must be above 0 and at most {} seconds", text,
                MAX_TIMEOUT);
}

bool ReadMode() {
    const std::string_view mode = Variable("FOOTHILL_MODE");
    if (const char* fallback = programMode.exchange(nullptr); mode.empty() && fallback != nullptr) {
        PrintToStderr(fmt::format("this program asks for {} mode, which is not built yet; it runs in run mode instead",
                                  fallback));
    }
    if (mode == "check" || mode == "sim") {
        throw Error(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
                    "FOOTHILL_MODE is \"{}\", but that mode is not built yet; only run is available", mode);
    }
    if (!mode.empty() && mode != "run") {
        throw Error(ACL_ERROR_INVALID_PARAM,
                    "FOOTHILL_MODE is \"{}\", but must be run (check and sim are not built yet)", mode);
    }
    return true;
}

}  // namespace

const FoothillChip& Chip() { return *ReadOnce(chosenChip, ReadChip); }

uint32_t Threads() { return ReadOnce(chosenThreads, ReadThreads); }

double TimeoutSeconds() { return std::max(ReadOnce(chosenTimeout, ReadTimeout), 0.0); }

void CheckSettings() {
    TimeoutSeconds();
    Chip();
    Threads();
    ReadOnce(modeIsValid, ReadMode);
}

}  // namespace foothill::runtime

using namespace foothill::runtime;

void foothillSetProgramDefaults(uint32_t arch, const char* mode) {
    uint32_t unset = 0;
    if (programArch.compare_exchange_strong(unset, arch)) {
        // Literals of our own, as the caller may be unloaded.
        const std::string_view name = mode == nullptr ? "" : mode;
        for (const char* known : {"check", "sim"}) {
            if (name == known) {
                programMode = known;
            }
        }
    }
}

const FoothillChip* foothillGetChip() {
    const FoothillChip* chip = nullptr;
    Guard(__func__, [&] { chip = &Chip(); });
    return chip;
}

const FoothillChip* foothillFindChip(const char* name) {
    return name == nullptr ? nullptr : foothill::device::FindChip(name);
}

int foothillSetChip(const char* name) {
    return Guard(__func__, [&] { chosenChip = ChipNamed("name", NotNull("name", name)); });
}

uint32_t foothillGetThreads() {
    uint32_t threads = 0;
    Guard(__func__, [&] { threads = Threads(); });
    return threads;
}

int foothillSetThreads(uint32_t threads) {
    return Guard(__func__, [&] {
        CheckThreads("threads", threads, std::to_string(threads));
        chosenThreads = threads;
    });
}
