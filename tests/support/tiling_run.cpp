#include "support/tiling_run.h"

#include <deque>
#include <numeric>
#include <stdexcept>

#include "acl/acl.h"

namespace foothill::test {
namespace {

class CaseNode {
public:
    explicit CaseNode(const OperatorCase& call) : inputs_(Describe(call.inputs)), outputs_(Describe(call.outputs)) {
        node = {call.name,
                {inputs_.data(), inputs_.size()},
                {outputs_.data(), outputs_.size()},
                gert::RuntimeAttrs({call.attributes.data(), call.attributes.size()})};
    }

    host::Node node;

private:
    std::vector<gert::Tensor*> Describe(const std::vector<TensorSpec>& specs) {
        std::vector<gert::Tensor*> tensors;
        tensors.reserve(specs.size());
        for (const TensorSpec& spec : specs) {
            tensors.push_back(
                &tensors_.emplace_back(gert::CompileTimeTensorDesc(spec.type, ge::FORMAT_ND, ge::FORMAT_ND), spec.shape,
                                       spec.shape, spec.strides.empty() ? nullptr : &spec.strides));
        }
        return tensors;
    }

    std::deque<gert::Tensor> tensors_;
    std::vector<gert::Tensor*> inputs_;
    std::vector<gert::Tensor*> outputs_;
};

const host::Operator& OperatorOf(const OperatorCase& call) {
    const host::Operator* op = host::FindOperator(&host::thisLibrary, call.name);
    if (op == nullptr) {
        throw std::invalid_argument(std::string("no operator is named ") + call.name);
    }
    return *op;
}

}  // namespace

TilingResult RunTiling(const OperatorCase& call, const FoothillChip& chip) {
    const CaseNode described(call);
    gert::TilingContext context(described.node, chip);
    const bool succeeded = host::RunTiling(OperatorOf(call), context) == ge::GRAPH_SUCCESS;
    const char* message = aclGetRecentErrMsg();
    const size_t* workspaces = context.GetWorkspaceSizes(context.GetWorkspaceNum());
    const auto* data = static_cast<const std::byte*>(context.GetRawTilingData()->GetData());
    return {.succeeded = succeeded,
            .message = message == nullptr ? "" : message,
            .key = context.GetTilingKey(),
            .blocks = context.GetBlockDim(),
            .scheduleMode = context.GetScheduleMode(),
            .workspaceBytes = std::accumulate(workspaces, workspaces + context.GetWorkspaceNum(), size_t{0}),
            .data = {data, data + (succeeded ? context.GetRawTilingData()->GetDataSize() : 0)}};
}

std::vector<TensorSpec> RunInference(const OperatorCase& call) {
    const host::OperatorFunctions& functions = host::FunctionsOf(OperatorOf(call));
    const CaseNode described(call);
    gert::InferShapeContext shapes(described.node);
    gert::InferDataTypeContext types(described.node);
    std::vector<TensorSpec> outputs;
    if (functions.inferShape(&shapes) == ge::GRAPH_SUCCESS &&
        (functions.inferDataType == nullptr || functions.inferDataType(&types) == ge::GRAPH_SUCCESS)) {
        for (const gert::Tensor* output : described.node.outputs) {
            outputs.push_back({output->GetDataType(), output->GetOriginShape()});
        }
    }
    return outputs;
}

}  // namespace foothill::test
