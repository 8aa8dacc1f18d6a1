#include <cmath>

#include "aclnnop/aclnn_arange.h"
#include "cli/arguments.h"
#include "cli/array_parameters.h"
#include "cli/failure.h"
#include "cli/operator_call.h"

namespace foothill::cli {
namespace {

/// What is typed as an integer stays one, since a double would round it beyond 2^53.
struct Number {
    Number(const Arguments& arguments, const std::string& name)
        : real(ParseReal(name, arguments.at(name))), integer(AsInteger(arguments.at(name))) {}

    [[nodiscard]] Scalar ToScalar() const { return integer ? Scalar(*integer) : Scalar(real); }

    double real;
    std::optional<int64_t> integer;
};

// Both give 0 for arguments that describe no sequence, and leave it to the operator to say why.
uint64_t LengthOf(int64_t start, int64_t end, int64_t step) {
    if (step == 0 || start == end || (end > start) != (step > 0)) {
        return 0;
    }
    const uint64_t distance = static_cast<uint64_t>(std::max(start, end)) - static_cast<uint64_t>(std::min(start, end));
    const uint64_t stride = step > 0 ? static_cast<uint64_t>(step) : 0 - static_cast<uint64_t>(step);
    return (distance - 1) / stride + 1;
}

uint64_t LengthOf(double start, double end, double step) {
    const double length = std::ceil((end - start) / step);
    if (step == 0 || !std::isfinite(start) || !std::isfinite(end) || std::isnan(length) || length <= 0) {
        return 0;
    }
    return length < 0x1p63 ? static_cast<uint64_t>(length) : UINT64_MAX;
}

void Run(const Arguments& arguments) {
    const Number start(arguments, "START");
    const Number end(arguments, "END");
    const Number step(arguments, "STEP");
    const bool areIntegers = start.integer && end.integer && step.integer;
    const std::string usualType = areIntegers ? "int64" : "float32";
    const Dtype dtype = ParseDtype(arguments.contains("--dtype") ? arguments.at("--dtype") : usualType);
    const Output output(arguments);

    const uint64_t length = start.integer && end.integer && step.integer
                                ? LengthOf(*start.integer, *end.integer, *step.integer)
                                : LengthOf(start.real, end.real, step.real);
    if (length > INT64_MAX) {
        throw Failure("the sequence must have fewer than 2^63 elements, but STEP is {}", arguments.at("STEP"));
    }
    Array result({.dtype = dtype, .shape = {static_cast<int64_t>(length)}});
    const FlatTensor tensor(result);
    CallOperator(std::bind_front(aclnnArangeGetWorkspaceSize, start.ToScalar().Handle(), end.ToScalar().Handle(),
                                 step.ToScalar().Handle(), tensor.Handle()),
                 aclnnArange);
    output.Deliver(result);
}

}  // namespace

Command ArangeCommand() {
    return {
        .name = "arange",
        .summary = "Evenly spaced values, up to but not including an end",
        .parameters =
            {{"START", "", "The first value"},
             {"END", "", "The bound, which no value reaches"},
             {"STEP", "", "The distance between values", "1"},
             {"--dtype", "TYPE",
              "float32, float16, bfloat16, int32 or int64. By\ndefault int64 for three integers, or else float32"},
             OutputParameter()},
        .examples =
            "  foothill arange 0 10\n"
            "  foothill arange 1 -1 -0.125 --dtype float16 -o ramp.npy",
        .run = Run,
    };
}

}  // namespace foothill::cli
