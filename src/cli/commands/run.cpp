#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "acl/acl.h"
#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/failure.h"
#include "driver/cache.h"
#include "driver/options.h"
#include "foothill/foothill.h"

namespace foothill::cli {
namespace {

void SetTimeout(const std::string& text) {
    const double seconds = ParseReal("--timeout", text);
    if (!(seconds > 0 && seconds <= 1e6)) {
        throw UsageError("--timeout must be above 0 and at most 1000000 seconds, but is {}", text);
    }
    setenv("FOOTHILL_TIMEOUT", fmt::format("{}", seconds).c_str(), 1);
}

std::string ArchitectureOfChip() {
    const FoothillChip* chip = foothillGetChip();
    if (chip == nullptr) {
        throw Failure("{}", aclGetRecentErrMsg());
    }
    return fmt::format("dav-{}", chip->arch);
}

std::filesystem::path FindProgram(const Arguments& arguments) {
    const std::string& file = arguments.at("FILE");
    if (!std::filesystem::is_regular_file(file)) {
        throw Failure("{} {}", file, std::filesystem::exists(file) ? "is not a file" : "does not exist");
    }
    const auto flags = arguments.find("--cflags");
    const auto arch = arguments.find("--npu-arch");
    const auto autoSync = arguments.find("--cce-auto-sync");
    const driver::InputKind kind = driver::KindOfFile(file);
    if (kind != driver::InputKind::ASCEND_C && kind != driver::InputKind::CXX) {
        if (access(file.c_str(), X_OK) != 0) {
            throw Failure("{} is neither a source file (.asc or .cpp) nor an executable program", file);
        }
        if (flags != arguments.end() || arch != arguments.end() || autoSync != arguments.end()) {
            throw UsageError("--npu-arch, --cce-auto-sync and --cflags are for source files, and {} is already built",
                             file);
        }
        return file;
    }
    driver::CommandLine command = driver::SplitWords(flags == arguments.end() ? "" : flags->second);
    command.push_back(arch == arguments.end() ? "--default-npu-arch=" + ArchitectureOfChip()
                                              : "--npu-arch=" + arch->second);
    if (autoSync != arguments.end()) {
        command.push_back("--cce-auto-sync=" + autoSync->second);
    }
    return driver::BuildCached(file, command);
}

}  // namespace

Command RunCommand(const std::vector<std::string>& programArguments) {
    const auto run = [programArguments](const Arguments& arguments) {
        if (const auto timeout = arguments.find("--timeout"); timeout != arguments.end()) {
            SetTimeout(timeout->second);
        }
        driver::CommandLine command = {FindProgram(arguments)};
        driver::Append(command, programArguments);
        driver::BecomeProgram(command);
    };
    return {.name = "run",
            .summary = "Build an Ascend C program if need be, and run it",
            .parameters = {{"FILE", "", "A .asc file, or a program; what follows -- is passed to it"},
                           {"--npu-arch", "ARCH", "dav-2201 or dav-3510 (default: that of FOOTHILL_SOC)"},
                           {"--timeout", "SECONDS", "Stop a kernel that runs for longer, and say where it was"},
                           {"--cflags", "FLAGS", "More flags for foothill-cc"}},
            .examples =
                "  foothill run examples/first_kernel.asc\n"
                "  foothill run examples/register_arange.asc --npu-arch dav-3510\n"
                "  foothill run ./demo --timeout 10 -- input.bin",
            .run = run};
}

}  // namespace foothill::cli
