// Element types, memory formats and status codes as host code names them.
#pragma once

#include <cstdint>

#include "foothill/type_codes.h"

namespace ge {

using graphStatus = uint32_t;
constexpr graphStatus GRAPH_SUCCESS = 0;
constexpr graphStatus GRAPH_FAILED = 0xFFFFFFFF;
constexpr graphStatus GRAPH_PARAM_INVALID = 50331649;
constexpr graphStatus GRAPH_NOT_CHANGED = 1343242304;

using char_t = char;
using float32_t = float;
using float64_t = double;

constexpr int64_t UNKNOWN_DIM = -1;
constexpr int64_t UNKNOWN_DIM_NUM = -2;

#define FOOTHILL_ENUMERATOR(name, code, bits) DT_##name = (code),
enum DataType : int32_t { FOOTHILL_DATA_TYPES(FOOTHILL_ENUMERATOR) DT_MAX };
#undef FOOTHILL_ENUMERATOR

#define FOOTHILL_ENUMERATOR(name, code) FORMAT_##name = (code),
enum Format : int32_t { FOOTHILL_FORMATS(FOOTHILL_ENUMERATOR) FORMAT_MAX = 0xFF };
#undef FOOTHILL_ENUMERATOR

}  // namespace ge

namespace foothill::host {

struct DataTypeFacts {
    const char* name;
    int32_t bits;  ///< 0 if elements have no fixed size.
};

constexpr DataTypeFacts FactsOf(ge::DataType type) {
    switch (type) {
#define FOOTHILL_CASE(name, code, bits) \
    case ge::DT_##name: return {"DT_" #name, bits};
        FOOTHILL_DATA_TYPES(FOOTHILL_CASE)
#undef FOOTHILL_CASE
        default: return {"an unknown type", 0};
    }
}

constexpr const char* NameOf(ge::DataType type) { return FactsOf(type).name; }
constexpr int32_t BitsOf(ge::DataType type) { return FactsOf(type).bits; }

constexpr const char* NameOf(ge::Format format) {
    switch (format) {
#define FOOTHILL_CASE(name, code) \
    case ge::FORMAT_##name: return #name;
        FOOTHILL_FORMATS(FOOTHILL_CASE)
#undef FOOTHILL_CASE
        default: return "an unknown format";
    }
}

}  // namespace foothill::host

namespace ge {

constexpr int32_t kDataTypeSizeBitOffset = 1000;

/// In bytes; kDataTypeSizeBitOffset plus the bits for a type narrower than a byte; -1 for one of no fixed size.
constexpr int32_t GetSizeByDataType(DataType type) {
    const int32_t bits = foothill::host::BitsOf(type);
    if (bits == 0) {
        return -1;
    }
    return bits % 8 == 0 ? bits / 8 : kDataTypeSizeBitOffset + bits;
}

// A format's number holds the layout in its low byte, and a count of groups in the next two.
constexpr int32_t GetPrimaryFormat(int32_t format) { return format & 0xFF; }
constexpr Format GetPrimaryFormat(Format format) { return static_cast<Format>(format & 0xFF); }
constexpr int32_t GetSubFormat(int32_t format) { return format >> 8 & 0xFFFF; }

/// Rounded up to whole bytes; -1 if the count is negative, the type has no fixed size or the result overflows.
constexpr int64_t GetSizeInBytes(int64_t elements, DataType type) {
    const int64_t bitsEach = foothill::host::BitsOf(type);
    int64_t bits = 0;
    if (elements < 0 || bitsEach == 0 || __builtin_mul_overflow(elements, bitsEach, &bits)) {
        return -1;
    }
    return bits / 8 + (bits % 8 == 0 ? 0 : 1);
}

}  // namespace ge
