// The steps that turn a variant of a kernel into code. A variant is a small generated source, which sets the macros and
// includes the kernel, with its flags in a file beside it; so a running program can have one compiled by its name.
#pragma once

#include <cstdint>

#include "driver/op/steps.h"

namespace foothill::driver::op {

/// Names the source after its contents. `subject` is for the progress.
fs::path WriteVariant(const fs::path& folder, const std::string& name, const std::string& subject,
                      const std::string& text, const CommandLine& flags);

Step PreprocessVariant(const fs::path& variant);
/// An object whose one global symbol is TableName. Variants share the names of their classes.
Step CompileVariant(const fs::path& variant, uint64_t tilingKey);
std::string TableName(const fs::path& variant, uint64_t tilingKey);
/// A shared object that exports foothillKernelTable.
Step CompileVariantToLoad(const fs::path& variant, uint64_t tilingKey, const fs::path& output);

}  // namespace foothill::driver::op
