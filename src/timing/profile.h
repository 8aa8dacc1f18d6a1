// What the model finds out about one launch.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "device/sites.h"
#include "foothill/chip.h"
#include "foothill/isa/instruction.h"

namespace foothill::timing {

using device::SiteId;

/// Of the core's clock. Points in time count from the start of the launch.
using Cycles = double;

/// The pipes of a vector core.
enum Lane : uint8_t { SCALAR, VECTOR, LOAD, STORE, LANE_COUNT };
inline constexpr std::array<const char*, LANE_COUNT> LANE_NAMES = {"SCALAR", "VECTOR", "MTE2", "MTE3"};

/// One pipe's time on one instruction, or the scalar unit's on several in a row.
struct Span {
    Cycles start;
    Cycles end;
    SiteId site;
    Lane lane;
    bool waits;  ///< For other cores.
};

struct CoreProfile {
    Cycles start = 0;
    Cycles end = 0;
    std::array<Cycles, LANE_COUNT> busy{};
    Cycles startUp = 0;  ///< The part of the scalar unit's time that goes on entering blocks and fetching code.
    Cycles meeting = 0;  ///< Waiting for other cores.
    std::array<uint64_t, LANE_COUNT> copiedBytes{};
};

/// One call in the source, summed over all cores.
struct SiteProfile {
    SiteId site = device::NO_SITE;
    Lane lane = SCALAR;
    uint64_t calls = 0;
    Cycles busy = 0;       ///< Of its pipe.
    Cycles conflicts = 0;  ///< The part of that which bank conflicts add.
    Cycles autoSync = 0;   ///< How long auto-sync holds it up.
    Cycles meeting = 0;
    uint64_t bytes = 0;
    uint64_t bursts = 0;
    uint64_t coresSeen = 0;  ///< A bit for each core that has fetched its code.
};

struct Trace {
    std::vector<std::vector<Span>> cores;
    bool cut = false;
};

struct Profile {
    std::string kernel;
    const FoothillChip* chip = nullptr;
    uint32_t blocks = 0;
    bool warm = false;
    Cycles total = 0;
    /// The shares of the whole launch for which these were in use.
    double memoryLoad = 0;
    double l2Load = 0;
    std::vector<CoreProfile> cores;
    std::vector<SiteProfile> sites;
    Trace trace;

    [[nodiscard]] double Microseconds(Cycles cycles) const { return cycles / chip->megahertz; }
    /// The one that works longest. Waits for other cores do not count, as they make all end together.
    [[nodiscard]] size_t SlowestCore() const {
        const auto working = [](const CoreProfile& core) { return core.end - core.meeting; };
        return std::ranges::max_element(cores, {}, working) - cores.begin();
    }
};

}  // namespace foothill::timing
