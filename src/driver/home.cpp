#include "driver/home.h"

#include <unistd.h>

#include <cstdlib>
#include <sstream>

namespace foothill::driver {
namespace {

namespace fs = std::filesystem;

std::string DefaultCompiler() {
    if (access(FOOTHILL_DEFAULT_COMPILER, X_OK) == 0) {
        return FOOTHILL_DEFAULT_COMPILER;
    }
    const char* path = std::getenv("PATH");
    std::istringstream folders(path == nullptr ? "" : path);
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (const fs::path program = fs::path(folder) / "c++"; access(program.c_str(), X_OK) == 0) {
            return program;
        }
    }
    throw std::runtime_error("there is no C++ compiler: install g++ or clang++, or name one in FOOTHILL_CXX");
}

std::string ChosenCompiler() {
    const char* chosen = std::getenv("FOOTHILL_CXX");
    return chosen == nullptr ? "" : chosen;
}

}  // namespace

fs::path Home() { return ProgramFolder().parent_path(); }

fs::path HeaderFolder() { return fs::weakly_canonical(Home() / "include/foothill").parent_path(); }

CommandLine HeaderFlags() {
    const fs::path headers = HeaderFolder();
    return {"-isystem", headers, "-isystem", headers / "foothill/system", "-isystem", Home() / "include"};
}

fs::path SharedFolder() { return Home() / "share/foothill"; }

bool HostCompilerIsChosen() { return !ChosenCompiler().empty(); }

std::string HostCompiler() { return HostCompilerIsChosen() ? ChosenCompiler() : DefaultCompiler(); }

bool HostCompilerIsGnu() {
    const fs::path compiler = HostCompiler();
    const auto isClang = [](const fs::path& path) {
        return path.filename().string().find("clang") != std::string::npos;
    };
    std::error_code ignored;
    return !isClang(compiler) && !isClang(fs::canonical(compiler, ignored));
}

// The chip rounds a product before it adds, views one buffer as many types, and never leaves an endless loop. A return
// address must lie in the line that issued an instruction.
CommandLine KernelFlags() {
    return {"-ffp-contract=off", "-fno-strict-aliasing", "-fno-finite-loops", "-fno-optimize-sibling-calls"};
}

CommandLine HostCodeFlags() {
    return {"-std=c++17", "-O0", "-g1", "-fPIC", "-ffp-contract=off", "-fno-strict-aliasing"};
}

}  // namespace foothill::driver
