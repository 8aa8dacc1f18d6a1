#pragma once

#include <mutex>

namespace foothill::device {

/// The device's two locks, to be taken in this order. A fork waits for both, so the child finds them free.
struct DeviceLocks {
    std::mutex launch;   ///< Held while a kernel runs.
    std::mutex regions;  ///< Guards the map of global memory.
};

DeviceLocks& Locks();

}  // namespace foothill::device
