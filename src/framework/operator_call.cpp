// What op_api code would do before and after it adds a kernel, done from the operator's definition.
#include "foothill/host/operator_call.h"

#include <algorithm>
#include <cstring>
#include <vector>

#include "foothill/host/api_scope.h"
#include "framework/attribute_checks.h"
#include "framework/bound_call.h"
#include "framework/convert.h"
#include "framework/copies.h"
#include "framework/plan.h"

namespace foothill::framework {
namespace {

using Kind = host::Argument::Kind;

/// A call's arguments as its kernel takes them: tensors alone, contiguous where the definition asks for that.
class PreparedCall {
public:
    PreparedCall(Plan& plan, const host::Definition& definition, const host::KernelCall& given)
        : plan_(plan), definition_(definition), given_(given), call_(given) {
        const auto inputs = plan.NewArray<host::Argument>(given.inputs.size);
        const auto outputs = plan.NewArray<host::Argument>(given.outputs.size);
        call_.inputs = {inputs.data(), inputs.size()};
        call_.outputs = {outputs.data(), outputs.size()};
        // Surplus arguments stay absent, and BoundCall refuses them.
        for (size_t i = 0; i < std::min(inputs.size(), definition.inputCount); ++i) {
            inputs[i] = Prepare(given.inputs[i], i);
        }
        for (size_t i = 0; i < std::min(outputs.size(), definition.parameters.size - definition.inputCount); ++i) {
            outputs[i] = Prepare(given.outputs[i], definition.inputCount + i);
        }
    }

    const host::KernelCall& Call() const { return call_; }

    void CopyOutputsBack() const {
        for (const StandIn& standIn : standIns_) {
            if (standIn.isOutput) {
                AddCopy(plan_, *standIn.copy, *standIn.view);
            }
        }
    }

private:
    struct StandIn {
        const aclTensor* view;
        const aclTensor* copy;
        bool isOutput;
    };

    host::Argument Prepare(const host::Argument& argument, size_t position) {
        switch (argument.GetKind()) {
            case Kind::ABSENT: return nullptr;
            case Kind::TENSOR: return Prepare(argument.As<aclTensor>(), position);
            case Kind::TENSOR_LIST: {
                const auto list = plan_.NewArray<const aclTensor*>(argument.Tensors().size);
                std::ranges::transform(argument.Tensors(), list.begin(), [&](const aclTensor* tensor) {
                    return tensor == nullptr ? nullptr : Prepare(tensor, position);
                });
                return plan_.New<aclTensorList>(list.data(), list.size());
            }
            case Kind::SCALAR: {
                const auto* scalar = argument.As<aclScalar>();
                return FromScalars({&scalar, 1}, position);
            }
            case Kind::SCALAR_LIST:
                return FromScalars({argument.As<aclScalarList>()->GetData(), argument.As<aclScalarList>()->Size()},
                                   position);
            case Kind::INT_ARRAY: return FromArray(*argument.As<aclIntArray>(), position);
            case Kind::FLOAT_ARRAY: return FromArray(*argument.As<aclFloatArray>(), position);
            default: return FromArray(*argument.As<aclBoolArray>(), position);
        }
    }

    const aclTensor* Prepare(const aclTensor* tensor, size_t position) {
        const bool isOutput = position >= definition_.inputCount;
        const auto isAutomatic = [](const host::ParameterDefinition& other) { return other.autoContiguous; };
        if (op::IsContiguous(tensor) || definition_.parameters[position].takesViews ||
            std::ranges::none_of(definition_.parameters, isAutomatic)) {
            return InPlainFormat(tensor);
        }
        // A tensor that is both read and written has one copy.
        const auto earlier = std::ranges::find(standIns_, tensor, &StandIn::view);
        const aclTensor* copy = earlier == standIns_.end() ? nullptr : earlier->copy;
        if (copy == nullptr) {
            copy = isOutput
                       ? NewIntermediate(plan_, tensor->GetViewShape(), tensor->GetDataType(), tensor->GetViewFormat())
                       : CopyOf(plan_, *tensor);
        }
        standIns_.push_back({tensor, copy, isOutput});
        return InPlainFormat(copy);
    }

