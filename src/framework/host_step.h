#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>

#include "foothill/foothill.h"
#include "framework/plan.h"

namespace foothill::framework {

/// Host code that runs in its turn on the stream. It is given the step's operands, which have their addresses by then.
template <typename Work>
class HostStep final : public Step {  // NOLINT(cppcoreguidelines-virtual-class-destructor): it is final.
public:
    explicit HostStep(const Work& work) : work_(work) {}

    aclError Launch(aclrtStream stream) override {
        const auto task = [](void* self) {
            const auto& step = *static_cast<const HostStep*>(self);
            step.work_(step.operands.data());
        };
        return foothillLaunchHostTask(task, this, stream);
    }

private:
    Work work_;
};

template <typename Work>
Step* NewHostStep(Plan& plan, std::initializer_list<Operand> operands, const Work& work) {
    Step* step = plan.New<HostStep<Work>>(work);
    step->operands = plan.NewArray<Operand>(operands.size());
    std::ranges::copy(operands, step->operands.begin());
    return step;
}

/// For work that reads one tensor and writes another, and takes the addresses of their first elements.
template <typename Work>
Step* NewHostStep(Plan& plan, const aclTensor& from, const aclTensor& to, const Work& work) {
    return NewHostStep(plan, {OperandOf(from, false), OperandOf(to, true)},
                       [work](const Operand* ends) { work(ends[0].Pointer(), ends[1].Pointer()); });
}

}  // namespace foothill::framework
