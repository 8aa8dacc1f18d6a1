#pragma once

#include <hwy/cache_control.h>

#include <cstdint>
#include <thread>

namespace foothill::device {

/// Waits briefly for another thread: by spinning at first, then by giving up the CPU, which that thread may need.
class Backoff {
public:
    void Wait() {
        if (spins_ < MAX_SPINS) {
            ++spins_;
            hwy::Pause();
        } else {
            std::this_thread::yield();
        }
    }

private:
    static constexpr uint32_t MAX_SPINS = 1000;
    uint32_t spins_ = 0;
};

}  // namespace foothill::device
