// Running programs under the timing model.
#include <cstdlib>
#include <string_view>

#include "acl/acl.h"
#include "cli/command.h"
#include "cli/failure.h"
#include "foothill/timing.h"

namespace foothill::cli {
namespace {

/// The library judges the value here, before anything is built, and the program inherits it.
void PassOn(const char* option, const std::string& value, int (*set)(const char*), const char* variable) {
    if (set(value.c_str()) != ACL_SUCCESS) {
        // "function: argument is ..."
        const std::string message = aclGetRecentErrMsg();
        throw UsageError("{}{}", option, message.substr(message.find(' ', message.find(": ") + 2)));
    }
    setenv(variable, value.c_str(), 1);
}

void ListParameters() {
    if (foothillGetSimParameter(0) == nullptr) {
        const std::string message = aclGetRecentErrMsg();
        throw Failure("{}", message.substr(message.find(": ") + 2));
    }
    fmt::print("The timing model of {}. Times are in cycles at {} MHz, unless a name gives another unit.\n\n",
               foothillGetChip()->name, foothillGetChip()->megahertz);
    for (size_t index = 0; const FoothillSimParameter* parameter = foothillGetSimParameter(index); ++index) {
        const std::string_view source = parameter->source;
        fmt::print("{:20} {:>6g}  {:10}  {}{}\n", parameter->name, parameter->value, parameter->basis,
                   parameter->meaning, source.empty() ? "" : fmt::format(" ({})", source));
    }
}

void TakeOptions(const Arguments& arguments) {
    if (const auto state = arguments.find("--l2"); state != arguments.end()) {
        PassOn("--l2", state->second, foothillSetSimL2, "FOOTHILL_SIM_L2");
    }
    if (const auto overrides = arguments.find("--set"); overrides != arguments.end()) {
        PassOn("--set", overrides->second, foothillSetSimParameters, "FOOTHILL_SIM_PARAMETERS");
    }
    if (const auto folder = arguments.find("--output"); folder != arguments.end()) {
        setenv("FOOTHILL_OUTPUT", folder->second.c_str(), 1);
    }
}

}  // namespace

Command SimCommand(const std::vector<std::string>& programArguments) {
    Command command = RunCommand(programArguments);
    command.name = "sim";
    command.summary = "Run an Ascend C program, and model the time that its kernels would take on a 910B";
    command.parameters.front().isOptional = true;
    command.parameters.insert(
        command.parameters.end(),
        {{"--cce-auto-sync", "on|off", "Whether the chip's compiler adds its own waits (default: on)"},
         {"-o,--output", "DIR", "Write tables, a trace and a timeline there (default: FOOTHILL_OUTPUT)"},
         {"--l2", "cold|warm", "Whether L2 holds a kernel's tensors when it starts (default: cold)"},
         {"--set", "NAME=VALUE,...", "Override parameters of the model"},
         {.names = "--parameters", .valueName = "", .help = "List the model's parameters and exit", .isSwitch = true}});
    command.examples =
        "  foothill sim examples/tiled_log.asc -o profile\n"
        "  foothill sim ./demo --l2 warm --set sync_all_ns=10000 -- input.bin\n"
        "  foothill sim --parameters";
    command.run = [run = command.run](const Arguments& arguments) {
        TakeOptions(arguments);
        if (arguments.contains("--parameters")) {
            ListParameters();
            return;
        }
        if (!arguments.contains("FILE")) {
            throw UsageError("FILE is required");
        }
        setenv("FOOTHILL_MODE", "sim", 1);
        run(arguments);
    };
    return command;
}

}  // namespace foothill::cli
