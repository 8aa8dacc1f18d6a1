#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "foothill/isa/core.h"

namespace foothill::device {

/// The state of a block that few kernels use, and that is therefore made only on demand.
struct CoreNotes {
    struct Mutex {
        std::optional<isa::Pipe> lastPipe;
        bool locked = false;
    };

    std::array<Mutex, isa::MUTEX_COUNT> mutexes;
    std::array<isa::Watchpoint, 4> watchpoints;
    std::vector<uint64_t> parameters;  ///< What foothillParameters gives.
    std::vector<std::string> notes;
    std::map<const uint8_t*, int32_t> tags;
};

}  // namespace foothill::device
