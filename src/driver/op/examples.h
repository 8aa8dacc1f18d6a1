// Building and running the clients of an operator library.
#pragma once

#include <optional>

#include "driver/op/builder.h"

namespace foothill::driver::op {

struct ExampleRequest {
    /// Files, or names of files in examples/. None means every aclnn example.
    std::vector<std::string> names;
    CommandLine arguments;
    /// Seconds for each kernel. An example as a whole gets a little more than twice that.
    std::optional<double> timeout;
};

/// Returns 0, or the status of the first that failed.
int RunExamples(const Request& request, const ExampleRequest& examples);

}  // namespace foothill::driver::op
