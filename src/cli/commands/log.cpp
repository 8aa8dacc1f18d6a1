#include "aclnnop/aclnn_log.h"
#include "aclnnop/aclnn_log10.h"
#include "aclnnop/aclnn_log2.h"
#include "cli/array_parameters.h"
#include "cli/convert.h"
#include "cli/failure.h"
#include "cli/operator_call.h"

namespace foothill::cli {
namespace {

struct Logarithm {
    std::function<aclnnStatus(const aclTensor*, aclTensor*, uint64_t*, aclOpExecutor**)> plan;
    SecondPhase run;
};

Logarithm ParseBase(const std::string& base) {
    if (base == "e") {
        return {aclnnLogGetWorkspaceSize, aclnnLog};
    }
    if (base == "2") {
        return {aclnnLog2GetWorkspaceSize, aclnnLog2};
    }
    if (base == "10") {
        return {aclnnLog10GetWorkspaceSize, aclnnLog10};
    }
    throw UsageError("--base is '{}', but must be e, 2 or 10", base);
}

Array InSupportedType(Array array) {
    const Dtype dtype = array.layout.dtype;
    if (dtype.code == ACL_DOUBLE || dtype.code == ACL_UINT16 || dtype.kind == 'c') {
        return ToFloat32(std::move(array));
    }
    return array;
}

void Run(const Arguments& arguments) {
    const Logarithm logarithm = ParseBase(arguments.at("--base"));
    const Output output(arguments);
    Array array = InSupportedType(ReadInput(arguments));
    const auto apply = [&](const FlatTensor& self, const FlatTensor& out) {
        CallOperator(std::bind_front(logarithm.plan, self.Handle(), out.Handle()), logarithm.run);
    };

    const FlatTensor self(array);
    Layout layout = array.layout;
    if (layout.dtype.code == ACL_FLOAT || layout.dtype.code == ACL_FLOAT16 || layout.dtype.code == ACL_BF16) {
        apply(self, self);
        output.Deliver(array);
    } else {
        layout.dtype = ParseDtype("float32");
        Array result(layout);
        apply(self, FlatTensor(result));
        output.Deliver(result);
    }
}

}  // namespace

Command LogCommand() {
    std::vector<Parameter> parameters = InputParameters();
    parameters.push_back({"--base", "BASE", "e, 2 or 10", "e"});
    parameters.push_back(OutputParameter());
    return {
        .name = "log",
        .summary = "The logarithm of each element of an array",
        .parameters = parameters,
        .examples =
            "  foothill log probabilities.npy -o logs.npy\n"
            "  foothill log sizes.bin --shape 100 --dtype int32 --base 2",
        .run = Run,
    };
}

}  // namespace foothill::cli
