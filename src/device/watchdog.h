#pragma once

#include <future>
#include <thread>

#include "device/launch.h"

namespace foothill::device {

/// If it lives longer than the launch's time limit, says where the cores are and ends the process. Nothing less can
/// stop a loop that makes no call.
class Watchdog {
public:
    /// As for timeout(1).
    static constexpr int EXIT_STATUS = 124;

    explicit Watchdog(const Launch& launch);
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog();

private:
    std::promise<void> finished_;
    std::thread thread_;
};

}  // namespace foothill::device
