#pragma once

#include <unistd.h>

#include <algorithm>
#include <cstdint>

namespace foothill::device {

/// How much of the host's last-level cache a launch can hope to use. Large servers report the sum over many dies.
inline uint64_t HostCacheBytes() {
    constexpr int64_t LEAST = int64_t{8} << 20;
    constexpr int64_t MOST = int64_t{32} << 20;
    return static_cast<uint64_t>(std::clamp<int64_t>(sysconf(_SC_LEVEL3_CACHE_SIZE), LEAST, MOST));
}

}  // namespace foothill::device
