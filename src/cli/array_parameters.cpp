#include "cli/array_parameters.h"

#include <iostream>

#include "cli/arguments.h"
#include "cli/array_file.h"
#include "cli/summary.h"

namespace foothill::cli {

std::vector<Parameter> InputParameters() {
    return {
        {"FILE", "", "A .npy file, or a raw .bin file; - is standard input"},
        {"--shape", "N,M,...", "The shape of a raw file"},
        {"--dtype", "TYPE",
         "The element type of a raw file: float32, float16,\nbfloat16, float64, int8, uint8, int16, uint16,\n"
         "int32, int64, bool, complex64 or complex128"},
    };
}

Array ReadInput(const Arguments& arguments) {
    std::optional<Shape> shape;
    std::optional<Dtype> dtype;
    if (arguments.contains("--shape")) {
        shape = ParseShape(arguments.at("--shape"));
    }
    if (arguments.contains("--dtype")) {
        dtype = ParseDtype(arguments.at("--dtype"));
    }
    return ReadArray(arguments.at("FILE"), shape, dtype);
}

Parameter OutputParameter() { return {"-o,--output", "FILE", "Write a .npy or raw .bin file instead of printing"}; }

Output::Output(const Arguments& arguments) {
    if (arguments.contains("--output")) {
        path_ = arguments.at("--output");
        CheckOutputName(*path_);
    }
}

void Output::Deliver(const Array& array) const {
    if (path_) {
        WriteArray(*path_, array);
    } else {
        PrintSummary(std::cout, array);
    }
}

}  // namespace foothill::cli
