#include "driver/precompiled.h"

#include <fmt/core.h>

#include <algorithm>

#include "driver/cache.h"
#include "driver/home.h"
#include "driver/options.h"

namespace foothill::driver {
namespace {

namespace fs = std::filesystem;

// Most of what an operator's host code compiles. The vendor's headers bring these along.
constexpr std::string_view HOST_CODE_HEADERS =
    "algorithm array climits cmath cstdint cstdio cstdlib cstring deque functional iostream limits map memory numeric "
    "set sstream string tuple unordered_map vector";

struct Recipe {
    std::string name;
    std::string text;
    CommandLine flags;
};

std::string Includes(std::string_view names) {
    std::string text;
    for (const std::string& name : SplitWords(names)) {
        text += "#include <" + name + ">\n";
    }
    return text;
}

Recipe RecipeOf(Precompiled which) {
    if (which == Precompiled::HOST_CODE) {
        return {"host.h", Includes(HOST_CODE_HEADERS), HostCodeFlags()};
    }
    const std::string standard = ReadFile(HeaderFolder() / "foothill/standard_headers.h");
    Recipe recipe = {"standard.h", standard.substr(standard.find("#include")), {"-std=c++17", "-O2", "-fPIC", "-g1"}};
    Append(recipe.flags, KernelFlags());
    if (which == Precompiled::STANDARD_AND_STREAMS) {
        recipe.name = "streams.h";
        recipe.text += Includes("istream iterator");
    }
    return recipe;
}

/// Only g++ can carry a precompiled header through preprocessed source.
bool CanPrecompile() { return !HostCompilerIsChosen() && HostCompilerIsGnu(); }

fs::path HomeFolder() { return Home() / "lib/precompiled"; }

/// The header comes last, so whoever finds it finds its .gch too. If that fails to build, the header serves alone.
void Make(const Recipe& recipe, const fs::path& folder) {
    const ScratchFolder scratch(folder);
    const fs::path header = scratch / recipe.name;
    WriteFile(header, recipe.text);
    CommandLine command = {HostCompiler(), "-x", "c++-header", header, "-o", scratch / "result"};
    Append(command, recipe.flags);
    if (CanPrecompile() && RunProgram(command, scratch / "messages") == 0) {
        fs::rename(scratch / "result", folder / (recipe.name + ".gch"));
    }
    fs::rename(header, folder / recipe.name);
}

bool LeavesHeadersAlone(std::string_view flag) {
    constexpr std::string_view HARMLESS[] = {"-W",
                                             "-w",
                                             "-O1",
                                             "-O2",
                                             "-O3",
                                             "-std=",
                                             "-fPIC",
                                             "-fvisibility",
                                             "-fdiagnostics",
                                             "-fmax-errors",
                                             "-g1",
                                             "-fno-gnu-unique",
                                             "-ffunction-sections"};
    return std::ranges::any_of(HARMLESS, [&](std::string_view start) { return flag.starts_with(start); });
}

}  // namespace

fs::path PrecompiledHeader(Precompiled which) {
    const Recipe recipe = RecipeOf(which);
    if (fs::exists(HomeFolder() / recipe.name)) {
        return HomeFolder() / recipe.name;
    }
    CommandLine key = {HostCompiler(), fmt::format("{} {}", ChangeTime(HostCompiler()), CanPrecompile()), recipe.text};
    Append(key, recipe.flags);
    const fs::path folder = fs::absolute(CacheFolder()) / "precompiled" / HashOf(key);
    fs::create_directories(folder);
    const FileLock lock(folder / "lock");
    if (!fs::exists(folder / recipe.name)) {
        Make(recipe, folder);
    }
    return folder / recipe.name;
}

void PrecompileIntoHome() {
    fs::create_directories(HomeFolder());
    for (const Precompiled which : {Precompiled::STANDARD, Precompiled::STANDARD_AND_STREAMS, Precompiled::HOST_CODE}) {
        Make(RecipeOf(which), HomeFolder());
    }
}

CommandLine PrecompiledFlags(Precompiled which, const CommandLine& userFlags) {
    if (!CanPrecompile() || !std::ranges::all_of(userFlags, LeavesHeadersAlone)) {
        return {};
    }
    const std::string header = PrecompiledHeader(which);
    return fs::exists(header + ".gch") ? CommandLine{"-fpch-preprocess", "-include", header} : CommandLine();
}

bool WouldGainFromStreams(std::string_view preprocessed) {
    return preprocessed.find("#pragma GCC pch_preprocess") != std::string_view::npos &&
           preprocessed.find("/istream\" 1 3") != std::string_view::npos;
}

}  // namespace foothill::driver
