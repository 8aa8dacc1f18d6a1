#pragma once

#include <deque>
#include <vector>

#include "timing/core_model.h"

namespace foothill::timing {

/// Works out how long one launch would take on the chip. The launch must run on one host thread: the model decides
/// whose turn it is, which is why the same launch always gives the same time.
class Model : public device::Observer {
public:
    Model(const Setup& setup, const device::Launch& launch);

    void OnBlockBegin(uint32_t block, const uint8_t* ub) override;
    void OnInstruction(uint32_t block, const device::Instruction& instruction) override;
    void OnBlockEnd(uint32_t block) override;

    /// Once, after a launch that had no fault.
    Profile Finish();

private:
    Setup setup_;
    const char* kernel_;
    Chip chip_;
    std::deque<CoreModel> cores_;
    std::vector<uint32_t> idleCores_;
    std::vector<uint32_t> coreOfBlock_;
};

}  // namespace foothill::timing
