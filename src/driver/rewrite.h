// Turns preprocessed Ascend C into C++ that calls on foothill/launch.h.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "driver/omit.h"

namespace foothill::driver {

struct Target {
    uint32_t arch = 2201;
    /// Whether the user named the architecture.
    bool archChosen = false;
    bool autoSync = true;
    /// What the program does if FOOTHILL_MODE is not set: run, check or sim.
    std::string mode = "run";
    /// The chip that it runs on if FOOTHILL_SOC is not set; empty for the architecture's usual one.
    std::string chip = {};
    /// The older launch convention, and its two macros that say which of a kernel's parameters is the workspace.
    bool hasLaunchers = false;
    bool hasWorkspace = false;
    bool hasTiling = false;
    /// See foothill/exports.h. A kernel that is a template is exported only as the instance named here: "add<half>".
    bool exportsKernels = false;
    std::string instance = {};
};

struct Launcher {
    std::string kernel;
    std::string declaration;
};

struct Rewritten {
    std::string text;
    std::string messages;
    bool failed = false;
    bool definesKernel = false;
    std::vector<Launcher> launchers = {};
    /// See Omission.
    std::optional<AbsentUse> absent = {};
    std::set<std::string> suspects = {};
};

Rewritten Rewrite(std::string_view preprocessed, const Target& target, Evidence evidence = Evidence::KEYWORDS);

}  // namespace foothill::driver
