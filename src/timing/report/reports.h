// The model's results as text, tables and pictures.
#pragma once

#include <deque>
#include <span>
#include <string>

#include "timing/diagnosis.h"

namespace foothill::timing {

/// Several lines, from the modelled time to the advice.
std::string Describe(const Diagnosis& launch);
/// "add.asc:31: the pipes take turns..."
std::string Describe(const Advice& advice);
/// The same for each kernel's slowest launch, under a heading.
std::string Summarise(const std::deque<Diagnosis>& launches);

// The vendor profiler's tables. Launches count from 0.
extern const char* const BASIC_INFO_HEADER;
extern const char* const PIPE_UTILIZATION_HEADER;
std::string BasicInfoRow(const Profile& profile);
std::string PipeUtilizationRows(const Profile& profile, uint64_t launch);

struct TracedLaunch {
    uint64_t number;
    double startMicroseconds;  ///< The modelled time of all launches before it.
    Bound bound;
    Profile profile;
};

/// `launches` is how many there were, traced or not.
std::string ChromeTrace(std::span<const TracedLaunch> traced, uint64_t launches);
std::string TimelineSvg(std::span<const TracedLaunch> traced, uint64_t launches);

}  // namespace foothill::timing
