#include <algorithm>
#include <iostream>

#include "aclnnop/aclnn_slogdet.h"
#include "cli/array_parameters.h"
#include "cli/convert.h"
#include "cli/operator_call.h"
#include "cli/summary.h"

namespace foothill::cli {
namespace {

void PrintPart(const char* title, const Array& both, size_t index) {
    Array part({.dtype = both.layout.dtype, .shape = {both.layout.shape.begin() + 1, both.layout.shape.end()}});
    const size_t bytes = part.layout.Bytes();
    std::ranges::copy(both.data.Bytes().subspan(index * bytes, bytes), part.data.Bytes().begin());
    std::cout << title << '\n';
    PrintSummary(std::cout, part);
}

void Run(const Arguments& arguments) {
    const Output output(arguments);
    Array matrices = ToFloat32(ReadInput(arguments));
    Shape shape = matrices.layout.shape;
    shape.resize(std::max<size_t>(shape.size(), 2) - 2);
    shape.insert(shape.begin(), 2);
    Array both({.dtype = matrices.layout.dtype, .shape = shape});

    const ShapedTensor self(matrices);
    const ShapedTensor results(both);
    const ShapedTensor signs(results, 0);
    const ShapedTensor logs(results, 1);
    CallOperator(std::bind_front(aclnnSlogdetGetWorkspaceSize, self.Handle(), signs.Handle(), logs.Handle()),
                 aclnnSlogdet);
    if (output.IsScreen()) {
        PrintPart("sign", both, 0);
        PrintPart("logabsdet", both, 1);
    } else {
        output.Deliver(both);
    }
}

}  // namespace

Command SlogdetCommand() {
    std::vector<Parameter> parameters = InputParameters();
    parameters.push_back(OutputParameter());
    return {
        .name = "slogdet",
        .summary = "Signs and logarithms of the determinants of square matrices",
        .parameters = parameters,
        .examples =
            "  foothill slogdet covariance.npy\n"
            "  foothill slogdet batch.bin --shape 1000,4,4 --dtype float32 -o signs_then_logs.npy",
        .run = Run,
    };
}

}  // namespace foothill::cli
