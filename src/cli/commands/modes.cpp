// Running programs and operators under the checker.
#include <cstdlib>
#include <sstream>

#include "acl/acl.h"
#include "cli/command.h"
#include "cli/failure.h"
#include "foothill/check.h"

namespace foothill::cli {
namespace {

void DisableRules(const std::string& names) {
    std::istringstream list(names);
    for (std::string name; std::getline(list, name, ',');) {
        if (foothillEnableRule(name.c_str(), 0) != ACL_SUCCESS) {
            const std::string message = aclGetRecentErrMsg();
            throw UsageError("--disable{}", message.substr(message.find(" names ")));
        }
    }
    const char* already = std::getenv("FOOTHILL_DISABLE");
    setenv("FOOTHILL_DISABLE", fmt::format("{},{}", already == nullptr ? "" : already, names).c_str(), 1);
}

}  // namespace

Command CheckCommand(const std::vector<std::string>& programArguments) {
    Command command = RunCommand(programArguments);
    command.name = "check";
    command.summary = "Run an Ascend C program, and find the faults that only a chip would show";
    command.parameters.push_back(
        {"--cce-auto-sync", "on|off", "Whether the chip's compiler adds its own waits (default: on)"});
    command.parameters.push_back({"--disable", "RULE,...", "Switch rules off by name"});
    command.examples =
        "  foothill check examples/first_kernel.asc\n"
        "  foothill check add.asc --cce-auto-sync=off\n"
        "  foothill check ./demo --disable ub-reserve,copy-remainder -- input.bin";
    command.run = [run = command.run](const Arguments& arguments) {
        if (const auto names = arguments.find("--disable"); names != arguments.end()) {
            DisableRules(names->second);
        }
        setenv("FOOTHILL_MODE", "check", 1);
        run(arguments);
    };
    return command;
}

Command WithModes(Command command) {
    command.parameters.push_back(
        {.names = "--check", .valueName = "", .help = "Run under the checker", .isSwitch = true});
    command.parameters.push_back(
        {.names = "--sim", .valueName = "", .help = "Model the time that a chip would take", .isSwitch = true});
    command.run = [run = command.run](const Arguments& arguments) {
        const bool checks = arguments.contains("--check");
        const bool simulates = arguments.contains("--sim");
        if (checks && simulates) {
            throw UsageError("--check and --sim are two modes, and a run has one");
        }
        if (checks || simulates) {
            foothillSetMode(checks ? FOOTHILL_MODE_CHECK : FOOTHILL_MODE_SIM);
        }
        run(arguments);
    };
    return command;
}

}  // namespace foothill::cli
