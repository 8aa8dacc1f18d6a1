// Builds the KernelTable of a kernel object. The build includes it after the kernel's source, and describes the object
// in a struct (`Source` below) with these members:
//   NAME, ARCH        of the entry function and its architecture
//   AUTO_SYNC         whether the chip's compiler would add synchronisation
//   KEY               the only tiling key that it is compiled for, or ANY_TILING_KEY
//   TYPES, INPUTS     the type codes that it is compiled for (none if it serves all), and how many belong to inputs
//   ENTRY             the function, or for a template a variable template of a TemplateArguments
//   DECLARED, SELECTED   for a template, what ASCENDC_TPL_ARGS_DECL and ASCENDC_TPL_SEL define
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "foothill/isa/core.h"
#include "foothill/kernel/tiling.h"
#include "foothill/kernel_table.h"

namespace foothill::kernel {

/// An entry's parameters may point to any type.
struct AnyPointer {
    template <typename T>
    operator T*() const {
        return reinterpret_cast<T*>(address);
    }

    uint8_t* address;
};

template <typename... Parameters>
constexpr size_t ParameterCount(void (* /*entry*/)(Parameters...)) {
    return sizeof...(Parameters);
}

template <typename... Parameters, size_t... SLOTS>
void Call(void (*entry)(Parameters...), const KernelArguments& arguments, std::index_sequence<SLOTS...> /*slots*/) {
    entry(reinterpret_cast<Parameters>(arguments.Address(SLOTS))...);
}

template <auto ENTRY>
void Enter(const void* block) {
    const auto& arguments = *static_cast<const KernelArguments*>(block);
    operatorArguments = &arguments;
    if constexpr (ParameterCount(ENTRY) >= 2) {
        foothillCore->systemWorkspace = arguments.Address(ParameterCount(ENTRY) - 2);
    }
    Call(ENTRY, arguments, std::make_index_sequence<ParameterCount(ENTRY)>());
}

template <typename Source, auto ENTRY>
constexpr FoothillKernel KERNEL = {Source::NAME, Enter<ENTRY>, Source::ARCH, Source::AUTO_SYNC};

/// The table of an entry that is no template. It has the keys that it tests, or else only key 0.
template <typename Source>
class PlainEntry {
    static const FoothillKernel* Find(uint64_t key) {
        bool found = KeyBranch::first == nullptr && key == 0;
        for (const KeyBranch* branch = KeyBranch::first; branch != nullptr; branch = branch->next) {
            found = found || branch->key == key;
        }
        return found ? &KERNEL<Source, Source::ENTRY> : nullptr;
    }

public:
    static constexpr KernelTable TABLE = {
        Source::ARCH, {Source::TYPES.data(), Source::TYPES.size()}, ParameterCount(Source::ENTRY), Find};
};

}  // namespace foothill::kernel
