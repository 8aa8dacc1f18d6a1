#include "driver/op/examples.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "driver/op/process.h"
#include "driver/op/tools.h"
#include "foothill/foothill.h"

namespace foothill::driver::op {
namespace {

/// As timeout(1) has it.
constexpr int TIMED_OUT = 124;

const Family& FamilyOf(const Built& built) { return *FindFamily(foothillFindChip(built.chip.c_str())->family); }

std::vector<fs::path> Choose(const Built& built, const std::vector<std::string>& names) {
    std::vector<fs::path> all;
    std::vector<std::string> stems;
    for (const OperatorFolder& folder : built.folders) {
        for (const Source* source : folder.Units(Role::EXAMPLE, FamilyOf(built))) {
            all.push_back(source->path);
            stems.push_back(source->path.stem());
        }
    }
    if (names.empty() && all.empty()) {
        throw std::runtime_error(
            "the library is built, but examples/ has no program that calls it; name one with "
            "--example FILE");
    }
    std::vector<fs::path> chosen;
    for (const std::string& name : names) {
        const size_t position = std::ranges::find(stems, fs::path(name).stem().string()) - stems.begin();
        if (!fs::is_regular_file(name) && position == stems.size()) {
            throw std::runtime_error(
                fmt::format("{} is neither a file nor one of the examples [{}]", name, Join(stems)));
        }
        chosen.push_back(fs::is_regular_file(name) ? fs::canonical(name) : all[position]);
    }
    return names.empty() ? all : chosen;
}

fs::path BuildExample(const Request& request, const Built& built, const fs::path& source) {
    CommandLine flags = request.flags;
    flags.push_back("-I" + built.includeFolder.string());
    for (const OperatorFolder& folder : built.folders) {
        for (const fs::path& include : folder.IncludeFolders(Role::EXAMPLE, FamilyOf(built))) {
            Append(flags, {"-idirafter", include});
        }
    }
    const fs::path folder = built.workFolder / "examples" / HashOf(source.native());
    const Step object = CompileHostCode(source.filename(), source, folder / "main.o", flags);
    request.runner.Run({object});
    const Step program = Link(source.stem(), {object.output, built.library}, folder / source.stem(),
                              WithBuiltInOperators({"-Wl,--disable-new-dtags", "-Xlinker", "-rpath", "-Xlinker",
                                                    built.library.parent_path()}));
    request.runner.Run({program});
    return program.output;
}

int RunExample(const fs::path& program, const ExampleRequest& examples) {
    const std::string name = program.filename();
    fmt::print(stderr, "Running {}\n", name);
    CommandLine command = {program};
    Append(command, examples.arguments);
    // The device stops a kernel first, since it can say where the kernel was.
    const double limit = 2 * examples.timeout.value_or(0) + 1;
    const std::optional<Ending> ending = examples.timeout ? RunAtMost(command, limit) : RunToTheEnd(command);
    if (!ending) {
        fmt::print(stderr, "foothill: {} was stopped after {:g} s\n", name, limit);
        return TIMED_OUT;
    }
    if (ending->status != 0) {
        fmt::print(stderr, "foothill: {} ended with status {}{}\n", name, ending->status,
                   ending->signal == 0 ? "" : fmt::format(" ({})", strsignal(ending->signal)));
    }
    return ending->status;
}

}  // namespace

int RunExamples(const Request& request, const ExampleRequest& examples) {
    const Built built = Build(request);
    setenv("FOOTHILL_SOC", built.chip.c_str(), 1);
    if (examples.timeout) {
        setenv("FOOTHILL_TIMEOUT", fmt::format("{}", *examples.timeout).c_str(), 1);
    }
    const std::vector<fs::path> sources = Choose(built, examples.names);
    int first = 0;
    size_t passed = 0;
    for (const fs::path& source : sources) {
        int status = EXIT_FAILURE;
        try {
            status = RunExample(BuildExample(request, built, source), examples);
        } catch (const std::runtime_error& error) {
            fmt::print(stderr, "foothill: {}\n", error.what());
        }
        passed += status == 0 ? 1 : 0;
        first = first == 0 ? status : first;
    }
    if (sources.size() > 1) {
        fmt::print(stderr, "{} of {} examples ended with status 0\n", passed, sources.size());
    }
    return first;
}

}  // namespace foothill::driver::op
