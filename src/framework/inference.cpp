// The types and shapes of an operator's outputs.
#include <algorithm>

#include "foothill/host/operator_call.h"
#include "framework/attribute_checks.h"
#include "framework/bound_call.h"
#include "framework/errors.h"
#include "framework/storage.h"

namespace foothill::framework {
namespace {

/// Calls `visit(parameter, tensor, its description)` for each output tensor.
template <typename Visit>
void ForEachOutput(const BoundCall& call, Visit visit) {
    size_t index = 0;
    for (size_t parameter = call.Definition().inputCount; parameter < call.ParameterCount(); ++parameter) {
        for (const aclTensor* tensor : call.TensorsOf(parameter)) {
            // The interface takes the outputs as const, though they are there to be changed.
            visit(parameter, const_cast<aclTensor&>(*tensor), *call.Node().outputs[index++]);
        }
    }
}

void RunInferShape(const BoundCall& call) {
    const auto infer = call.Operator().functions.inferShape;
    gert::InferShapeContext context(call.Node());
    if (infer != nullptr && infer(&context) != ge::GRAPH_SUCCESS) {
        throw Refusal(ACLNN_ERR_INNER_INFERSHAPE_ERROR, "the InferShape function failed");
    }
}

/// The shape of an output for an operator that has no InferShape function; null if it follows no input.
const op::Shape* FollowedShape(const BoundCall& call, size_t parameter, size_t element) {
    const size_t leader = call.Definition().parameters[parameter].shapeOf;
    if (leader == host::NO_PARAMETER || element >= call.TensorsOf(leader).size()) {
        return nullptr;
    }
    return &call.TensorsOf(leader)[element]->GetViewShape();
}

void InferShapes(const BoundCall& call, bool keepDescribed) {
    RunInferShape(call);
    const bool wasInferred = call.Operator().functions.inferShape != nullptr;
    ForEachOutput(call, [&](size_t parameter, aclTensor& tensor, const gert::Tensor& description) {
        const BoundCall::Tensors list = call.TensorsOf(parameter);
        const size_t element = std::ranges::find(list, &tensor) - list.begin();
        const op::Shape* shape = wasInferred ? &description.GetOriginShape() : FollowedShape(call, parameter, element);
        if (shape != nullptr) {
            SetShape(tensor, *shape);
        } else if (!keepDescribed || tensor.GetDataType() == ge::DT_UNDEFINED) {
            throw Refusal(ACLNN_ERR_INNER_INFERSHAPE_ERROR,
                          "the InferShape function is not registered, and output {} follows no input",
                          call.Definition().parameters[parameter].name);
        }
    });
}

void InferTypes(const BoundCall& call) {
    if (const auto infer = call.Operator().functions.inferDataType) {
        gert::InferDataTypeContext context(call.Node());
        if (infer(&context) != ge::GRAPH_SUCCESS) {
            throw Refusal(ACLNN_ERR_INNER_INFERSHAPE_ERROR, "the InferDataType function failed");
        }
        ForEachOutput(call, [](size_t /*parameter*/, aclTensor& tensor, const gert::Tensor& description) {
            tensor.SetDataType(description.GetDataType());
        });
    }
    const BoundCall::Row row = call.Combination();
    ForEachOutput(call, [&](size_t parameter, aclTensor& tensor, const gert::Tensor& /*description*/) {
        tensor.SetDataType(row[parameter].type);
    });
}

}  // namespace
}  // namespace foothill::framework

namespace foothill::host {

using namespace foothill::framework;

aclnnStatus InferOutputShapes(const OperatorName& name, const KernelCall& call) {
    return StatusOf(name.Text(), [&] { InferShapes(BoundCall(name, call), false); });
}

aclnnStatus InferOperator(const OperatorName& name, const KernelCall& call) {
    return StatusOf(name.Text(), [&] {
        const BoundCall bound(name, call);
        CheckAttributes(bound.Definition(), call.attributes);
        InferShapes(bound, true);
        InferTypes(bound);
    });
}

}  // namespace foothill::host
