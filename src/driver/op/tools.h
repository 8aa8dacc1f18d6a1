// The steps that compile and link, with the flags that find Foothill's headers and libraries.
#pragma once

#include <string>

#include "driver/home.h"
#include "driver/op/steps.h"

namespace foothill::driver::op {

/// The compiler with its flags for kernels, but none for the preprocessor.
CommandLine KernelCompiler();
/// Ends with Foothill's libraries.
CommandLine LinkCommand(const CommandLine& inputs, const std::string& output);
/// Lets what is linked call Foothill's own operators and graph classes, if they are built.
CommandLine WithBuiltInOperators(CommandLine flags);
/// What a recipe needs in order to notice a new compiler.
std::string CompilerVersion();

Step CompileHostCode(std::string subject, const fs::path& source, const fs::path& object, const CommandLine& flags);
Step Link(std::string subject, const CommandLine& objects, const fs::path& output, const CommandLine& flags);

}  // namespace foothill::driver::op
