// Which variants of its kernel an operator needs: as few as its use of the type macros and of the tiling key allows.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "driver/op/definitions.h"
#include "driver/op/kernel_file.h"
#include "driver/op/steps.h"

namespace foothill::driver::op {

struct Variant {
    std::string family;
    size_t combination;
    fs::path source;
    /// The kernel tests TILING_KEY_VAR while it compiles, so it must be compiled for one key at a time.
    bool needsKey;
    /// Its entry is a template, so it can be.
    bool isTemplate;
};

struct VariantPlanner {
    /// One for each combination of types; several may have the same source.
    [[nodiscard]] std::vector<Variant> Plan(const host::Definition& definition, const KernelFile& kernel) const;
    /// What to compile a variant for ahead of its use: ANY_TILING_KEY, or each key that it tests if it needs one.
    [[nodiscard]] std::vector<uint64_t> KeysOf(const Variant& variant) const;

    const StepRunner& runner;
    fs::path folder;
    const std::vector<TilingStruct>& tilingStructs;
};

}  // namespace foothill::driver::op
