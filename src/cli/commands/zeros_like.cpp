#include "aclnnop/aclnn_zero.h"
#include "cli/array_parameters.h"
#include "cli/operator_call.h"

namespace foothill::cli {
namespace {

void Run(const Arguments& arguments) {
    const Output output(arguments);
    Array array = ReadInput(arguments);
    const FlatTensor tensor(array);
    CallOperator(std::bind_front(aclnnInplaceZeroGetWorkspaceSize, tensor.Handle()), aclnnInplaceZero);
    output.Deliver(array);
}

}  // namespace

Command ZerosLikeCommand() {
    std::vector<Parameter> parameters = InputParameters();
    parameters.push_back(OutputParameter());
    return {
        .name = "zeros-like",
        .summary = "Zeros with the shape and type of an array",
        .parameters = parameters,
        .examples =
            "  foothill zeros-like weights.npy -o zeros.npy\n"
            "  foothill zeros-like input.bin --shape 2,3 --dtype bfloat16",
        .run = Run,
    };
}

}  // namespace foothill::cli
