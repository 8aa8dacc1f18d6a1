// `foothill op new`: a copy of examples/my_operator under another name.
#pragma once

#include <filesystem>
#include <string>

namespace foothill::driver::op {

/// Makes the folder, by default one with the operator's name, and returns it. Throws rather than overwrite anything.
std::filesystem::path WriteStarter(const std::string& name, std::filesystem::path folder);

}  // namespace foothill::driver::op
