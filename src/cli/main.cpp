#include <CLI/CLI.hpp>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <iostream>
#include <memory>

#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/failure.h"
#include "driver/home.h"

namespace foothill::cli {
namespace {

constexpr int FAILURE_STATUS = 1;
constexpr int USAGE_STATUS = 2;

constexpr const char* ENVIRONMENT_HELP = R"(Environment:
  FOOTHILL_MODE               run, check or sim (default: run)
  FOOTHILL_OUTPUT             A folder for reports
  FOOTHILL_SIM_L2             cold or warm, in sim mode (default: cold)
  FOOTHILL_SIM_PARAMETERS     NAME=VALUE,... for the timing model
  FOOTHILL_SOC                The chip to stand in for (default: Ascend910B3)
  FOOTHILL_THREADS            Host threads (default: the CPUs available)

`foothill COMMAND --help` describes a command.)";

// CLI11 takes -.5 and -inf for options, so negative numbers pass through it behind a space.
bool IsNegativeNumber(std::string_view text) { return text.starts_with('-') && LooksLikeNumber(text); }

std::string Shield(const std::string& text) { return IsNegativeNumber(text) ? ' ' + text : text; }

std::string Unshield(const std::string& text) {
    return text.starts_with(' ') && IsNegativeNumber(text.substr(1)) ? text.substr(1) : text;
}

void AddCommand(CLI::App& app, const Command& command) {
    CLI::App* parser = app.add_subcommand(command.name, command.summary)->group("Commands");
    parser->footer("Examples:\n" + command.examples);
    const auto arguments = std::make_shared<Arguments>();
    for (const Parameter& parameter : command.parameters) {
        const std::string key = parameter.names.substr(parameter.names.find(',') + 1);
        if (parameter.isSwitch) {
            parser->add_flag_callback(
                parameter.names, [arguments, key] { (*arguments)[key]; }, parameter.help);
            continue;
        }
        const auto store = [arguments, key](const std::string& text) { (*arguments)[key] = Unshield(text); };
        parser->add_option_function<std::string>(parameter.names, store, parameter.help)
            ->required(!key.starts_with('-') && parameter.fallback.empty() && !parameter.isOptional)
            ->type_name(parameter.valueName)
            ->default_str(parameter.fallback);
        if (!parameter.fallback.empty()) {
            store(parameter.fallback);
        }
    }
    parser->callback([run = command.run, arguments] { run(*arguments); });
}

void Run(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "op") {
        driver::CommandLine command(argv + 1, argv + argc);
        command[0] = driver::ProgramFolder() / "foothill-op";
        driver::BecomeProgram(command);
    }
    CLI::App app("Runs Ascend C programs and math operators on a software Ascend device.", "foothill");
    app.set_version_flag("--version", "foothill " FOOTHILL_VERSION, "Print the version and exit");
    app.require_subcommand(0, 1);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.get_formatter()->label("REQUIRED", "");
    for (const Command& command :
         {LogSpaceCommand(), ZerosLikeCommand(), SlogdetCommand(), LogCommand(), ArangeCommand()}) {
        AddCommand(app, WithModes(command));
    }
    // What follows `--` belongs to the program that is run, whatever it looks like.
    char** const end = argv + argc;
    const std::string_view name = argc > 1 ? argv[1] : "";
    const bool runs = name == "run" || name == "check" || name == "sim";
    char** const dashes = runs ? std::find(argv, end, std::string_view("--")) : end;
    argc = static_cast<int>(dashes - argv);
    const std::vector<std::string> programArguments(dashes == end ? end : dashes + 1, end);
    AddCommand(app, RunCommand(programArguments));
    AddCommand(app, CheckCommand(programArguments));
    AddCommand(app, SimCommand(programArguments));
    AddCommand(app, {.name = "home",
                     .summary = "Print the folder with Foothill's headers, libraries and set_env.sh",
                     .parameters = {},
                     .examples = R"x(  source "$(foothill home)/set_env.sh")x",
                     .run = [](const Arguments& /*arguments*/) { std::cout << driver::Home().string() << '\n'; }});
    app.add_subcommand("op", "Make, build and run operator projects")->group("Commands");
    app.footer(ENVIRONMENT_HELP);

    const auto isNamed = [&](const CLI::App* parser) { return parser->check_name(argv[1]); };
    if (argc > 1 && argv[1][0] != '-' && app.get_subcommands(isNamed).empty()) {
        throw UsageError("there is no command '{}'", argv[1]);
    }
    std::vector<std::string> lastFirst;
    for (int i = argc - 1; i > 0; --i) {
        lastFirst.push_back(Shield(argv[i]));
    }
    try {
        app.parse(lastFirst);
        if (app.get_subcommands().empty()) {
            throw UsageError("a command is required");
        }
    } catch (const CLI::Success& request) {
        app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError("{}", error.what());
    }
    if (!std::cout.flush()) {
        throw Failure("cannot write to standard output: {}", std::strerror(errno));
    }
}

}  // namespace
}  // namespace foothill::cli

int main(int argc, char** argv) {
    using namespace foothill::cli;
    try {
        Run(argc, argv);
        return 0;
    } catch (const UsageError& error) {
        std::cerr << "foothill: " << error.what() << "\nTry 'foothill --help'.\n";
        return USAGE_STATUS;
    } catch (const std::exception& error) {
        std::cerr << "foothill: " << error.what() << '\n';
        return FAILURE_STATUS;
    }
}
