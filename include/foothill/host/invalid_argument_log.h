// Reports, in a fixed form, of a parameter that op_host code refuses.
#pragma once

#include <string>
#include <type_traits>

#include "foothill/host/log.h"

namespace foothill::host {

/// A parameter is named by a string, or by its index.
template <typename T>
std::string TextOf(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
        return std::to_string(value);
    } else {
        return value;
    }
}

}  // namespace foothill::host

#define FOOTHILL_C_STR(value) ::foothill::host::TextOf(value).c_str()
#define FOOTHILL_MUST_BE(what, subject, name, given, valid)                                                   \
    OP_LOGE(subject, "the " what " of %s must be %s, but is %s", FOOTHILL_C_STR(name), FOOTHILL_C_STR(valid), \
            FOOTHILL_C_STR(given))
#define FOOTHILL_CANNOT_BE(what, subject, name, given, reason)                                           \
    OP_LOGE(subject, "the " what " of %s cannot be %s: %s", FOOTHILL_C_STR(name), FOOTHILL_C_STR(given), \
            FOOTHILL_C_STR(reason))

// These take the subject, the parameter, its value and what is valid.
#define OP_LOGE_FOR_INVALID_SHAPE(...) FOOTHILL_MUST_BE("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIM(...) FOOTHILL_MUST_BE("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZE(...) FOOTHILL_MUST_BE("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMAT(...) FOOTHILL_MUST_BE("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPE(...) FOOTHILL_MUST_BE("type", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_TENSORNUM(...) FOOTHILL_MUST_BE("number of tensors", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUE(...) FOOTHILL_MUST_BE("value", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_LISTSIZE(...) FOOTHILL_MUST_BE("length", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_STRIDE(...) FOOTHILL_MUST_BE("strides", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_ATTR(...) FOOTHILL_MUST_BE("value", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_ATTR_SIZE(...) FOOTHILL_MUST_BE("length", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_FORMAT(...) FOOTHILL_MUST_BE("format", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_DTYPE(...) FOOTHILL_MUST_BE("type", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_SHAPE(...) FOOTHILL_MUST_BE("shape", __VA_ARGS__)
#define OP_LOGE_WITH_INVALID_INPUT_SHAPESIZE(...) FOOTHILL_MUST_BE("size", __VA_ARGS__)

// These take the subject, the parameter, its value and a reason.
#define OP_LOGE_FOR_INVALID_SHAPE_WITH_REASON(...) FOOTHILL_CANNOT_BE("shape", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPES_WITH_REASON(...) FOOTHILL_CANNOT_BE("shapes", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIM_WITH_REASON(...) FOOTHILL_CANNOT_BE("rank", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPEDIMS_WITH_REASON(...) FOOTHILL_CANNOT_BE("ranks", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZE_WITH_REASON(...) FOOTHILL_CANNOT_BE("size", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_SHAPESIZES_WITH_REASON(...) FOOTHILL_CANNOT_BE("sizes", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMAT_WITH_REASON(...) FOOTHILL_CANNOT_BE("format", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_FORMATS_WITH_REASON(...) FOOTHILL_CANNOT_BE("formats", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPE_WITH_REASON(...) FOOTHILL_CANNOT_BE("type", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_DTYPES_WITH_REASON(...) FOOTHILL_CANNOT_BE("types", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_TENSORNUMS_WITH_REASON(...) FOOTHILL_CANNOT_BE("numbers of tensors", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUE_WITH_REASON(...) FOOTHILL_CANNOT_BE("value", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_VALUES_WITH_REASON(...) FOOTHILL_CANNOT_BE("values", __VA_ARGS__)
#define OP_LOGE_FOR_INVALID_LISTSIZE_WITH_REASON(...) FOOTHILL_CANNOT_BE("length", __VA_ARGS__)

#define OP_LOGE_WITH_INVALID_INPUT(subject, name) OP_LOGE(subject, "%s must not be null", FOOTHILL_C_STR(name))
#define OP_LOGE_FOR_INVALID_ARGUMENT_WITH_REASON(subject, name, reason) \
    OP_LOGE(subject, "%s is not valid: %s", FOOTHILL_C_STR(name), FOOTHILL_C_STR(reason))
