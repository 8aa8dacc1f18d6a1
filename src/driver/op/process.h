// Child processes that run beside others, or against the clock.
#pragma once

#include <optional>
#include <string>

#include "driver/host.h"

namespace foothill::driver::op {

/// As RunProgram, with all that the program prints going to a file.
int RunInto(const CommandLine& command, const std::string& log);

struct Ending {
    int status;  ///< As a shell gives it.
    int signal;  ///< 0 if the program chose its status, which is often the low byte of an aclError.
};

Ending RunToTheEnd(const CommandLine& command);
/// The same, but ends the program and returns nothing once it has run that long. The clock stands still while
/// the program waits for a kernel to compile.
std::optional<Ending> RunAtMost(const CommandLine& command, double seconds);
/// Stops the clock of the RunAtMost above this process, if there is one, until this process ends.
void StopTheClock();

}  // namespace foothill::driver::op
