// What bounds a launch, and what might help.
#pragma once

#include <string>
#include <vector>

#include "timing/profile.h"

namespace foothill::timing {

/// The first four are the pipes.
enum class Bound : uint8_t { SCALAR, VECTOR, MTE2, MTE3, MEMORY, L2, LAUNCH, OTHER_CORES, WAITS };

/// One word, for programs.
const char* Name(Bound bound);
const char* Explain(Bound bound);

struct Advice {
    SiteId site;  ///< NO_SITE if it concerns the whole kernel.
    std::string text;
};

/// All that is kept of most launches.
struct Diagnosis {
    std::string kernel;
    const FoothillChip* chip;
    uint32_t blocks;
    uint32_t cores;
    bool warm;
    Cycles total;
    double memoryLoad;
    double l2Load;
    CoreProfile slowest;
    Bound bound;
    std::vector<SiteProfile> costliest;
    std::vector<Advice> advice;

    [[nodiscard]] double Microseconds(Cycles cycles) const { return cycles / chip->megahertz; }
};

Diagnosis Diagnose(const Profile& profile);
/// All the time that a site takes of its pipe, or of the scalar unit in waits.
constexpr Cycles CostOf(const SiteProfile& site) { return site.busy + site.autoSync + site.meeting; }

}  // namespace foothill::timing