    /// Tiling sees NCHW and its kind as ND, unless the definition is strict.
    const aclTensor* InPlainFormat(const aclTensor* tensor) {
        const op::Format format = tensor->GetStorageFormat();
        if (definition_.strictFormats || format == ge::FORMAT_ND || op::IsPrivateFormat(format)) {
            return tensor;
        }
        auto* plain = plan_.New<aclTensor>(*tensor);
        plain->SetStorageFormat(ge::FORMAT_ND);
        plain->SetOriginalFormat(ge::FORMAT_ND);
        return plain;
    }

    const aclTensor* FromScalars(std::span<const aclScalar* const> scalars, size_t position) {
        const host::ParameterDefinition& parameter = definition_.parameters[position];
        for (const aclScalar* scalar : scalars) {
            NotNull(parameter.name, scalar);
        }
        op::DataType type = parameter.scalarType;
        if (parameter.scalarTypeOf < given_.inputs.size) {
            type = TypeOf(given_.inputs[parameter.scalarTypeOf]);
        }
        if (type == ge::DT_UNDEFINED) {
            type = scalars.empty() ? TypeThatFits(position, ge::DT_FLOAT) : scalars[0]->GetDataType();
        }
        const size_t size = op::TypeSize(type);
        std::byte* values = plan_.NewBytes(scalars.size() * size);
        for (size_t i = 0; i < scalars.size(); ++i) {
            ConverterFor(scalars[i]->GetDataType(), type)(scalars[i]->GetData(), values + i * size, 1);
        }
        return NewHostTensor(plan_, values, type, scalars.size(), type);
    }

    template <typename T>
    const aclTensor* FromArray(const aclArray<T>& array, size_t position) {
        constexpr op::DataType TYPE = host::DataTypeOf<T>();
        return NewHostTensor(plan_, array.GetData(), TYPE, array.Size(), TypeThatFits(position, TYPE));
    }

    /// DT_UNDEFINED where the argument has no type of its own.
    static op::DataType TypeOf(const host::Argument& argument) {
        if (argument.GetKind() == Kind::SCALAR) {
            return argument.As<aclScalar>()->GetDataType();
        }
        const Span<const aclTensor* const> tensors = argument.Tensors();
        return tensors.size == 0 || tensors[0] == nullptr ? ge::DT_UNDEFINED : tensors[0]->GetDataType();
    }

    bool TensorsFit(const host::TensorType* row) const {
        for (size_t i = 0; i < definition_.parameters.size; ++i) {
            const bool isInput = i < definition_.inputCount;
            const Span<const host::Argument> arguments = isInput ? given_.inputs : given_.outputs;
            const size_t index = isInput ? i : i - definition_.inputCount;
            const bool isTensor = index < arguments.size && arguments[index].Tensors().size != 0;
            const op::DataType type = isTensor ? TypeOf(arguments[index]) : ge::DT_UNDEFINED;
            if (type != ge::DT_UNDEFINED && type != row[i].type) {
                return false;
            }
        }
        return true;
    }

    /// The preferred type, unless only another goes with the call's tensors.
    op::DataType TypeThatFits(size_t position, op::DataType preferred) const {
        op::DataType other = ge::DT_UNDEFINED;
        for (size_t start = 0; start < definition_.combinations.size; start += definition_.parameters.size) {
            const host::TensorType* row = &definition_.combinations[start];
            if (TensorsFit(row)) {
                if (row[position].type == preferred) {
                    return preferred;
                }
                other = other == ge::DT_UNDEFINED ? row[position].type : other;
            }
        }
        return other == ge::DT_UNDEFINED ? preferred : other;
    }

