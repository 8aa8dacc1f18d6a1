#include "driver/launch_headers.h"

#include <fmt/core.h>

#include "driver/host.h"

namespace foothill::driver {
namespace {

constexpr const char* HEADER = R"(// Written by foothill-cc.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "acl/acl_base.h"
#if __has_include("{0}")
#include "{0}"
#endif

#ifndef ACLRT_LAUNCH_KERNEL
#define ACLRT_LAUNCH_KERNEL(kernel_func) aclrtlaunch_##kernel_func
#endif

{1}
)";

void WriteIfChanged(const std::filesystem::path& path, const std::string& text) {
    if (!std::filesystem::exists(path) || ReadFile(path) != text) {
        WriteFile(path, text);
    }
}

}  // namespace

void WriteLaunchHeaders(const std::filesystem::path& list, const std::vector<Launcher>& launchers) {
    const std::filesystem::path folder = std::filesystem::absolute(list).parent_path();
    std::filesystem::create_directories(folder);
    std::string lines = "// Written by foothill-cc: the launchers of one source file.\n";
    for (const auto& [kernel, declaration] : launchers) {
        WriteIfChanged(folder / ("aclrtlaunch_" + kernel + ".h"),
                       fmt::format(HEADER, list.filename().string(), declaration));
        lines += "// " + declaration + '\n';
    }
    WriteIfChanged(list, lines);
}

}  // namespace foothill::driver
