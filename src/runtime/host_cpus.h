#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace foothill::runtime {

/// The tightest CPU quota, rounded up, of the control groups that the file `membership` lists and of their ancestors.
std::optional<uint32_t> CpuQuota(const std::filesystem::path& membership, const std::filesystem::path& mount);

/// How many threads the process can keep busy, given its affinity and its quota.
uint32_t UsableCpus();

}  // namespace foothill::runtime
