// Steps of a build. Each makes one file, and runs again only if its recipe or the contents of its inputs change.
#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "driver/cache.h"
#include "driver/translate.h"

namespace foothill::driver::op {

namespace fs = std::filesystem;

/// Where a step does its work.
class Job {
public:
    Job(fs::path output, bool verbose) : output_(std::move(output)), verbose_(verbose) {}

    /// What the step writes; it becomes the output if the step succeeds.
    [[nodiscard]] std::string Product() const { return Scratch("new"); }
    /// A file that is removed when the step ends.
    [[nodiscard]] std::string Scratch(const std::string& name) const { return Folder() / name; }
    [[nodiscard]] fs::path Folder() const { return output_.string() + ".tmp"; }

    /// Keeps what the program prints for the log, and throws Failed unless it succeeds.
    void Run(const CommandLine& command);
    /// Leaves what the program prints, and its failure, to the caller.
    CompilerRun Try(const CommandLine& command);
    /// Runs a compiler, and notes the files that it reads.
    void RunCompiler(CommandLine command);

    [[nodiscard]] bool IsVerbose() const { return verbose_; }

    struct Failed : std::exception {};

    CommandLine inputs;
    std::string log;

private:
    fs::path output_;
    bool verbose_;
};

struct Step {
    /// What is made, for the progress and for "<subject> did not build".
    std::string subject;
    fs::path output;
    /// Everything but files that decides the output.
    CommandLine recipe;
    std::function<void(Job& job)> make;
};

struct StepRunner {
    /// Runs the steps that are out of date, side by side, and throws if one fails.
    void Run(const std::vector<Step>& steps) const;

    unsigned jobs = 1;
    bool verbose = false;
};

/// The files that went into the output of a step that has run.
CommandLine InputsOf(const fs::path& output);

/// Replaces the file in one move, and leaves it alone if it has that text already.
void UpdateFile(const fs::path& path, std::string_view text);

}  // namespace foothill::driver::op
