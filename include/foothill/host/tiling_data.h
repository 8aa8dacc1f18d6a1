// Tiling data that is declared field by field. It is laid out as a plain struct, padded to 8 bytes when it is saved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <type_traits>

// Operators of one library often give different structs one name. Inlined code keeps the linker from mixing them up.
#define FOOTHILL_PER_STRUCT inline __attribute__((always_inline))

#ifdef FOOTHILL_DESCRIBE_TILING
#include "foothill/host/tiling_description.h"
#else
#define FOOTHILL_TILING_FIELD(Type, declarator)
#define FOOTHILL_TILING_STRUCT(Type, name) \
    {}
#define FOOTHILL_TILING_CLASS(opType, Name)
#endif

namespace foothill::host {

template <typename Fields>
class TilingFields {
public:
    FOOTHILL_PER_STRUCT size_t GetDataSize() const { return (sizeof(Fields) + 7) / 8 * 8; }

    /// Writes nothing, and says so, if the fields do not fit.
    FOOTHILL_PER_STRUCT void SaveToBuffer(void* buffer, size_t capacity) const {
        if (buffer == nullptr || capacity < sizeof(Fields)) {
            static_cast<void>(std::fprintf(stderr, "foothill: SaveToBuffer needs %zu bytes, and is given %zu\n",
                                           sizeof(Fields), buffer == nullptr ? 0 : capacity));
            return;
        }
        std::memset(buffer, 0, capacity < GetDataSize() ? capacity : GetDataSize());
        std::memcpy(buffer, static_cast<const Fields*>(this), sizeof(Fields));
    }
};

}  // namespace foothill::host

// The fields are public, since a kernel in the same file reads the same struct by their names.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and the names of members.
#define BEGIN_TILING_DATA_DEF(Name)                       \
    struct Name : ::foothill::host::TilingFields<Name> {  \
        static constexpr const char* TILING_NAME = #Name; \
        FOOTHILL_PER_STRUCT Name() = default;

#define TILING_DATA_FIELD_DEF(Type, name)                                         \
    FOOTHILL_PER_STRUCT void set_##name(Type newValue) { this->name = newValue; } \
    FOOTHILL_PER_STRUCT Type get_##name() const { return this->name; }            \
    Type name{FOOTHILL_TILING_FIELD(Type, (#name, 0))};

#define TILING_DATA_FIELD_DEF_ARR(Type, size, name)                           \
    FOOTHILL_PER_STRUCT void set_##name(const Type* newValues) {              \
        std::memmove(this->name, newValues, sizeof(this->name));              \
    }                                                                         \
    FOOTHILL_PER_STRUCT Type* get_##name() { return this->name; }             \
    FOOTHILL_PER_STRUCT const Type* get_##name() const { return this->name; } \
    Type name[size]{FOOTHILL_TILING_FIELD(Type, (#name, size))};

#define TILING_DATA_FIELD_DEF_STRUCT(Type, name) alignas(8) Type name FOOTHILL_TILING_STRUCT(Type, name);
#define END_TILING_DATA_DEF \
    }                       \
    ;

#define REGISTER_TILING_DATA_CLASS(opType, Name)                                          \
    static_assert(std::is_base_of_v<::foothill::host::TilingFields<Name>, Name>,          \
                  "REGISTER_TILING_DATA_CLASS takes a class from BEGIN_TILING_DATA_DEF"); \
    FOOTHILL_TILING_CLASS(opType, Name)
// NOLINTEND(bugprone-macro-parentheses)
