#include "driver/op/definitions.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include <stdexcept>

#include "foothill/host/kernel_variants.h"

namespace foothill::driver::op {

std::vector<TilingStruct> LoadDefinitions(const fs::path& library) {
    // Tiling may call functions of the op_api code, which is not linked yet.
    void* handle = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
    if (handle == nullptr) {
        throw std::runtime_error(fmt::format("cannot load the operators' definitions: {}", dlerror()));
    }
    std::vector<TilingStruct> structs;
    if (const auto describe = reinterpret_cast<const char* (*)()>(dlsym(handle, "foothillTilingStructs"))) {
        for (const std::string& line : Split(describe(), '\n')) {
            std::vector<std::string> parts = Split(line, '\t');
            parts.resize(3);
            structs.push_back({parts[0], parts[1], parts[2]});
        }
    }
    return structs;
}

Span<const host::Definition> DefinitionsOf(const std::string& type) {
    const host::Operator* op = host::FindOperator(nullptr, type.c_str());
    return op == nullptr ? Span<const host::Definition>() : host::DefinitionsOf(*op);
}

std::string KernelTilingStructs(const std::vector<TilingStruct>& structs, std::string_view type,
                                const Words& wordsOfKernel, const Words& structsOfKernel) {
    // The operator's own come first, as another operator may have a different struct of the same name.
    std::vector<std::string> registrations = {std::string(type)};
    for (const bool own : {true, false}) {
        for (const TilingStruct& one : structs) {
            if (own ? one.registration.starts_with(std::string(type) + '_') : wordsOfKernel.contains(one.name)) {
                registrations.push_back(one.registration);
            }
        }
    }
    std::string code;
    std::string standard;
    Words defined = structsOfKernel;
    for (const std::string& registration : registrations) {
        for (const TilingStruct& one : structs) {
            if (one.registration == registration && defined.insert(one.name).second) {
                code += fmt::format("struct {} {{ {}}};\n", one.name, one.fields);
            }
            standard = one.registration == type ? one.name : standard;
        }
    }
    if (!standard.empty()) {
        code += fmt::format("using FoothillDefaultTiling = struct {};\n", standard);
    }
    return code.empty() ? "" : "#include \"kernel_tiling/kernel_tiling.h\"\n" + code;
}

}  // namespace foothill::driver::op
