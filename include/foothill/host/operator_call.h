// Running a registered operator from its definition alone, as generated aclnn functions and graphs do.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "foothill/host/kernel_call.h"

namespace foothill::host {

/// As AddKernel, but it first checks the attributes, turns scalars and arrays into tensors, and copies the views that
/// the definition's AutoContiguous covers.
FOOTHILL_API aclnnStatus AddOperator(aclOpExecutor* executor, const OperatorName& name, const KernelCall& call);

/// A whole first phase; CommonOpExecutorRun is the second. `function` names the caller in messages.
FOOTHILL_API aclnnStatus PlanOperator(const char* function, const OperatorName& name, const KernelCall& call,
                                      uint64_t* workspaceSize, aclOpExecutor** executor);

inline aclnnStatus PlanOperator(const char* function, const OperatorName& name, std::initializer_list<Argument> inputs,
                                std::initializer_list<Attribute> attributes, std::initializer_list<Argument> outputs,
                                uint64_t* workspaceSize, aclOpExecutor** executor) {
    KernelCall call;
    call.inputs = {inputs.begin(), inputs.size()};
    call.attributes = {attributes.begin(), attributes.size()};
    call.outputs = {outputs.begin(), outputs.size()};
    return PlanOperator(function, name, call, workspaceSize, executor);
}

/// Gives the output tensors their types and shapes, from inputs that are tensors or lists of them.
/// With no InferDataType function, the types are those of the first combination that fits. With no InferShape function,
/// an output has the shape of the input that it follows, or else keeps its own, unless its type was DT_UNDEFINED.
FOOTHILL_API aclnnStatus InferOperator(const OperatorName& name, const KernelCall& call);

/// InferOperator, for the arguments of PlanOperator. It plans nothing.
FOOTHILL_API aclnnStatus InferPlannedOutputs(const char* function, const OperatorName& name,
                                             std::initializer_list<Argument> inputs,
                                             std::initializer_list<Attribute> attributes,
                                             std::initializer_list<Argument> outputs, uint64_t* workspaceSize,
                                             aclOpExecutor** executor);

}  // namespace foothill::host
