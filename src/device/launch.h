#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "device/source_location.h"
#include "foothill/chip.h"
#include "foothill/kernel_descriptor.h"

namespace foothill::device {

class Observer;

struct Launch {
    const FoothillChip* chip = nullptr;
    const FoothillKernel* kernel = nullptr;
    uint32_t blocks = 1;
    const void* arguments = nullptr;
    size_t argumentBytes = 0;
    uint32_t threads = 1;  ///< At most this many host threads, the caller among them.
    Observer* observer = nullptr;
    double timeoutSeconds = 0;  ///< If not 0, a launch that takes longer ends the process.
    bool overbooksUb = false;   ///< As on the chip, buffers may reach past UB while no access does. Not if observed.
};

enum class FaultKind : uint8_t {
    TRAP,         ///< The chip would raise an exception.
    HANG,         ///< The chip would wait for ever.
    UNSUPPORTED,  ///< The kernel may be right, but it uses something that Foothill lacks.
};

/// The traps that the checker has rules for.
enum class FaultCause : uint8_t { OTHER, MISALIGNED, OUTSIDE_UB, UB_EXHAUSTED, OUTSIDE_ALLOCATION, NOT_DEVICE_MEMORY };

struct Fault {
    FaultKind kind = FaultKind::TRAP;
    std::string message;         ///< Names the kernel, the core and what it did.
    const void* site = nullptr;  ///< The return address of the API call.
    CallStack stack{};           ///< Leads to the user's code even if the site is in a function of our headers.
    FaultCause cause = FaultCause::OTHER;
    std::optional<uint32_t> core{};
    std::string what{};  ///< The message without the kernel and the core.
};

/// Runs every block of a kernel to its end, or until the first fault. Launches from several threads take turns.
std::optional<Fault> Run(const Launch& launch);

}  // namespace foothill::device
