// Tiling data that is declared field by field. It is laid out as a plain struct, padded to 8 bytes when it is saved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <type_traits>

namespace foothill::host {

template <typename Fields>
class TilingFields {
public:
    size_t GetDataSize() const { return (sizeof(Fields) + 7) / 8 * 8; }

    /// Writes nothing, and says so, if the fields do not fit.
    void SaveToBuffer(void* buffer, size_t capacity) const {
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
#define BEGIN_TILING_DATA_DEF(Name) struct Name : ::foothill::host::TilingFields<Name> {
#define TILING_DATA_FIELD_DEF(Type, name)                     \
    void set_##name(Type newValue) { this->name = newValue; } \
    Type get_##name() const { return this->name; }            \
    Type name{};

#define TILING_DATA_FIELD_DEF_ARR(Type, size, name)                                                     \
    void set_##name(const Type* newValues) { std::memmove(this->name, newValues, sizeof(this->name)); } \
    Type* get_##name() { return this->name; }                                                           \
    const Type* get_##name() const { return this->name; }                                               \
    Type name[size]{};

#define TILING_DATA_FIELD_DEF_STRUCT(Type, name) alignas(8) Type name{};
#define END_TILING_DATA_DEF \
    }                       \
    ;

#define REGISTER_TILING_DATA_CLASS(opType, Name)                                 \
    static_assert(std::is_base_of_v<::foothill::host::TilingFields<Name>, Name>, \
                  "REGISTER_TILING_DATA_CLASS takes a class from BEGIN_TILING_DATA_DEF");
// NOLINTEND(bugprone-macro-parentheses)
