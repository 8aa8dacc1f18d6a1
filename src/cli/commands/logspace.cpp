#include "aclnnop/aclnn_logspace.h"
#include "cli/arguments.h"
#include "cli/array_parameters.h"
#include "cli/operator_call.h"

namespace foothill::cli {
namespace {

void Run(const Arguments& arguments) {
    const Scalar start(ParseReal("START", arguments.at("START")));
    const Scalar end(ParseReal("END", arguments.at("END")));
    const int64_t steps = ParseCount("STEPS", arguments.at("STEPS"), UINT32_MAX);
    const double base = ParseReal("--base", arguments.at("--base"));
    const Output output(arguments);

    Array result({.dtype = ParseDtype(arguments.at("--dtype")), .shape = {steps}});
    const FlatTensor tensor(result);
    CallOperator(
        std::bind_front(aclnnLogSpaceGetWorkspaceSize, start.Handle(), end.Handle(), steps, base, tensor.Handle()),
        aclnnLogSpace);
    output.Deliver(result);
}

}  // namespace

Command LogSpaceCommand() {
    return {
        .name = "logspace",
        .summary = "Powers of a base, with evenly spaced exponents",
        .parameters = {{"START", "", "The first exponent"},
                       {"END", "", "The last exponent"},
                       {"STEPS", "", "How many values"},
                       {"--base", "NUMBER", "The base", "10"},
                       {"--dtype", "TYPE", "float32, float16, bfloat16, int8, uint8, int16\nor int32", "float32"},
                       OutputParameter()},
        .examples =
            "  foothill logspace 0 3 4\n"
            "  foothill logspace -8 8 1000000 --base 2 --dtype float16 -o powers.npy",
        .run = Run,
    };
}

}  // namespace foothill::cli
