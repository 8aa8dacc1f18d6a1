// What each instruction of the vector pipe costs.
#pragma once

#include "device/chip_costs.h"
#include "device/observer.h"
#include "timing/profile.h"

namespace foothill::timing {

struct VectorWork {
    Cycles body = 0;
    Cycles latency = 0;
    Cycles conflicts = 0;  ///< The part of the body that bank conflicts add.
    bool holdsScalar =
        false;  ///< On the chip the call is a routine in which the scalar unit waits for the vector pipe.
};

VectorWork WorkOf(const device::Instruction& instruction, const uint8_t* ub, const device::Costs& costs);

}  // namespace foothill::timing
