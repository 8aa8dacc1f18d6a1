#include "runtime/settings.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <cstdlib>
#include <string_view>

#include "device/chips.h"
#include "foothill/check.h"
#include "foothill/program.h"
#include "runtime/errors.h"
#include "runtime/host_cpus.h"
#include "runtime/simulation_settings.h"

namespace foothill::runtime {
namespace {

constexpr uint32_t MAX_THREADS = 1024;
constexpr double MAX_TIMEOUT = 1e6;
constexpr double NO_TIMEOUT = -1;
constexpr size_t MAX_SLACK = size_t{1} << 30;
constexpr check::RuleSet RULES_ARE_READ = check::RuleSet{1} << 31;
constexpr std::array<std::string_view, 3> MODE_NAMES = {"run", "check", "sim"};

// Atomics rather than a lock or a static local, either of which a fork could catch half way. Zero means not yet read.
constinit std::atomic<const FoothillChip*> chosenChip = nullptr;
constinit std::atomic<uint32_t> chosenThreads = 0;
constinit std::atomic<double> chosenTimeout = 0;
constinit std::atomic<size_t> chosenSlack = 0;
constinit std::atomic<FoothillMode> chosenMode{};
constinit std::atomic<check::RuleSet> disabledRules = 0;
// What foothill-cc compiled the program for.
constinit std::atomic<uint32_t> programArch = 0;
constinit std::atomic<FoothillMode> programMode = FOOTHILL_MODE_RUN;

template <typename T>
T ReadOnce(std::atomic<T>& setting, T (*read)()) {
    T value = setting.load();
    if (value == T{}) {
        setting.compare_exchange_strong(value, read());
        value = setting.load();
    }
    return value;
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

/// One more than the number of bytes.
size_t ReadSlack() {
    const std::string_view text = Variable("FOOTHILL_SLACK");
    size_t bytes = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, bytes);
    if (!text.empty() && (error != std::errc() || stop != end || bytes > MAX_SLACK)) {
        throw Error(ACL_ERROR_INVALID_PARAM, "FOOTHILL_SLACK is \"{}\", but must be a number of bytes from 0 to {}",
                    text, MAX_SLACK);
    }
    return bytes + 1;
}

FoothillMode ModeNamed(std::string_view name) {
    const auto* found = std::ranges::find(MODE_NAMES, name);
    return static_cast<FoothillMode>(found == MODE_NAMES.end() ? 0 : found - MODE_NAMES.begin() + FOOTHILL_MODE_RUN);
}

FoothillMode ReadMode() {
    const std::string_view name = Variable("FOOTHILL_MODE");
    if (!name.empty() && ModeNamed(name) == FoothillMode{}) {
        throw Error(ACL_ERROR_INVALID_PARAM, "FOOTHILL_MODE is \"{}\", but must be run, check or sim", name);
    }
    return name.empty() ? programMode.load() : ModeNamed(name);
}

check::RuleSet RuleNamed(const char* source, std::string_view name) {
    if (const auto rule = check::FindRule(name); rule && CanBeDisabled(*rule)) {
        return BitOf(*rule);
    }
    std::string names;
    for (const char* known : check::RULE_NAMES) {
        names += CanBeDisabled(*check::FindRule(known)) ? fmt::format("{}{}", names.empty() ? "" : ", ", known) : "";
    }
    throw Error(ACL_ERROR_INVALID_PARAM, "{} names \"{}\", but the rules that can be switched off are {}", source, name,
                names);
}

check::RuleSet ReadDisabledRules() {
    constexpr std::string_view SEPARATORS = ", ";
    check::RuleSet rules = RULES_ARE_READ;
    std::string_view rest = Variable("FOOTHILL_DISABLE");
    while (rest.find_first_not_of(SEPARATORS) != std::string_view::npos) {
        rest.remove_prefix(rest.find_first_not_of(SEPARATORS));
        const std::string_view name = rest.substr(0, rest.find_first_of(SEPARATORS));
        rules |= RuleNamed("FOOTHILL_DISABLE", name);
        rest.remove_prefix(name.size());
    }
    return rules;
}

}  // namespace

std::string_view Variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

const FoothillChip& Chip() { return *ReadOnce(chosenChip, ReadChip); }

uint32_t Threads() { return ReadOnce(chosenThreads, ReadThreads); }

double TimeoutSeconds() { return std::max(ReadOnce(chosenTimeout, ReadTimeout), 0.0); }

size_t SlackBytes() { return ReadOnce(chosenSlack, ReadSlack) - 1; }

FoothillMode Mode() { return ReadOnce(chosenMode, ReadMode); }

check::RuleSet DisabledRules() { return ReadOnce(disabledRules, ReadDisabledRules); }

void CheckSettings() {
    TimeoutSeconds();
    SlackBytes();
    Chip();
    Threads();
    DisabledRules();
    if (Mode() == FOOTHILL_MODE_SIM) {
        SimulationSetup(Chip());
    }
}

}  // namespace foothill::runtime

using namespace foothill::runtime;

void foothillSetProgramDefaults(uint32_t arch, const char* mode) {
    uint32_t unset = 0;
    if (programArch.compare_exchange_strong(unset, arch) && mode != nullptr && ModeNamed(mode) != FoothillMode{}) {
        programMode = ModeNamed(mode);
    }
}

int foothillSetMode(FoothillMode mode) {
    return Guard(__func__, [&] {
        if (mode < FOOTHILL_MODE_RUN || mode > FOOTHILL_MODE_SIM) {
            throw Error(ACL_ERROR_INVALID_PARAM, "mode must be a FoothillMode, but is {}", static_cast<int>(mode));
        }
        chosenMode = mode;
    });
}

FoothillMode foothillGetMode() {
    FoothillMode mode = FOOTHILL_MODE_RUN;
    Guard(__func__, [&] { mode = Mode(); });
    return mode;
}

int foothillEnableRule(const char* rule, int enabled) {
    return Guard(__func__, [&] {
        const foothill::check::RuleSet bit = RuleNamed("rule", NotNull("rule", rule));
        DisabledRules();
        if (enabled != 0) {
            disabledRules &= ~bit;
        } else {
            disabledRules |= bit;
        }
    });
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
