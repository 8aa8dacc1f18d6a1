#include "runtime/host_cpus.h"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>

namespace foothill::runtime {
namespace {

namespace fs = std::filesystem;

std::optional<uint32_t> QuotaOfGroup(const fs::path& group) {
    int64_t quota = 0;  // No limit is written "max" or -1.
    int64_t period = 0;
    if (std::ifstream version2(group / "cpu.max"); version2) {
        version2 >> quota >> period;
    } else {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) {
        return std::nullopt;
    }
    return static_cast<uint32_t>((quota - 1) / period + 1);
}

uint32_t CpusInAffinity() {
    cpu_set_t cpus;
    if (sched_getaffinity(0, sizeof cpus, &cpus) != 0) {
        return std::max(1U, std::thread::hardware_concurrency());
    }
    return CPU_COUNT(&cpus);
}

}  // namespace

std::optional<uint32_t> CpuQuota(const fs::path& membership, const fs::path& mount) {
    std::optional<uint32_t> tightest;
    std::ifstream lines(membership);
    std::string id;
    std::string controllers;
    std::string group;
    while (std::getline(lines, id, ':') && std::getline(lines, controllers, ':') && std::getline(lines, group)) {
        const bool unified = controllers.empty();
        if (!unified && (',' + controllers + ',').find(",cpu,") == std::string::npos) {
            continue;
        }
        const fs::path root = unified ? mount : mount / "cpu";
        for (fs::path path = fs::path(group).relative_path();; path = path.parent_path()) {
            if (const auto quota = QuotaOfGroup(root / path)) {
                tightest = std::min(*quota, tightest.value_or(*quota));
            }
            if (path.empty()) {
                break;
            }
        }
    }
    return tightest;
}

uint32_t UsableCpus() {
    const uint32_t cpus = CpusInAffinity();
    return std::min(cpus, CpuQuota("/proc/self/cgroup", "/sys/fs/cgroup").value_or(cpus));
}

}  // namespace foothill::runtime
