// A step whose operator is an EagerExecuteOp.
#include <deque>

#include "graph/errors.h"
#include "graph/steps.h"

namespace foothill::graph {
namespace {

gert::Tensor ViewOf(const Value& value) {
    const aclTensor& tensor = *value.Tensor();
    return {{tensor.GetDataType(), tensor.GetOriginalFormat(), tensor.GetStorageFormat()},
            tensor.GetViewShape(),
            tensor.GetViewShape(),
            nullptr,
            value.Address()};
}

Value ValueLike(const gert::Shape& shape, ge::Format format, ge::DataType type) {
    return Value(ge::TensorDesc(ge::Shape(op::ToShapeVector(shape)), format, type));
}

/// The tensors on one side of the step, as its contexts show them.
struct Views {
    Views(const std::vector<Parameter>& parameters, const Values& values) {
        for (const Parameter& parameter : parameters) {
            instances.emplace_back(operands.size(), parameter.operands.size());
            for (const Operand& operand : parameter.operands) {
                operands.push_back(&operand);
                pointers.push_back(&tensors.emplace_back(ViewOf(values[operand.value])));
            }
        }
    }

    std::vector<const Operand*> operands;
    std::deque<gert::Tensor> tensors;
    std::vector<gert::Tensor*> pointers;
    std::vector<gert::AnchorInstanceInfo> instances;
};

/// Until they are inferred or allocated, the outputs are as they were described.
const Values& StartOutputs(const Step& step, Values& values) {
    for (const Parameter& output : step.outputs) {
        for (const Operand& operand : output.operands) {
            values[operand.value] = Value(operand.declared.value_or(ge::TensorDesc()));
        }
    }
    return values;
}

struct CustomCall {
    CustomCall(const Step& step, Values& values)
        : inputs(step.inputs, values),
          outputs(step.outputs, StartOutputs(step, values)),
          node{.type = step.type.c_str(),
               .inputs = {inputs.pointers.data(), inputs.pointers.size()},
               .outputs = {outputs.pointers.data(), outputs.pointers.size()},
               .attributes = gert::RuntimeAttrs(step.attributes.View()),
               .inputInstances = {inputs.instances.data(), inputs.instances.size()},
               .outputInstances = {outputs.instances.data(), outputs.instances.size()}},
          op(step.custom()) {}

    Views inputs;
    Views outputs;
    host::Node node;
    std::unique_ptr<ge::EagerExecuteOp> op;
};

class Context : public gert::EagerOpExecutionContext {
public:
    Context(CustomCall& call, Values& values, aclrtStream stream)
        : EagerOpExecutionContext(call.node),
          allocated(call.outputs.operands.size()),
          outputs_(call.outputs),
          values_(values),
          stream_(stream) {}

    void* GetStream() const override { return stream_; }

    gert::Tensor* MallocOutputTensor(size_t index, const gert::StorageShape& shape, const gert::StorageFormat& format,
                                     ge::DataType type) override {
        const ge::Status status = StatusOf(__func__, [&] {
            if (index >= allocated.size() || allocated[index]) {
                throw Failure("output {} does not exist, or has its memory already", index);
            }
            Value& value = values_[outputs_.operands[index]->value];
            value = ValueLike(shape.GetStorageShape(), format.GetStorageFormat(), type);
            value.Allocate("output " + outputs_.operands[index]->name);
            outputs_.tensors[index] = ViewOf(value);
            allocated[index] = true;
        });
        return status == ge::SUCCESS ? outputs_.pointers[index] : nullptr;
    }

    void* MallocWorkSpace(size_t bytes) override {
        const ge::Status status = StatusOf(__func__, [&] { workspaces_.push_back(AllocateOnDevice(bytes)); });
        return status == ge::SUCCESS ? workspaces_.back().get() : nullptr;
    }

    std::vector<bool> allocated;

private:
    Views& outputs_;
    Values& values_;
    aclrtStream stream_;
    std::vector<DeviceMemory> workspaces_;
};

}  // namespace

bool InferCustomStep(const Step& step, Values& values) {
    const CustomCall call(step, values);
    auto* inference = dynamic_cast<ge::ShapeInferOp*>(call.op.get());
    if (inference == nullptr) {
        return false;
    }
    gert::InferShapeContext shapes(call.node);
    gert::InferDataTypeContext types(call.node);
    if (inference->InferDataType(&types) != ge::GRAPH_SUCCESS || inference->InferShape(&shapes) != ge::GRAPH_SUCCESS) {
        throw Failure("its InferDataType or InferShape function failed");
    }
    for (size_t i = 0; i < call.outputs.operands.size(); ++i) {
        const gert::Tensor& tensor = call.outputs.tensors[i];
        values[call.outputs.operands[i]->value] =
            ValueLike(tensor.GetOriginShape(), tensor.GetStorageFormat(), tensor.GetDataType());
    }
    return true;
}

void RunCustomStep(const Step& step, Values& values, aclrtStream stream) {
    CustomCall call(step, values);
    Context context(call, values, stream);
    const ge::graphStatus status = call.op->Execute(&context);
    Check(aclrtSynchronizeStream(stream));
    if (status != ge::GRAPH_SUCCESS) {
        throw Failure("its Execute function failed");
    }
    for (size_t i = 0; i < context.allocated.size(); ++i) {
        if (!context.allocated[i]) {
            throw Failure("its Execute function did not call MallocOutputTensor for {}",
                          call.outputs.operands[i]->name);
        }
    }
}

}  // namespace foothill::graph
