// Where this copy of Foothill has its parts, and the tools that it drives. Nothing here depends on where it was built.
#pragma once

#include <filesystem>
#include <string>

#include "driver/host.h"

namespace foothill::driver {

/// The folder with bin/, lib/ and include/: the build folder, or an installation.
std::filesystem::path Home();
/// Home's include/, or in a build folder the source folder that it links to.
std::filesystem::path HeaderFolder();
/// The options that find Foothill's headers.
CommandLine HeaderFlags();
/// Scripts and models that the tools copy.
std::filesystem::path SharedFolder();

/// FOOTHILL_CXX, or else the compiler that built Foothill, or on a machine without that one the c++ in PATH.
std::string HostCompiler();
bool HostCompilerIsChosen();
bool HostCompilerIsGnu();

/// What all kernels are compiled with.
CommandLine KernelFlags();
/// For an operator's host code, which runs once for each call and is not optimised.
CommandLine HostCodeFlags();

}  // namespace foothill::driver
