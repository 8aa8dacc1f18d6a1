// What a package says about its operators, all of it taken from their OpDefs.
#pragma once

#include <string>
#include <vector>

#include "driver/op/builder.h"

namespace foothill::package {

using Operators = std::vector<driver::op::BuiltOperator>;

/// aic-<soc>-ops-info.json, for operators of one family.
std::string OpsInfo(const Operators& operators);
/// binary_info_config.json, for operators of one family.
std::string BinaryInfo(const Operators& operators);
/// Where that says that an operator's kernels are, below the folder `kernel`.
std::string BinaryPath(const host::Definition& definition);
/// A header with the operator's REG_OP.
std::string Prototype(const host::Definition& definition);

}  // namespace foothill::package
