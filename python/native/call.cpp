#include "call.h"

#include <pthread.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "foothill/check.h"
#include "foothill/program.h"

namespace foothill::python {
namespace {

constinit std::mutex turn;

// These come after the device's own handlers, so a fork takes this lock before the device's, as a call does.
[[maybe_unused]] const int FORK_HANDLERS =
    pthread_atfork([] { turn.lock(); }, [] { turn.unlock(); }, [] { turn.unlock(); });

const char* Variable(const char* name, const char* fallback) {
    const char* value = std::getenv(name);
    return value == nullptr || *value == '\0' ? fallback : value;
}

const FoothillChip& ChipOrRefusal() {
    const FoothillChip* chip = foothillGetChip();
    if (chip == nullptr) {
        Refuse(ACL_ERROR_RT_SOC_VERSION);
    }
    return *chip;
}

/// Puts back what it has changed.
class Overrides {
public:
    Overrides() = default;
    Overrides(const Overrides&) = delete;
    Overrides& operator=(const Overrides&) = delete;

    ~Overrides() {
        if (chip_ != nullptr) {
            foothillSetChip(chip_->name);
        }
        if (settings_ == nullptr) {
            return;
        }
        foothillSetMode(mode_);
        for (size_t rule = 0; rule < disabled_; ++rule) {
            foothillEnableRule(settings_->disabledRules[rule].c_str(), 1);
        }
        if (!settings_->l2.empty()) {
            foothillSetSimL2(Variable("FOOTHILL_SIM_L2", "cold"));
        }
        if (!settings_->simParameters.empty()) {
            foothillSetSimParameters(Variable("FOOTHILL_SIM_PARAMETERS", ""));
        }
    }

    void Apply(const Settings& settings) {
        mode_ = foothillGetMode();
        settings_ = &settings;
        Check(foothillSetMode(settings.mode));
        for (; disabled_ < settings.disabledRules.size(); ++disabled_) {
            Check(foothillEnableRule(settings.disabledRules[disabled_].c_str(), 0));
        }
        Check(settings.l2.empty() ? 0 : foothillSetSimL2(settings.l2.c_str()));
        Check(settings.simParameters.empty() ? 0 : foothillSetSimParameters(settings.simParameters.c_str()));
    }

    void Fit(const FoothillChip& chip) {
        if (const FoothillChip& current = ChipOrRefusal(); current.arch != chip.arch) {
            Check(foothillSetChip(chip.name));
            chip_ = &current;
        }
    }

private:
    const Settings* settings_ = nullptr;
    FoothillMode mode_ = FOOTHILL_MODE_RUN;
    size_t disabled_ = 0;
    const FoothillChip* chip_ = nullptr;
};

/// A stream of our own, so that the faults of other code in the process stay apart.
aclrtStream Stream() {
    static constinit aclrtStream stream = nullptr;
    int32_t id = 0;
    if (stream == nullptr || aclrtStreamGetId(stream, &id) != ACL_SUCCESS) {
        (void)aclGetRecentErrMsg();  // Other code may have reset the device.
        Check(aclrtCreateStream(&stream));
    }
    return stream;
}

void TakeFindings(Outcome& outcome) {
    while (const FoothillFinding* finding = foothillTakeFinding()) {
        outcome.findings.emplace_back(finding->json, finding->text);
    }
}

void TakeTimings(Outcome& outcome) {
    while (const FoothillTiming* timing = foothillTakeTiming()) {
        outcome.timings.push_back(
            {*timing, timing->kernel, timing->text, {timing->advice, timing->advice + timing->adviceCount}});
    }
}

void Launch(const Function& kernel, const std::vector<const void*>& arguments, uint32_t blocks, aclrtStream stream) {
    FoothillPendingLaunch launch = {};
    launch.blocks = blocks;
    launch.stream = stream;
    foothillBeginLaunch(&launch);
    kernel.invoker(kernel.address, arguments.data());
    foothillEndLaunch(&launch);
}

using Workspace = std::unique_ptr<void, decltype(&aclrtFree)>;

void RunOperator(const Function& function, std::vector<const void*> arguments, aclrtStream stream,
                 Workspace& workspace) {
    uint64_t bytes = 0;
    aclOpExecutor* executor = nullptr;
    const void* const results[] = {&bytes, static_cast<void*>(&executor)};
    arguments.insert(arguments.end(), {static_cast<const void*>(&results[0]), static_cast<const void*>(&results[1])});
    Check(function.invoker(function.address, arguments.data()));
    if (function.form == Function::Form::INFERENCE) {
        return;
    }
    void* memory = nullptr;
    if (const int status = bytes == 0 ? 0 : aclrtMalloc(&memory, bytes, ACL_MEM_MALLOC_HUGE_FIRST)) {
        aclDestroyAclOpExecutor(executor);
        Check(status);
    }
    workspace.reset(memory);
    Check(function.secondPhase(memory, bytes, executor, stream));
}

void Run(const Function& function, Arguments& arguments, uint32_t blocks, Outcome& outcome) {
    using enum Function::Form;
    aclrtStream stream = Stream();
    Placement placement;
    placement.Place(arguments.Views(), function.form == KERNEL || function.form == OPERATOR);
    Workspace workspace(nullptr, aclrtFree);
    try {
        if (function.form == KERNEL) {
            Launch(function, arguments.Bind(placement), blocks, stream);
        } else {
            RunOperator(function, arguments.Bind(placement), stream, workspace);
        }
    } catch (const Refusal&) {
        aclrtSynchronizeStream(stream);  // The next call must not meet a fault of this one's.
        (void)aclGetRecentErrMsg();
        throw;
    }
    if (function.form == INFERENCE) {
        arguments.ReadInferred();
    } else if (function.form != BUILT_IN) {
        (void)std::fflush(stdout);  // What the kernel printed.
    }
    // An error among the findings fails the wait, so nothing is brought back.
    outcome.isFault = true;
    Check(aclrtSynchronizeStream(stream));
    outcome.readOnlyButWritten = placement.Fetch(arguments.Views());
}

}  // namespace

Outcome Call(const Function& function, Arguments& arguments, uint32_t blocks, const Settings* settings) {
    const std::lock_guard lock(turn);
    Outcome outcome;
    Overrides overrides;
    try {
        if (settings != nullptr) {
            overrides.Apply(*settings);
        }
        if (function.chip != nullptr) {
            overrides.Fit(*function.chip);
        }
        Run(function, arguments, blocks, outcome);
    } catch (const Refusal& refusal) {
        outcome.status = refusal.status;
        outcome.message = refusal.what();
    }
    if (foothillGetMode() == FOOTHILL_MODE_CHECK) {
        TakeFindings(outcome);
    } else if (settings != nullptr) {
        TakeTimings(outcome);  // Otherwise they are left for the summary at exit.
    }
    return outcome;
}

void Validate(const Settings& settings) {
    const std::lock_guard lock(turn);
    Overrides().Apply(settings);
}

void SetChip(const std::string& name) {
    const std::lock_guard lock(turn);
    Check(foothillSetChip(name.c_str()));
}

const FoothillChip& CurrentChip() {
    const std::lock_guard lock(turn);
    return ChipOrRefusal();
}

}  // namespace foothill::python
