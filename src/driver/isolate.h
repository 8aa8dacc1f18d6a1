// The chip's compiler inlines a kernel's functions, so two files may each have a class KernelAdd of their own. The
// host's linker would keep one copy of each inline function, and one kernel would silently run the other's code.
#pragma once

#include <filesystem>

#include "driver/host.h"

namespace foothill::driver {

/// Compiler flags that mark an object's inline functions, and nothing else, as weak and hidden.
CommandLine IsolationFlags();

/// Makes the marked functions local to the object. Returns an exit status.
int IsolateInlineFunctions(const std::filesystem::path& object);

}  // namespace foothill::driver
