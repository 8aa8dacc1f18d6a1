// `foothill op`. It is a program of its own, as it loads users' operators, which may have the names of Foothill's.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "driver/op/arguments.h"
#include "driver/op/kernel_steps.h"
#include "driver/op/process.h"
#include "driver/op/starter.h"
#include "package/package.h"

namespace foothill::driver::op {
namespace {

Request WithOutput(Request request) {
    if (request.output.empty()) {
        request.output = request.folders[0] / "build_out";
    }
    return request;
}

int PackageCommand(Arguments& arguments) {
    fmt::print("Package: {}\n", package::MakePackage(WithOutput(arguments.request), arguments.vendor).string());
    return EXIT_SUCCESS;
}

int BuildCommand(Arguments& arguments) {
    const Built built = Build(WithOutput(arguments.request));
    for (const BuiltOperator& op : built.operators) {
        fmt::print("{} for {}\n", op.definition->name, op.definition->family);
    }
    fmt::print("Library: {}\nHeaders: {}\n", built.library.lexically_normal().string(),
               built.includeFolder.lexically_normal().string());
    return EXIT_SUCCESS;
}

int LoadCommand(Arguments& arguments) {
    arguments.request.lazy = arguments.request.exports = true;
    const Built built = Build(arguments.request);
    fmt::print("{}\n{}\n", built.chip, built.library.string());
    return EXIT_SUCCESS;
}

int RunCommand(Arguments& arguments) {
    // Many operators copy whole tiles of their examples' tiny tensors, which a chip's 2 MB pages hide.
    setenv("FOOTHILL_SLACK", "2097152", 0);
    // Most examples print only the number of an error.
    setenv("FOOTHILL_PRINT_ERRORS", "1", 0);
    if (!arguments.mode.empty()) {
        setenv("FOOTHILL_MODE", arguments.mode.c_str(), 1);
    }
    arguments.request.lazy = true;
    return RunExamples(arguments.request, arguments.examples);
}

int NewCommand(Arguments& arguments) {
    if (arguments.operands.size() > 1) {
        throw UsageError("`op new` takes one NAME");
    }
    const std::string folder = WriteStarter(arguments.operands[0], arguments.request.output);
    fmt::print("Wrote {0}. To build and test it: foothill op run {0}\n", folder);
    return EXIT_SUCCESS;
}

struct Subcommand {
    std::string_view name;
    const char* operands;
    const char* summary;
    int (*run)(Arguments& arguments);
};

constexpr Subcommand SUBCOMMANDS[] = {
    {"new", "NAME", "Write a small working operator with a test", NewCommand},
    {"build", "DIR...", "Build operator folders into libcust_opapi.so and its headers", BuildCommand},
    {"run", "DIR... [-- ARGS...]", "Build operator folders and run their aclnn examples", RunCommand},
    {"package", "DIR...", "Build operator folders into a .run file that installs them", PackageCommand},
    {"load", "DIR...", "Build operator folders for Python's load_op; print the chip and the library", LoadCommand},
};

void PrintHelp() {
    fmt::print("Builds and runs operator projects.\nUsage: foothill op COMMAND [OPTIONS]\n\nCommands:\n");
    for (const Subcommand& subcommand : SUBCOMMANDS) {
        fmt::print("  {:<26}{}\n", subcommand.name, subcommand.summary);
    }
    fmt::print("\n`foothill op COMMAND --help` describes a command.\n");
}

int Main(int argc, char** argv) {
    const std::string_view name = argc > 1 ? argv[1] : "";
    if (name == "kernel" && argc == 5) {  // What a library from `op run` calls: see kernel_variants.h.
        StopTheClock();
        StepRunner().Run({CompileVariantToLoad(argv[2], std::stoull(argv[3]), argv[4])});
        return EXIT_SUCCESS;
    }
    if (name == "-h" || name == "--help") {
        PrintHelp();
        return EXIT_SUCCESS;
    }
    const auto* subcommand = std::ranges::find(SUBCOMMANDS, name, &Subcommand::name);
    if (subcommand == std::end(SUBCOMMANDS)) {
        throw UsageError(name.empty() ? "`op` needs a command" : fmt::format("there is no command 'op {}'", name));
    }
    Arguments arguments = ParseArguments(argc - 1, argv + 1);
    if (arguments.help) {
        fmt::print("{}\nUsage: foothill op {} [OPTIONS] {}\n\nOptions:\n{}", subcommand->summary, name,
                   subcommand->operands, OptionsHelp(name));
        return EXIT_SUCCESS;
    }
    if (arguments.operands.empty()) {
        throw UsageError(fmt::format("`op {}` needs {}", name, subcommand->operands));
    }
    arguments.request.folders.assign(arguments.operands.begin(), arguments.operands.end());
    return subcommand->run(arguments);
}

}  // namespace
}  // namespace foothill::driver::op

int main(int argc, char** argv) {
    try {
        return foothill::driver::op::Main(argc, argv);
    } catch (const foothill::driver::op::UsageError& error) {
        fmt::print(stderr, "foothill: {}\nTry 'foothill op --help'.\n", error.what());
        return 2;
    } catch (const std::exception& error) {
        fmt::print(stderr, "foothill: {}\n", error.what());
        return EXIT_FAILURE;
    }
}
