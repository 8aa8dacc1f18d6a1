// Each source file and set of flags has a folder with the program, and a list of the files that went into it.
#include "driver/cache.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <sstream>
#include <system_error>

#include "driver/build.h"
#include "driver/home.h"

namespace foothill::driver {
namespace {

namespace fs = std::filesystem;

std::string Variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

/// Everything but files that decides what is built.
std::string Key(const fs::path& source, const CommandLine& flags) {
    CommandLine parts = {fs::current_path(),      source,
                         ProgramFolder(),         HostCompiler(),
                         Variable("CPATH"),       Variable("CPLUS_INCLUDE_PATH"),
                         Variable("LIBRARY_PATH")};
    Append(parts, flags);
    return HashOf(parts);
}

int64_t Nanoseconds(const timespec& time) { return time.tv_sec * 1'000'000'000 + time.tv_nsec; }

bool IsFresh(const fs::path& list) {
    if (!fs::exists(list)) {
        return false;
    }
    std::istringstream lines(ReadFile(list));
    int64_t time = 0;
    for (std::string path; lines >> time && std::getline(lines.ignore(), path);) {
        if (ChangeTime(path) != time) {
            return false;
        }
    }
    return lines.eof();
}

/// Builds the program, and returns the files that went into it.
CommandLine BuildProgram(const fs::path& source, CommandLine flags, const fs::path& program) {
    CommandLine files = {fs::read_symlink("/proc/self/exe"), HostCompiler()};
    for (const std::string& flag : flags) {
        if (flag.starts_with('@')) {
            files.push_back(flag.substr(1));
        }
    }
    const std::string rule = program.string() + ".d";
    // The source goes first, as the linker looks only in the libraries that follow it.
    flags.insert(flags.begin(), {"-x", "asc", fs::absolute(source), "-x", "none"});
    Append(flags, {"-o", program, "-MD", "-MT", "program", "-MF", rule});
    const Options options = ParseOptions(flags);
    if (options.goal != Goal::LINK || std::ranges::count_if(options.inputs, &Input::IsSource) != 1) {
        throw std::runtime_error("these flags do not build a program from one source file; use foothill-cc");
    }
    if (Build(options) != 0) {
        throw std::runtime_error(source.string() + " did not build");
    }
    for (const Input& input : options.inputs) {
        if (!input.text.starts_with('-')) {
            files.push_back(input.text);
        }
    }
    Append(files, Prerequisites(ReadFile(rule)));
    return files;
}

}  // namespace

fs::path CacheFolder() {
    fs::path folder = Variable("XDG_CACHE_HOME");
    if (folder.empty() && !Variable("HOME").empty()) {
        folder = fs::path(Variable("HOME")) / ".cache";
    }
    std::error_code error;
    if (!folder.empty()) {
        folder /= "foothill";
        fs::create_directories(folder, error);
    }
    return access(folder.c_str(), W_OK) == 0 ? folder : Home() / "cache";
}

std::string HashOf(std::string_view text) { return fmt::format("{:016x}", std::hash<std::string_view>()(text)); }

std::string HashOf(const CommandLine& words) {
    std::string text;
    for (const std::string& word : words) {
        text += word + '\0';
    }
    return HashOf(text);
}

int64_t ChangeTime(const std::string& path) {
    struct stat status = {};
    return stat(path.c_str(), &status) == 0 ? Nanoseconds(status.st_ctim) : -1;
}

CommandLine Prerequisites(std::string_view rule) {
    CommandLine files(1);
    for (size_t at = rule.find(':') + 1; at < rule.size(); ++at) {
        const std::string_view two = rule.substr(at, 2);
        if (two == "\\ " || two == "\\#" || two == "$$") {
            files.back() += rule[++at];
        } else if (two == "\\\n" || rule[at] == ' ' || rule[at] == '\n') {
            files.emplace_back();
        } else {
            files.back() += rule[at];
        }
    }
    std::erase(files, "");
    return files;
}

fs::path BuildCached(const fs::path& source, const CommandLine& flags) {
    const fs::path folder = CacheFolder() / Key(source, flags);
    const fs::path list = folder / "inputs";
    fs::path program = folder / "program";
    fs::create_directories(folder);
    FileLock(folder / "lock").KeepUntilExec();
    if (fs::exists(program) && IsFresh(list)) {
        return program;
    }

    timespec start = {};
    clock_gettime(CLOCK_REALTIME_COARSE, &start);  // The clock that stamps files.
    const ScratchFolder scratch(folder);
    std::string lines;
    for (const std::string& file : BuildProgram(source, flags, scratch / "program")) {
        // The compiler may have read a file before a change during the build. Then the next run builds again.
        const int64_t time = ChangeTime(file);
        lines += fmt::format("{} {}\n", time > Nanoseconds(start) ? 0 : time, file);
    }
    WriteFile(scratch / "inputs", lines);
    fs::remove(list);
    fs::rename(scratch / "program", program);
    fs::rename(scratch / "inputs", list);
    return program;
}

}  // namespace foothill::driver
