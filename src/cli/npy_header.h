// The part of a .npy file that comes before the elements.
#pragma once

#include <optional>
#include <string>

#include "cli/array.h"
#include "cli/input_file.h"

namespace foothill::cli {

/// Reads format versions 1 to 3. `opaqueAs` is the type of elements that the header calls opaque bytes.
Layout ReadNpyHeader(InputFile& file, const std::optional<Dtype>& opaqueAs);

/// The same bytes as numpy.save writes.
std::string NpyHeader(const Layout& layout);

}  // namespace foothill::cli
