#include "driver/build.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <stdexcept>

#include "driver/home.h"
#include "driver/isolate.h"
#include "driver/launch_headers.h"
#include "driver/precompiled.h"
#include "driver/translate.h"

namespace foothill::driver {
namespace {

namespace fs = std::filesystem;

bool HasFlag(const CommandLine& flags, std::string_view prefix) {
    return std::ranges::any_of(flags, [&](const std::string& flag) { return flag.starts_with(prefix); });
}

void CheckSource(const std::string& path) {
    if (path == "-" || fs::is_other(path)) {
        return;
    }
    if (fs::is_directory(path)) {
        throw std::runtime_error(path + " is a folder, not a source file");
    }
    const std::string text = ReadFile(path);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw std::runtime_error(path + " is in UTF-16, which compilers do not read; save it as UTF-8");
    }
}

bool IsFile(const Input& input) { return !input.text.starts_with('-'); }

int WriteSource(const Rewritten& source, const std::string& output) {
    std::cerr << source.messages;
    if (source.failed) {
        return EXIT_FAILURE;
    }
    if (output == "-") {
        return (std::cout << source.text).flush() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    WriteFile(output, source.text);
    return EXIT_SUCCESS;
}

class Builder {
public:
    explicit Builder(const Options& options) : options_(options) {}

    int Build() {
        CommandLine linkerInputs;
        for (const Input& input : options_.inputs) {
            if (!input.IsSource()) {
                linkerInputs.push_back(input.text);
                continue;
            }
            CheckSource(input.text);
            const std::string output = OutputFor(input, linkerInputs.size());
            if (const int status = Translate(input, output)) {
                return status;
            }
            linkerInputs.push_back(output);
        }
        if (options_.goal == Goal::ARCHIVE) {
            return Archive(linkerInputs);
        }
        return options_.goal == Goal::LINK ? Link(linkerInputs) : 0;
    }

private:
    [[nodiscard]] int Run(const CommandLine& arguments, const fs::path& errors = {}) const {
        CommandLine command = {HostCompiler()};
        Append(command, arguments);
        if (options_.verbose) {
            for (const std::string& word : command) {
                std::cerr << word << (&word == &command.back() ? '\n' : ' ');
            }
        }
        return RunProgram(command, errors);
    }

    [[nodiscard]] CompilerRun RunQuietly(CommandLine arguments) const {
        if (isatty(STDERR_FILENO) != 0) {
            arguments.insert(arguments.begin(), "-fdiagnostics-color=always");
        }
        const int status = Run(arguments, scratch_ / "messages");
        return {.status = status, .messages = ReadFile(scratch_ / "messages")};
    }

    [[nodiscard]] std::string ObjectName(const Input& input) const {
        return fs::path(input.text).stem().string() + (options_.goal == Goal::ASSEMBLY ? ".s" : ".o");
    }

    [[nodiscard]] std::string OutputFor(const Input& input, size_t position) const {
        if (options_.goal >= Goal::ARCHIVE) {
            return scratch_ / (std::to_string(position) + '-' + ObjectName(input));
        }
        if (!options_.output.empty()) {
            return options_.output;
        }
        return options_.goal <= Goal::PREPROCESS ? "-" : ObjectName(input);
    }

    /// Defaults, which the user's flags override, and then what kernels cannot do without.
    [[nodiscard]] CommandLine CodeFlags(const Input& input) const {
        const bool isC = input.kind == InputKind::C;
        CommandLine flags = {isC ? "-std=gnu11" : "-std=c++17", "-O2", "-fPIC"};
        for (const std::string& flag : options_.generalFlags) {
            if (!flag.starts_with("-std=") || isC != (flag.find("++") != std::string::npos)) {
                flags.push_back(flag);
            }
        }
        if (isC) {
            return flags;
        }
        Append(flags, KernelFlags());
        if (!HasFlag(flags, "-g") || HasFlag(flags, "-g0")) {
            flags.emplace_back("-g1");
        }
        return flags;
    }

    /// Plain C++ can launch kernels, but is spared the built-in names.
    [[nodiscard]] bool HasBuiltIns(const Input& input) const {
        return input.kind == InputKind::ASCEND_C || (input.kind == InputKind::CXX && options_.target.archChosen);
    }

    [[nodiscard]] CommandLine PreprocessorFlags(const Input& input) const {
        CommandLine flags;
        if (input.kind != InputKind::C) {
            flags = {"-D__FOOTHILL_CC__", "-D__NPU_ARCH__=" + std::to_string(options_.target.arch), "-include",
                     HeaderFolder() / "foothill" / (HasBuiltIns(input) ? "prelude.h" : "launch.h")};
        }
        if (options_.target.exportsKernels) {
            Append(flags, {"-include", "foothill/exports.h"});
        }
        if (options_.target.mode == "check") {
            flags.emplace_back("-DASCENDC_CPU_DEBUG=1");
        }
        Append(flags, options_.preprocessorFlags);
        Append(flags, HeaderFlags());

        // The compiler would name both after the temporary file.
        if (HasFlag(flags, "-MD") || HasFlag(flags, "-MMD")) {
            const std::string product = options_.output.empty() ? ObjectName(input) : options_.output;
            if (!HasFlag(flags, "-MF")) {
                Append(flags, {"-MF", fs::path(product).replace_extension(".d")});
            }
            if (!HasFlag(flags, "-MT") && !HasFlag(flags, "-MQ")) {
                Append(flags, {"-MQ", product});
            }
        }
        return flags;
    }

    /// Those that do not exist are spelled as they are included.
    [[nodiscard]] CommandLine ListHeaders(const Input& input) const {
        const std::string rule = scratch_ / "headers";
        CommandLine command = CodeFlags(input);
        const CommandLine flags = PreprocessorFlags(input);
        for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
            if (*flag == "-MF" || *flag == "-MT" || *flag == "-MQ") {
                ++flag;
            } else if (!flag->starts_with("-M")) {
                command.push_back(*flag);
            }
        }
        Append(command, {"-M", "-MG", "-x", input.kind == InputKind::C ? "c" : "c++", input.text, "-o", rule});
        return RunQuietly(command).status == 0 ? SplitWords(ReadFile(rule)) : CommandLine();
    }

    [[nodiscard]] int Preprocess(const Input& input, const CommandLine& firstFlags, const std::string& output) const {
        CommandLine command = CodeFlags(input);
        Append(command, firstFlags);
        Append(command, PreprocessorFlags(input));
        Append(command, {"-E", "-x", input.kind == InputKind::C ? "c" : "c++", input.text, "-o", output});
        CompilerRun run = RunQuietly(command);
        if (run.status != 0 && !options_.verbose && fs::is_regular_file(input.text)) {
            run.messages = ExplainMissingHeaders(input.text, ListHeaders(input)).value_or(run.messages);
        }
        std::cerr << run.messages;
        return run.status;
    }

    /// Leaves the standard headers to a precompiled header, where one fits.
    [[nodiscard]] int PreprocessForCompiler(const Input& input, const std::string& output) const {
        if (!HasBuiltIns(input) || options_.goal == Goal::PREPROCESS) {
            return Preprocess(input, {}, output);
        }
        const int status = Preprocess(input, PrecompiledFlags(Precompiled::STANDARD, options_.generalFlags), output);
        if (status != 0 || !fs::is_regular_file(input.text) || !WouldGainFromStreams(ReadFile(output))) {
            return status;
        }
        CommandLine flags = PrecompiledFlags(Precompiled::STANDARD_AND_STREAMS, options_.generalFlags);
        flags.emplace_back("-w");  // The first pass has given the warnings.
        return Preprocess(input, flags, output);
    }

    [[nodiscard]] int Translate(const Input& input, const std::string& output) const {
        if (options_.goal == Goal::DEPENDENCIES) {
            return Preprocess(input, {}, output);
        }
        const bool isC = input.kind == InputKind::C;
        const std::string preprocessed = scratch_ / (isC ? "source.i" : "source.ii");
        if (const int status = PreprocessForCompiler(input, preprocessed)) {
            return status;
        }

        const std::string text = ReadFile(preprocessed);
        if (options_.goal == Goal::PREPROCESS) {
            return WriteSource(isC ? Rewritten{.text = text, .messages = ""} : Rewrite(text, options_.target), output);
        }
        return isC ? Run(CompileCommand(input, preprocessed, output)) : CompileCxx(input, text, output);
    }

    [[nodiscard]] int CompileCxx(const Input& input, const std::string& text, const std::string& output) const {
        const std::string source = scratch_ / "source.ii";
        const bool mayMeetOthers = options_.goal == Goal::OBJECT || options_.goal == Goal::ARCHIVE ||
                                   (options_.goal == Goal::LINK && std::ranges::count_if(options_.inputs, IsFile) > 1);
        Rewritten compiled;
        const CompilerRun run =
            RewriteAndCompile(text, options_.target, options_.verbose, [&](const Rewritten& version) {
                compiled = version;
                WriteFile(source, version.text);
                CommandLine command = CompileCommand(input, source, output);
                if (mayMeetOthers && version.definesKernel) {
                    Append(command, IsolationFlags());
                }
                return RunQuietly(command);
            });
        std::cerr << run.messages;
        if (run.status != 0) {
            return run.status;
        }
        if (options_.target.hasLaunchers) {
            WriteLaunchHeaders(options_.launcherList, compiled.launchers);
        }
        return mayMeetOthers && compiled.definesKernel ? IsolateInlineFunctions(output) : 0;
    }

    [[nodiscard]] CommandLine CompileCommand(const Input& input, const std::string& preprocessed,
                                             const std::string& output) const {
        CommandLine command = CodeFlags(input);
        Append(command, {"-x", input.kind == InputKind::C ? "cpp-output" : "c++-cpp-output", preprocessed});
        if (options_.goal == Goal::SYNTAX) {
            command.emplace_back("-fsyntax-only");
        } else {
            Append(command, {options_.goal == Goal::ASSEMBLY ? "-S" : "-c", "-o", output});
        }
        return command;
    }

    [[nodiscard]] int Archive(const CommandLine& objects) const {
        const std::string output = options_.output.empty() ? "a.a" : options_.output;
        CommandLine command = {"ar", "qcs", scratch_ / "library.a"};
        Append(command, objects);
        const int status = RunProgram(command);
        if (status == 0) {
            WriteFile(output, ReadFile(scratch_ / "library.a"));
        }
        return status;
    }

    [[nodiscard]] int Link(const CommandLine& inputs) const {
        const std::string libraries = Home() / "lib";
        CommandLine command = options_.generalFlags;
        Append(command, inputs);
        if (HasFlag(inputs, "-shared")) {
            // Another library may have inline functions of the same names for another architecture.
            command.emplace_back("-Wl,-Bsymbolic-functions");
        }
        if (FOOTHILL_SANITIZED) {
            command.emplace_back("-fsanitize=address,undefined");
        }
        Append(command, {"-L" + libraries, "-Xlinker", "-rpath", "-Xlinker", libraries, "-Wl,--as-needed", "-lnnopbase",
                         "-lascendcl", "-pthread", "-o", options_.output.empty() ? "a.out" : options_.output});
        return Run(command);
    }

    const Options& options_;
    ScratchFolder scratch_;
};

}  // namespace

int Build(const Options& options) {
    const auto sources = std::ranges::count_if(options.inputs, &Input::IsSource);
    if (options.inputs.empty() || (sources == 0 && options.goal < Goal::ARCHIVE)) {
        throw std::runtime_error("no input files; try --help");
    }
    if (sources > 1 && options.goal < Goal::ARCHIVE && !options.output.empty()) {
        throw std::runtime_error("-o names one file, but each source file gives its own output");
    }
    for (const Input& input : options.inputs) {
        std::error_code missing;
        if (fs::equivalent(input.text, options.output, missing) && input.IsSource()) {
            throw std::runtime_error("the output would overwrite the source file " + input.text);
        }
    }
    return Builder(options).Build();
}

}  // namespace foothill::driver
