// Beside each output lies a record: the hash of the recipe, then the hash and the path of each input.
#include "driver/op/steps.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <mutex>
#include <sstream>
#include <system_error>
#include <thread>

#include "driver/cache.h"
#include "driver/op/process.h"

namespace foothill::driver::op {
namespace {

fs::path RecordOf(const fs::path& output) { return output.string() + ".inputs"; }

std::string HashOfFile(const std::string& path) {
    return access(path.c_str(), R_OK) == 0 ? HashOf(ReadFile(path)) : "missing";
}

bool IsFresh(const Step& step) {
    if (!fs::exists(step.output) || !fs::exists(RecordOf(step.output))) {
        return false;
    }
    std::istringstream lines(ReadFile(RecordOf(step.output)));
    std::string hash;
    if (!(lines >> hash) || hash != HashOf(step.recipe)) {
        return false;
    }
    for (std::string path; lines >> hash && std::getline(lines.ignore(), path);) {
        if (hash != HashOfFile(path)) {
            return false;
        }
    }
    return true;
}

/// Both compilers write "<place>: fatal error: <header>", with the header in quotes or before a colon.
std::string WithAbsentHeadersExplained(const std::string& messages) {
    constexpr std::string_view FATAL = ": fatal error: ";
    const size_t at = messages.find(FATAL);
    if (at == std::string::npos) {
        return messages;
    }
    const size_t line = messages.rfind('\n', at) + 1;
    const size_t header = messages.find_first_not_of('\'', at + FATAL.size());
    return ExplainMissingHeaders(messages.substr(line, at - line),
                                 {messages.substr(header, messages.find_first_of(":'", header) - header)})
        .value_or(messages);
}

void Make(const Step& step, Job& job) {
    timespec start = {};
    clock_gettime(CLOCK_REALTIME, &start);
    fs::create_directories(job.Folder());
    step.make(job);
    std::string record = HashOf(step.recipe) + '\n';
    for (const std::string& input : job.inputs) {
        // The compiler may have read a file before a change during the step. Then the next build runs it again.
        const std::string hash = HashOfFile(input);
        const bool changed = ChangeTime(input) > start.tv_sec * 1'000'000'000 + start.tv_nsec;
        record += fmt::format("{} {}\n", changed ? "changed" : hash, input);
    }
    fs::remove(RecordOf(step.output));
    fs::rename(job.Product(), step.output);
    UpdateFile(RecordOf(step.output), record);
}

/// Returns why the step failed, or nothing.
std::string TryToMake(const Step& step, Job& job) {
    try {
        fs::create_directories(step.output.parent_path());
        const FileLock lock(step.output.string() + ".lock");
        std::string failure;
        try {
            if (!IsFresh(step)) {
                Make(step, job);
            }
        } catch (const Job::Failed&) {
            failure = step.subject + " did not build";
        }
        fs::remove_all(job.Folder());
        return failure;
    } catch (const std::exception& error) {
        return error.what();
    }
}

}  // namespace

CompilerRun Job::Try(const CommandLine& command) {
    if (verbose_) {
        for (const std::string& word : command) {
            log += word + (&word == &command.back() ? '\n' : ' ');
        }
    }
    const int status = RunInto(command, Scratch("log"));
    return {status, ReadFile(Scratch("log"))};
}

void Job::Run(const CommandLine& command) {
    const CompilerRun run = Try(command);
    log += run.messages;
    if (run.status != 0) {
        throw Failed();
    }
}

void Job::RunCompiler(CommandLine command) {
    Append(command, {"-MD", "-MT", "output", "-MF", Scratch("rule")});
    const CompilerRun run = Try(command);
    if (run.status != 0) {
        log += verbose_ ? run.messages : WithAbsentHeadersExplained(run.messages);
        throw Failed();
    }
    log += run.messages;
    for (const std::string& file : Prerequisites(ReadFile(Scratch("rule")))) {
        if (!file.ends_with(".gch")) {
            inputs.push_back(file);
        }
    }
}

void StepRunner::Run(const std::vector<Step>& steps) const {
    std::vector<const Step*> stale;
    for (const Step& step : steps) {
        if (!IsFresh(step)) {
            stale.push_back(&step);
        }
    }
    std::mutex mutex;
    size_t started = 0;
    std::string failure;
    const auto work = [&] {
        std::unique_lock lock(mutex);
        while (started < stale.size() && failure.empty()) {
            const Step& step = *stale[started++];
            const std::string count = stale.size() == 1 ? "" : fmt::format(" [{}/{}]", started, stale.size());
            fmt::print(stderr, "Building {}{}\n", step.subject, count);
            lock.unlock();
            Job job(step.output, verbose);
            const std::string problem = TryToMake(step, job);
            lock.lock();
            // Variants of one kernel tend to fail alike, and the first says it all.
            if (failure.empty()) {
                fmt::print(stderr, "{}", job.log);
                failure = problem;
            }
        }
    };
    std::vector<std::thread> helpers;
    while (helpers.size() + 1 < std::min<size_t>(jobs, stale.size())) {
        helpers.emplace_back(work);
    }
    work();
    for (std::thread& helper : helpers) {
        helper.join();
    }
    if (!failure.empty()) {
        throw std::runtime_error(failure);
    }
}

CommandLine InputsOf(const fs::path& output) {
    std::istringstream lines(ReadFile(RecordOf(output)));
    CommandLine inputs;
    std::string hash;
    lines >> hash;
    for (std::string path; lines >> hash && std::getline(lines.ignore(), path);) {
        inputs.push_back(path);
    }
    return inputs;
}

void UpdateFile(const fs::path& path, std::string_view text) {
    if (fs::is_regular_file(path) && ReadFile(path) == text) {
        return;
    }
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) {
        throw std::system_error(error, "cannot make the folder " + path.parent_path().string());
    }
    const std::string temporary = fmt::format("{}.{}", path.string(), getpid());
    WriteFile(temporary, text);
    fs::rename(temporary, path);
}

}  // namespace foothill::driver::op
