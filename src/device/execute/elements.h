// Single elements of any type in memory.
#pragma once

#include <cstdint>
#include <cstring>

#include "foothill/isa/instruction.h"
#include "foothill/narrow_float.h"

namespace foothill::device {

template <typename T>
T ReadAt(const void* elements, size_t index = 0) {
    T value{};
    std::memcpy(static_cast<void*>(&value), static_cast<const uint8_t*>(elements) + index * sizeof(T), sizeof(T));
    return value;
}

template <typename T>
void WriteAt(void* elements, size_t index, T value) {
    std::memcpy(static_cast<uint8_t*>(elements) + index * sizeof(T), &value, sizeof(T));
}

constexpr bool IsInteger(isa::Type type) { return type < isa::Type::F16; }

/// Calls `use` with a value of the type.
template <typename Use>
void WithInteger(isa::Type type, Use use) {
    switch (type) {
        using enum isa::Type;
        case S8: return use(int8_t{});
        case S16: return use(int16_t{});
        case U16: return use(uint16_t{});
        case S32: return use(int32_t{});
        case U32: return use(uint32_t{});
        case S64: return use(int64_t{});
        case U64: return use(uint64_t{});
        default: return use(uint8_t{});
    }
}

template <typename Use>
void WithReal(isa::Type type, Use use) {
    switch (type) {
        using enum isa::Type;
        case F16: return use(half{});
        case BF16: return use(bfloat16_t{});
        case F32: return use(float{});
        case F64: return use(double{});
        default: return WithInteger(type, use);
    }
}

}  // namespace foothill::device
