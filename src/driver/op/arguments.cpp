#include "driver/op/arguments.h"

#include <fmt/core.h>
#include <getopt.h>
#include <sched.h>

#include <algorithm>
#include <cstdlib>

#include "driver/options.h"

namespace foothill::driver::op {
namespace {

using Value = const std::string&;

double Number(const char* option, Value text, double most) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !(number > 0 && number <= most)) {
        throw UsageError(fmt::format("{} must be above 0 and at most {:.0f}, but is '{}'", option, most, text));
    }
    return number;
}

std::string OneOf(const char* option, Value text, const CommandLine& choices) {
    if (std::ranges::find(choices, text) == choices.end()) {
        throw UsageError(fmt::format("{} must be one of {}, but is '{}'", option, Join(choices), text));
    }
    return text;
}

struct Option {
    char letter;
    const char* name;
    const char* value;  ///< Null for a flag.
    std::string_view subcommands;
    const char* help;
    void (*take)(Arguments& to, Value value);
};

constexpr Option OPTIONS[] = {
    {'o', "output", "DIR", "build run", "Where lib/ and include/ go (for build, by default DIR/build_out)",
     [](Arguments& to, Value value) { to.request.output = value; }},
    {'o', "output", "DIR", "new", "The folder to make (default: the operator's name)",
     [](Arguments& to, Value value) { to.request.output = value; }},
    {'o', "output", "DIR", "package", "Where the .run file goes (default: DIR/build_out)",
     [](Arguments& to, Value value) { to.request.output = value; }},
    {0, "vendor-name", "NAME", "package", "It installs as vendors/NAME_math (default: custom)",
     [](Arguments& to, Value value) { to.vendor = value; }},
    {'I', "include", "DIR", "build run package load", "Look for headers there too",
     [](Arguments& to, Value value) { to.request.flags.push_back("-I" + fs::absolute(value).string()); }},
    {'D', "define", "NAME[=VALUE]", "build run package load", "Define a macro",
     [](Arguments& to, Value value) { to.request.flags.push_back("-D" + value); }},
    {0, "soc", "SOC", "build run package load",
     "A chip or a family (default: FOOTHILL_SOC, or the first that the OpDef has)",
     [](Arguments& to, Value value) { Append(to.request.socs, Split(value, ',')); }},
    {0, "borrow-config", "FAMILY", "build run",
     "Let the AddConfig of another family, such as ascend310b, serve ascend910b",
     [](Arguments& to, Value value) { to.request.flags.push_back("-DFOOTHILL_BORROWED_CONFIG=" + Quoted(value)); }},
    {0, "op", "NAME,...", "build run package load", "Only these operators",
     [](Arguments& to, Value value) { Append(to.request.operators, Split(value, ',')); }},
    {0, "auto-sync", "on|off", "build run package load",
     "Whether the chip's compiler would add synchronisation (default: on)",
     [](Arguments& to, Value value) {
         to.request.autoSync = OneOf("--auto-sync", value, {"on", "off"}) == "on";
     }},
    {0, "kernel-flags", "FLAGS", "build run package load", "More flags for the kernels' compiler, such as \"-g -O0\"",
     [](Arguments& to, Value value) { Append(to.request.kernelFlags, SplitWords(value)); }},
    {0, "graph", nullptr, "build", "Add the code and the headers in op_graph/",
     [](Arguments& to, Value /*value*/) { to.request.graph = true; }},
    {0, "example", "FILE", "run", "Only this example, or any other client program",
     [](Arguments& to, Value value) { to.examples.names.push_back(value); }},
    {0, "mode", "MODE", "run", "run, check or sim (default: FOOTHILL_MODE)",
     [](Arguments& to, Value value) {
         to.mode = OneOf("--mode", value, {"run", "check", "sim"});
     }},
    {0, "check", nullptr, "run", "The same as --mode check", [](Arguments& to, Value /*value*/) { to.mode = "check"; }},
    {0, "sim", nullptr, "run", "The same as --mode sim", [](Arguments& to, Value /*value*/) { to.mode = "sim"; }},
    {0, "timeout", "SECONDS", "run", "Stop a kernel that runs for longer, and an example after twice as long",
     [](Arguments& to, Value value) { to.examples.timeout = Number("--timeout", value, 1e6); }},
    {'j', "jobs", "N", "build run package load", "Compilers at a time (default: the CPUs available)",
     [](Arguments& to, Value value) { to.request.runner.jobs = static_cast<unsigned>(Number("--jobs", value, 1024)); }},
    {'v', "verbose", nullptr, "build run package load", "Print the commands that are run",
     [](Arguments& to, Value /*value*/) { to.request.runner.verbose = true; }},
    {'h', "help", nullptr, "build run package load new", "Print this and exit",
     [](Arguments& to, Value /*value*/) { to.help = true; }},
};

std::vector<const Option*> OptionsOf(std::string_view subcommand) {
    std::vector<const Option*> options;
    for (const Option& option : OPTIONS) {
        if (option.subcommands.find(subcommand) != std::string_view::npos) {
            options.push_back(&option);
        }
    }
    return options;
}

unsigned AvailableCpus() {
    cpu_set_t cpus;
    return sched_getaffinity(0, sizeof(cpus), &cpus) == 0 ? CPU_COUNT(&cpus) : 1;
}

}  // namespace

Arguments ParseArguments(int argc, char** argv) {
    constexpr int FIRST_CODE = 256;
    const std::vector<const Option*> options = OptionsOf(argv[0]);
    std::string letters = "-:";  // Operands come in their turn, and a missing value is told from a wrong option.
    std::vector<option> table;
    for (const Option* one : options) {
        const int code = one->letter != 0 ? one->letter : FIRST_CODE + static_cast<int>(table.size());
        table.push_back({one->name, one->value == nullptr ? no_argument : required_argument, nullptr, code});
        if (one->letter != 0) {
            letters.append(1, one->letter).append(one->value == nullptr ? "" : ":");
        }
    }
    table.push_back({});

    Arguments arguments;
    arguments.request.runner.jobs = AvailableCpus();
    for (int at = 1, code = 0; (code = getopt_long(argc, argv, letters.c_str(), table.data(), nullptr)) != -1;
         at = optind) {
        if (code == 1) {
            arguments.operands.emplace_back(optarg);
        } else if (code == '?') {
            throw UsageError(fmt::format("`op {}` has no option {}", argv[0], argv[at]));
        } else if (code == ':' || (optarg != nullptr && *optarg == '\0')) {
            throw UsageError(fmt::format("{} needs a value", argv[at]));
        } else {
            options[std::ranges::find(table, code, &option::val) - table.begin()]->take(
                arguments, optarg == nullptr ? "" : optarg);
        }
    }
    Append(argv[0] == std::string_view("run") ? arguments.examples.arguments : arguments.operands,
           {argv + optind, argv + argc});
    return arguments;
}

std::string OptionsHelp(std::string_view subcommand) {
    std::string help;
    for (const Option* option : OptionsOf(subcommand)) {
        const std::string names =
            fmt::format("{}--{} {}", option->letter == 0 ? "" : fmt::format("-{},", option->letter), option->name,
                        option->value == nullptr ? "" : option->value);
        help += fmt::format("  {:<26}{}\n", names, option->help);
    }
    return help;
}

}  // namespace foothill::driver::op
