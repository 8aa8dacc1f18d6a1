#include "driver/precompiled.h"

#include <algorithm>

namespace foothill::driver {
namespace {

bool LeavesHeadersAlone(std::string_view flag) {
    constexpr std::string_view HARMLESS[] = {
        "-W",    "-w",           "-O1",           "-O2",          "-O3", "-std=",
        "-fPIC", "-fvisibility", "-fdiagnostics", "-fmax-errors", "-g1", "-fno-gnu-unique"};
    return std::ranges::any_of(HARMLESS, [&](std::string_view start) { return flag.starts_with(start); });
}

}  // namespace

CommandLine PrecompiledFlags(Precompiled which, const std::filesystem::path& home, const CommandLine& userFlags) {
    const std::string header = home / "lib/precompiled" / (which == Precompiled::STANDARD ? "standard.h" : "streams.h");
    if (!std::ranges::all_of(userFlags, LeavesHeadersAlone) || !std::filesystem::exists(header + ".gch")) {
        return {};
    }
    return {"-fpch-preprocess", "-include", header};
}

bool WouldGainFromStreams(std::string_view preprocessed) {
    return preprocessed.find("#pragma GCC pch_preprocess") != std::string_view::npos &&
           preprocessed.find("/istream\" 1 3") != std::string_view::npos;
}

}  // namespace foothill::driver
