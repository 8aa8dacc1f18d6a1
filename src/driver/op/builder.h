// From operator folders to libcust_opapi.so and its headers.
#pragma once

#include <string>
#include <vector>

#include "driver/op/project.h"
#include "driver/op/steps.h"
#include "foothill/host/operator_registry.h"

namespace foothill::driver::op {

struct Request {
    /// Operator folders, or parents of them.
    std::vector<fs::path> folders;
    /// Gets lib/ and include/. If it is empty, they go into the cache.
    fs::path output;
    /// Chips or families. With none, FOOTHILL_SOC or else the OpDefs choose.
    std::vector<std::string> socs;
    /// In either spelling; none means all.
    std::vector<std::string> operators;
    /// -I and -D.
    CommandLine flags;
    /// For the compiler, after the usual ones.
    CommandLine kernelFlags;
    bool autoSync = true;
    /// Leaves each kernel to be compiled at its first use. The library then needs the sources and the cache.
    bool lazy = false;
    /// Adds the code and the headers in op_graph.
    bool graph = false;
    /// Describes the aclnn functions to Python.
    bool exports = false;
    StepRunner runner;
};

/// An operator on one family of chips.
struct BuiltOperator {
    const host::Definition* definition;  ///< It lives as long as the process.
    fs::path folder;
    fs::path kernel;
};

struct Built {
    fs::path library;
    fs::path includeFolder;
    fs::path workFolder;
    /// A chip that the operators run on.
    std::string chip;
    std::vector<OperatorFolder> folders;
    std::vector<BuiltOperator> operators;
};

/// Throws if the project is broken. It loads the OpDefs, so a process can build an operator of one name only once.
Built Build(const Request& request);

}  // namespace foothill::driver::op
