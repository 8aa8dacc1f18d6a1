// Conversions between element types, by the rules that l0op::Cast states.
#pragma once

#include <cstddef>

#include "foothill/host/data_type.h"

namespace foothill::framework {

/// Neither run of elements need be aligned.
using Converter = void (*)(const void* from, void* to, size_t count);

bool IsConvertible(ge::DataType type);

/// Refuses types that are not convertible.
Converter ConverterFor(ge::DataType from, ge::DataType to);

}  // namespace foothill::framework
