// From operator folders to a .run file that installs them in the vendor's layout.
#pragma once

#include <filesystem>
#include <string>

#include "driver/op/builder.h"

namespace foothill::package {

/// Writes the file into the request's output folder, and returns its path. Throws if the project is broken.
std::filesystem::path MakePackage(driver::op::Request request, const std::string& vendor);

}  // namespace foothill::package
