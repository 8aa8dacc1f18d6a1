#include "cli/dtype.h"

#include <algorithm>
#include <cctype>

#include "cli/failure.h"

namespace foothill::cli {
namespace {

// NumPy has no bfloat16 of its own, and saves that of ml_dtypes as two opaque bytes.
constexpr Dtype DTYPES[] = {
    {"float32", ACL_FLOAT, 'f', 4},
    {"float16", ACL_FLOAT16, 'f', 2},
    {"bfloat16", ACL_BF16, 'V', 2},
    {"float64", ACL_DOUBLE, 'f', 8},
    {"int8", ACL_INT8, 'i', 1},
    {"uint8", ACL_UINT8, 'u', 1},
    {"int16", ACL_INT16, 'i', 2},
    {"uint16", ACL_UINT16, 'u', 2},
    {"int32", ACL_INT32, 'i', 4},
    {"int64", ACL_INT64, 'i', 8},
    {"bool", ACL_BOOL, 'b', 1},
    {"complex64", ACL_COMPLEX64, 'c', 8},
    {"complex128", ACL_COMPLEX128, 'c', 16},
};

constexpr std::pair<std::string_view, aclDataType> ALIASES[] = {
    {"float", ACL_FLOAT}, {"fp32", ACL_FLOAT},    {"half", ACL_FLOAT16}, {"fp16", ACL_FLOAT16},
    {"bf16", ACL_BF16},   {"double", ACL_DOUBLE}, {"fp64", ACL_DOUBLE},
};

bool SameName(std::string_view typed, std::string_view name) {
    return std::ranges::equal(typed, name, [](unsigned char a, char b) { return std::tolower(a) == b; });
}

}  // namespace

Dtype ParseDtype(std::string_view name) {
    const auto* alias = std::ranges::find_if(ALIASES, [&](const auto& entry) { return SameName(name, entry.first); });
    for (const Dtype& dtype : DTYPES) {
        if (alias != std::end(ALIASES) ? alias->second == dtype.code : SameName(name, dtype.name)) {
            return dtype;
        }
    }
    throw UsageError("--dtype is '{}', but must be one of {}", name, DtypeNames());
}

const Dtype* FindDtype(char kind, size_t bytes) {
    for (const Dtype& dtype : DTYPES) {
        if (dtype.kind == kind && dtype.bytes == bytes) {
            return &dtype;
        }
    }
    return nullptr;
}

std::string DtypeNames() {
    std::string names;
    for (const Dtype& dtype : DTYPES) {
        names += fmt::format("{}{}", names.empty() ? "" : ", ", dtype.name);
    }
    return names;
}

}  // namespace foothill::cli
