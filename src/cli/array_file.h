// Arrays in .npy files, and in raw .bin files: little-endian elements in C order, and nothing else.
#pragma once

#include <optional>
#include <string>

#include "cli/array.h"

namespace foothill::cli {

/// A raw file needs the shape and the type. A .npy file must agree with them if they are given.
Array ReadArray(const std::string& path, const std::optional<Shape>& shape, const std::optional<Dtype>& dtype);

/// Throws a UsageError unless the name ends in .npy or .bin, or has no extension, which means .npy.
void CheckOutputName(const std::string& path);
void WriteArray(const std::string& path, const Array& array);

}  // namespace foothill::cli