    Plan& plan_;
    const host::Definition& definition_;
    const host::KernelCall& given_;
    host::KernelCall call_;
    std::vector<StandIn> standIns_;
};

/// Lets aclSetTensorAddr and messages find the tensors.
void Remember(Plan& plan, Span<const host::Argument> arguments, Span<const host::ParameterDefinition> parameters,
              Role role) {
    for (size_t i = 0; i < std::min(arguments.size, parameters.size); ++i) {
        if (arguments[i].GetKind() == Kind::ABSENT) {
            plan.Remember(nullptr, role, parameters[i].name, 0);
        }
        for (const aclTensor* tensor : arguments[i].Tensors()) {
            plan.Remember(tensor, role, parameters[i].name, 0);
        }
    }
}

}  // namespace
}  // namespace foothill::framework

namespace foothill::host {

using namespace foothill::framework;

aclnnStatus AddOperator(aclOpExecutor* executor, const OperatorName& name, const KernelCall& call) {
    aclnnStatus kernelStatus = ACLNN_SUCCESS;
    const aclnnStatus status = ExtendPlan(executor, name.Text(), [&](Plan& plan) {
        const Definition& definition = DefinitionFor(name);
        CheckAttributes(definition, call.attributes);
        const PreparedCall prepared(plan, definition, call);
        kernelStatus = AddKernel(executor, name, prepared.Call());
        prepared.CopyOutputsBack();
    });
    return status == ACLNN_SUCCESS ? kernelStatus : status;
}

aclnnStatus PlanOperator(const char* function, const OperatorName& name, const KernelCall& call,
                         uint64_t* workspaceSize, aclOpExecutor** executor) {
    const ApiCall api{function, {}, {}};
    const ApiScope scope(api);
    UniqueExecutor planned(function);
    if (planned.get() == nullptr) {
        return ACLNN_ERR_INNER_CREATE_EXECUTOR;
    }
    aclnnStatus status = StatusOf(name.Text(), [&] {
        NotNull("workspaceSize", workspaceSize);
        NotNull("executor", executor);
        if (ApiScope::Current() == &api) {  // Otherwise a hand-written function wraps this one, and its tensors count.
            const Definition& definition = DefinitionFor(name);
            const auto [parameters, count] = definition.parameters;
            Plan& plan = PlanOf(planned.get());
            Remember(plan, call.inputs, {parameters, definition.inputCount}, Role::INPUT);
            Remember(plan, call.outputs, {parameters + definition.inputCount, count - definition.inputCount},
                     Role::OUTPUT);
        }
    });
    if (status == ACLNN_SUCCESS) {
        status = AddOperator(planned.get(), name, call);
    }
    if (status == ACLNN_SUCCESS) {
        *workspaceSize = planned->GetWorkspaceSize();
        planned.ReleaseTo(executor);
    }
    return status;
}

aclnnStatus InferPlannedOutputs(const char* function, const OperatorName& name, std::initializer_list<Argument> inputs,
                                std::initializer_list<Attribute> attributes, std::initializer_list<Argument> outputs,
                                uint64_t* /*workspaceSize*/, aclOpExecutor** /*executor*/) {
    KernelCall call;
    call.inputs = {inputs.begin(), inputs.size()};
    call.attributes = {attributes.begin(), attributes.size()};
    call.outputs = {outputs.begin(), outputs.size()};
    const ApiCall api{function, {}, {}};
    const ApiScope scope(api);
    const UniqueExecutor scratch(function);
    aclnnStatus inferred = ACLNN_SUCCESS;
    const aclnnStatus status = ExtendPlan(scratch.get(), name.Text(), [&](Plan& plan) {
        inferred = InferOperator(name, PreparedCall(plan, DefinitionFor(name), call).Call());
    });
    return status == ACLNN_SUCCESS ? inferred : status;
}

}  // namespace foothill::host
