#include <cstdlib>
#include <iostream>

#include "device/chips.h"
#include "driver/build.h"
#include "driver/cache.h"
#include "driver/home.h"
#include "driver/precompiled.h"

namespace {

constexpr const char* HELP = R"(Compiles Ascend C for Foothill's software device.
Usage: foothill-cc [OPTIONS] FILE...
       foothill-cc --cached FILE [OPTIONS]   Build in the cache if need be, and print the result's path

  --npu-arch=dav-2201|dav-3510  The architecture (default: dav-2201)
  --npu-soc=CHIP                The program's default chip, and so its architecture
  --list-socs                   Print each chip with its family and architecture, or only that of --npu-soc
  --run-mode=npu|cpu|sim        Make run, check or sim the program's default mode
  --cce-auto-sync[=off]         Whether the chip's compiler would add synchronisation (default: on)
  --launch-headers=DIR/LIST.h   Give each kernel a function aclrtlaunch_KERNEL, and a header in DIR
  --export-kernels              Describe the kernels and structs of a shared library to Python
  --export-instance=NAME<ARGS>  And this instance of a kernel that is a template
  --precompile                  Precompile the standard headers into Foothill's own folder
  -x asc                        Read the files that follow as Ascend C
  -c, -S, -E, -M, -o FILE       As for g++
  -lib                          Make a static library
  -v                            Print the commands that are run
  @FILE                         Read more arguments from a file

Other options go to the host's C++ compiler, which FOOTHILL_CXX chooses.

Example: foothill-cc example.asc -o main --npu-arch=dav-3510
)";

void ListChips(const std::string& only) {
    for (const FoothillChip& chip : foothill::device::Chips()) {
        if (only.empty() || only == chip.name) {
            std::cout << chip.name << ' ' << chip.family << " dav-" << chip.arch << '\n';
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    using namespace foothill::driver;
    try {
        if (argc > 2 && argv[1] == std::string_view("--cached")) {
            std::cout << BuildCached(argv[2], {argv + 3, argv + argc}).string() << '\n';
            return EXIT_SUCCESS;
        }
        const Options options = ParseOptions({argv + 1, argv + argc});
        if (options.goal == Goal::HELP) {
            std::cout << HELP;
        } else if (options.goal == Goal::CHIPS) {
            ListChips(options.target.chip);
        } else if (options.goal == Goal::PRECOMPILE) {
            PrecompileIntoHome();
        } else if (options.goal == Goal::VERSION || (options.verbose && options.inputs.empty())) {
            std::cout << "foothill-cc " FOOTHILL_VERSION ", over " << HostCompiler() << '\n';
        } else {
            return Build(options);
        }
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << "foothill-cc: error: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
