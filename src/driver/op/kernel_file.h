// Which file holds an operator's kernel for a family of chips, and how the project compiles it.
#pragma once

#include "driver/host.h"
#include "driver/op/project.h"
#include "foothill/host/operator_registry.h"

namespace foothill::driver::op {

struct KernelFile {
    fs::path path;
    std::string entry;
    CommandLine flags;
    bool autoSync = true;
};

/// Throws if the folder has no such file.
KernelFile FindKernelFile(const OperatorFolder& folder, const host::Definition& definition);

}  // namespace foothill::driver::op
