// First phases that tests put together from the test operators and the framework's services.
#pragma once

#include <gtest/gtest.h>

#include "aclnn_kernels/contiguous.h"
#include "opdev/op_executor.h"
#include "ops/increment/op_kernel/increment_tiling_data.h"
#include "support/device_tensor.h"
#include "support/device_test.h"

namespace foothill::test {

OP_TYPE_REGISTER(Increment);

/// Plans whatever `record(executor)` adds. It returns a status, or a tensor that is null on failure.
template <typename Record>
Planned Plan(Record record) {
    return Planned([&](uint64_t* workspaceSize, aclOpExecutor** result) -> aclnnStatus {
        UniqueExecutor executor("Plan");
        const auto outcome = record(executor.get());
        *workspaceSize = executor->GetWorkspaceSize();
        executor.ReleaseTo(result);
        if constexpr (std::is_pointer_v<decltype(outcome)>) {
            return outcome == nullptr ? ACLNN_ERR_INNER_NULLPTR : ACLNN_SUCCESS;
        } else {
            return outcome;
        }
    });
}

/// x + 1 in the workspace.
inline const aclTensor* Incremented(const aclTensor* x, aclOpExecutor* executor, int64_t key = INCREMENT_FORWARD) {
    const aclTensor* y = executor->AllocTensor(x->GetViewShape(), x->GetDataType());
    const aclnnStatus status = ADD_TO_LAUNCHER_LIST_AICORE(Increment, OP_INPUT(x), OP_OUTPUT(y), OP_ATTR(1, key));
    return status == ACLNN_SUCCESS ? y : nullptr;
}

/// A whole first phase, in the usual form.
inline aclnnStatus PlanIncrement(const aclTensor* self, int64_t key, aclTensor* out, uint64_t* workspaceSize,
                                 aclOpExecutor** result) {
    L2_DFX_PHASE_1(aclnnIncrement, DFX_IN(key, self), DFX_OUT(out));
    auto executor = CREATE_EXECUTOR();
    const aclTensor* y = Incremented(l0op::Contiguous(self, executor.get()), executor.get(), key);
    CHECK_RET(l0op::ViewCopy(y, out, executor.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
    *workspaceSize = executor->GetWorkspaceSize();
    executor.ReleaseTo(result);
    return ACLNN_SUCCESS;
}

}  // namespace foothill::test
