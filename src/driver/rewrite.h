// Turns preprocessed Ascend C into C++ that calls on foothill/launch.h.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace foothill::driver {

struct Target {
    uint32_t arch = 2201;
    /// Whether the user named the architecture.
    bool archChosen = false;
    bool autoSync = true;
    /// What the program does if FOOTHILL_MODE is not set: run, check or sim.
    std::string mode = "run";
};

struct Rewritten {
    std::string text;
    std::string messages;
    bool failed = false;
};

Rewritten Rewrite(std::string_view preprocessed, const Target& target);

}  // namespace foothill::driver
