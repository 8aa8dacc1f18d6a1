// The calls of foothill/program.h that do not launch a kernel.
#include "foothill/program.h"

#include <atomic>
#include <cstdlib>

#include "foothill/foothill.h"
#include "foothill/host/platform.h"
#include "foothill/isa/core.h"
#include "runtime/errors.h"

using namespace foothill::runtime;

void foothillSetProgramChip(const char* name) {
    static constinit std::atomic<bool> chosen = false;
    const char* variable = std::getenv("FOOTHILL_SOC");
    if (!chosen.exchange(true) && (variable == nullptr || *variable == '\0')) {
        foothillSetChip(name);
    }
}

void foothillRefuseOnHost(const char* feature, const char* file, int line) {
    PrintToStderr(fmt::format("{}:{}: Foothill does not support {}", file, line, feature));
    std::exit(EXIT_FAILURE);
}

int foothillRefuseNullArgument(const char* kernel) {
    return Guard("ACLRT_LAUNCH_KERNEL", [&] {
        const std::string message =
            fmt::format("kernel {} was not launched: the address of a struct that it takes by value is null", kernel);
        PrintToStderr(message);
        throw Error(ACL_ERROR_INVALID_PARAM, "{}", message);
    });
}

void* foothillSplitWorkspace(const void* workspace) {
    auto* start = static_cast<uint8_t*>(const_cast<void*>(workspace));
    foothillCore->systemWorkspace = start;
    return start == nullptr ? nullptr : start + foothill::host::SYSTEM_WORKSPACE_BYTES;
}
