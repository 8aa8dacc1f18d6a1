// What a project's host code says of its operators. An OpDef is a program, so only running it can tell.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "driver/op/project.h"
#include "foothill/host/operator_registry.h"

namespace foothill::driver::op {

struct TilingStruct {
    /// The first argument of the REGISTER_TILING_DATA_CLASS that names it, or a struct that holds it.
    std::string registration;
    std::string name;
    std::string fields;
};

/// Loads the library, which stays loaded, and returns its structs, each after those that it holds.
std::vector<TilingStruct> LoadDefinitions(const fs::path& library);
/// One for each family that the OpDef of a loaded operator names.
Span<const host::Definition> DefinitionsOf(const std::string& type);

/// The C++ that gives a kernel those structs that it needs and does not have, and names the operator's default one.
std::string KernelTilingStructs(const std::vector<TilingStruct>& structs, std::string_view type,
                                const Words& wordsOfKernel, const Words& structsOfKernel);

}  // namespace foothill::driver::op
