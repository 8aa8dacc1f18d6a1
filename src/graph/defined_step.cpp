// A step whose operator has an OpDef.
#include <algorithm>

#include "foothill/host/operator_call.h"
#include "graph/errors.h"
#include "graph/steps.h"

namespace foothill::graph {
namespace {

/// The step's values as arguments. An input that an output updates is replaced by that output.
class Call {
public:
    Call(const Step& step, const Values& values) {
        for (const Parameter& input : step.inputs) {
            inputs_.push_back(ArgumentOf(input, values));
        }
        for (const Parameter& output : step.outputs) {
            outputs_.push_back(ArgumentOf(output, values));
            if (output.updates) {
                inputs_[*output.updates] = outputs_.back();
            }
        }
        call_.inputs = {inputs_.data(), inputs_.size()};
        call_.outputs = {outputs_.data(), outputs_.size()};
        call_.attributes = step.attributes.View();
    }

    const host::KernelCall& Get() const { return call_; }

private:
    host::Argument ArgumentOf(const Parameter& parameter, const Values& values) {
        std::vector<const aclTensor*> tensors;
        tensors.reserve(parameter.operands.size());
        for (const Operand& operand : parameter.operands) {
            tensors.push_back(values[operand.value].Tensor());
        }
        if (!parameter.isList) {
            return tensors.empty() ? nullptr : tensors[0];
        }
        // The executor only owns the list; aclDestroyTensorList would destroy its tensors too.
        const aclTensorList* list = lists_->AllocTensorList(tensors.data(), tensors.size());
        Check(list == nullptr);
        return list;
    }

    UniqueExecutor lists_{"RunGraph"};
    std::vector<host::Argument> inputs_;
    std::vector<host::Argument> outputs_;
    host::KernelCall call_;
};

const host::Definition& DefinitionOrThrow(const host::OperatorName& name) {
    const host::Definition* definition = host::DefinitionOf(name);
    Check(definition == nullptr);
    return *definition;  // NOLINT(clang-analyzer-core.uninitialized.UndefReturn): Check has thrown.
}

/// What an output is before inference.
Value StartOutput(const Step& step, const Parameter& output, size_t position, const Values& values, bool infersShape) {
    if (output.updates) {
        const Operand& operand = step.inputs[*output.updates].operands[position];
        const Value& input = values[operand.value];
        Value copy(input.Desc());
        if (input.Address() != nullptr) {
            copy.AllocateFrom(input.Address(), operand.name);
        }
        return copy;
    }
    ge::TensorDesc desc =
        output.operands[position].declared.value_or(ge::TensorDesc({}, ge::FORMAT_ND, ge::DT_UNDEFINED));
    if (infersShape) {
        desc.SetShape({});
    }
    return Value(desc);
}

void Infer(const Step& step, const host::OperatorName& name, Values& values) {
    const bool infersShape = host::FunctionsOf(*name.Find()).inferShape != nullptr;
    for (const Parameter& output : step.outputs) {
        for (size_t position = 0; position < output.operands.size(); ++position) {
            values[output.operands[position].value] = StartOutput(step, output, position, values, infersShape);
        }
    }
    Check(host::InferOperator(name, Call(step, values).Get()));
}

void AllocateOutput(const Operand& operand, Value& value) {
    ge::TensorDesc desc = value.Desc();
    // Where inference leaves a dimension to the kernel, the description says how much room to make.
    if (desc.GetShape().GetShapeSize() < 0 && operand.declared) {
        desc.SetShape(operand.declared->GetShape());
        value = Value(desc);
    }
    if (value.Address() == nullptr) {
        value.Allocate("output " + operand.name);
    }
}

}  // namespace

bool InferDefinedStep(const Step& step, Values& values) {
    const host::OperatorName name(nullptr, step.type.c_str());
    const host::Definition& definition = DefinitionOrThrow(name);
    const uint64_t valueInputs = host::FunctionsOf(*name.Find()).valueInputs;
    for (size_t i = 0; i < step.inputs.size(); ++i) {
        for (const Operand& operand : step.inputs[i].operands) {
            const bool isRead = definition.parameters[i].dependsOnValues || (valueInputs >> i & 1) != 0;
            if (isRead && values[operand.value].Address() == nullptr) {
                return false;
            }
        }
    }
    Infer(step, name, values);
    return std::none_of(definition.parameters.begin(), definition.parameters.end(),
                        [](const host::ParameterDefinition& parameter) { return parameter.shapeIsComputed; });
}

void RunDefinedStep(const Step& step, Values& values, aclrtStream stream) {
    const host::OperatorName name(nullptr, step.type.c_str());
    Infer(step, name, values);
    for (const Parameter& output : step.outputs) {
        for (const Operand& operand : output.operands) {
            AllocateOutput(operand, values[operand.value]);
        }
    }
    const Call call(step, values);
    UniqueExecutor planned("RunGraph");
    Check(planned.get() == nullptr);
    Check(host::AddOperator(planned.get(), name, call.Get()));
    const uint64_t bytes = planned->GetWorkspaceSize();
    const DeviceMemory workspace = AllocateOnDevice(bytes);
    // Repeatable, so that it is `planned` that frees it, whether or not it runs.
    Check(aclSetAclOpExecutorRepeatable(planned.get()));
    Check(CommonOpExecutorRun(workspace.get(), bytes, planned.get(), stream));
    Check(aclrtSynchronizeStream(stream));
}

}  // namespace foothill::graph
