// Tiling keys that stand for a kernel's template arguments: the ASCENDC_TPL macros, on the host and in kernels.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "foothill/type_codes.h"

namespace foothill::tiling_key {

constexpr uint64_t INVALID = UINT64_MAX;
constexpr uint64_t FIRST_INPUT = 100000000;
constexpr uint64_t FIRST_OUTPUT = 900000000;

enum Mode : uint8_t { RANGES, LIST, RANGES_THEN_LIST };

enum class Kind : uint8_t {
    VALUE,
    TYPE,     ///< The value is a type code.
    INDEXED,  ///< The key holds the value's position in the declaration, and `words` starts with a Mode.
};

/// A template parameter, with the values that it may have (in a declaration) or is compiled for (in a selection).
struct Parameter {
    const char* name;
    uint32_t bits;
    Kind kind;
    std::initializer_list<uint64_t> words;

    constexpr uint64_t Count() const {
        uint64_t count = words.size() - ListStart();
        for (size_t range = 0; range < RangeCount(); ++range) {
            count += RangeLength(range);
        }
        return count;
    }

    constexpr uint64_t Value(uint64_t position) const {
        for (size_t range = 0; range < RangeCount(); ++range) {
            if (position < RangeLength(range)) {
                return Word(2 + 2 * range) + position;
            }
            position -= RangeLength(range);
        }
        return Word(ListStart() + position);
    }

    /// What stands for `value` in a key; INVALID if nothing does.
    constexpr uint64_t Field(uint64_t value) const {
        uint64_t field = value;
        if (kind == Kind::INDEXED) {
            const uint64_t count = Count();
            for (field = 0; field < count && Value(field) != value;) {
                ++field;
            }
            if (field == count) {
                return INVALID;
            }
        }
        return bits >= 64 || field >> bits == 0 ? field : INVALID;
    }

private:
    constexpr uint64_t Word(size_t index) const { return words.begin()[index]; }
    constexpr bool HasRanges() const { return kind == Kind::INDEXED && Word(0) != LIST; }
    constexpr size_t RangeCount() const { return HasRanges() ? Word(1) : 0; }
    constexpr uint64_t RangeLength(size_t range) const { return Word(3 + 2 * range) - Word(2 + 2 * range) + 1; }
    constexpr size_t ListStart() const {
        const size_t modeWords = kind == Kind::INDEXED ? 1 : 0;
        return HasRanges() ? 2 + 2 * RangeCount() : modeWords;
    }
};

/// Every combination of its parameters' values is compiled.
struct Selection {
    std::initializer_list<Parameter> parameters;
};

/// Packs the fields from bit 0 in the order of the declaration; INVALID if a value is not declared.
template <size_t N>
constexpr uint64_t Encode(const Parameter (&declared)[N], const std::array<uint64_t, N>& values) {
    uint64_t key = 0;
    uint32_t shift = 0;
    for (size_t i = 0; i < N; ++i) {
        const uint64_t field = declared[i].Field(values[i]);
        if (field == INVALID || shift + declared[i].bits > 64) {
            return INVALID;
        }
        key |= field << shift;
        shift += declared[i].bits;
    }
    return key;
}

template <size_t N, typename... Values>
constexpr uint64_t KeyOf(const Parameter (&declared)[N], Values... values) {
    static_assert(sizeof...(Values) == N, "a tiling key takes one value for each parameter of ASCENDC_TPL_ARGS_DECL");
    return Encode(declared, std::array<uint64_t, N>{static_cast<uint64_t>(values)...});
}

}  // namespace foothill::tiling_key

#define ASCENDC_TPL_1_BW 1
#define ASCENDC_TPL_2_BW 2
#define ASCENDC_TPL_4_BW 4
#define ASCENDC_TPL_8_BW 8

#define ASCENDC_TPL_UI_RANGE ::foothill::tiling_key::RANGES
#define ASCENDC_TPL_UI_LIST ::foothill::tiling_key::LIST
#define ASCENDC_TPL_UI_MIX ::foothill::tiling_key::RANGES_THEN_LIST

#define ASCENDC_TPL_INPUT(index) (::foothill::tiling_key::FIRST_INPUT + (index))
#define ASCENDC_TPL_OUTPUT(index) (::foothill::tiling_key::FIRST_OUTPUT + (index))

#define ASCENDC_TPL_AIV_ONLY 0
#define ASCENDC_TPL_AIC_ONLY 1
#define ASCENDC_TPL_MIX_AIV_1_0 4
#define ASCENDC_TPL_MIX_AIC_1_0 5
#define ASCENDC_TPL_MIX_AIC_1_1 6
#define ASCENDC_TPL_MIX_AIC_1_2 7

// clang-format off
#define FOOTHILL_KEY_FIELD(name, bits, kind, ...) {name, bits, ::foothill::tiling_key::Kind::kind, {__VA_ARGS__}}

#define ASCENDC_TPL_UINT_DECL(name, bits, ...) FOOTHILL_KEY_FIELD(#name, bits, INDEXED, __VA_ARGS__)
#define ASCENDC_TPL_BOOL_DECL(name, ...) FOOTHILL_KEY_FIELD(#name, 1, VALUE, __VA_ARGS__)
#define ASCENDC_TPL_DTYPE_DECL(name, ...) FOOTHILL_KEY_FIELD(#name, 8, VALUE, __VA_ARGS__)
#define ASCENDC_TPL_DATATYPE_DECL(name, ...) FOOTHILL_KEY_FIELD(#name, 8, TYPE, __VA_ARGS__)
#define ASCENDC_TPL_FORMAT_DECL(name, ...) FOOTHILL_KEY_FIELD(#name, 8, VALUE, __VA_ARGS__)
#define ASCENDC_TPL_KERNEL_TYPE_DECL(name, ...) FOOTHILL_KEY_FIELD(#name, 8, VALUE, __VA_ARGS__)

#define ASCENDC_TPL_UINT_SEL(name, ...) FOOTHILL_KEY_FIELD(#name, 0, INDEXED, __VA_ARGS__)
#define ASCENDC_TPL_BOOL_SEL(name, ...) FOOTHILL_KEY_FIELD(#name, 0, VALUE, __VA_ARGS__)
#define ASCENDC_TPL_DTYPE_SEL(name, ...) FOOTHILL_KEY_FIELD(#name, 0, VALUE, __VA_ARGS__)
#define ASCENDC_TPL_DATATYPE_SEL(name, ...) FOOTHILL_KEY_FIELD(#name, 0, TYPE, __VA_ARGS__)
#define ASCENDC_TPL_FORMAT_SEL(name, ...) FOOTHILL_KEY_FIELD(#name, 0, VALUE, __VA_ARGS__)
#define ASCENDC_TPL_SHARED_KERNEL_TYPE_SEL(name, ...) FOOTHILL_KEY_FIELD(#name, 0, VALUE, __VA_ARGS__)
// These are no template parameters, and so no part of the key.
#define ASCENDC_TPL_KERNEL_TYPE_SEL(...) FOOTHILL_KEY_FIELD("", 0, VALUE, )
#define ASCENDC_TPL_TILING_STRUCT_SEL(...) FOOTHILL_KEY_FIELD("", 0, VALUE, )
#define ASCENDC_TPL_DETERMINISTIC_SEL(...) FOOTHILL_KEY_FIELD("", 0, VALUE, )

#define ASCENDC_TPL_ARGS_DECL(op, ...) \
    [[maybe_unused]] static constexpr ::foothill::tiling_key::Parameter FOOTHILL_DECLARED_KEY[] = {__VA_ARGS__}
#define ASCENDC_TPL_ARGS_SEL(...) {{__VA_ARGS__}}
#define ASCENDC_TPL_SEL(...) \
    [[maybe_unused]] static constexpr ::foothill::tiling_key::Selection FOOTHILL_SELECTED_KEYS[] = {__VA_ARGS__}
// clang-format on

#define GET_TPL_TILING_KEY(...) ::foothill::tiling_key::KeyOf(FOOTHILL_DECLARED_KEY, __VA_ARGS__)
#define ASCENDC_TPL_SEL_PARAM(context, ...) (context)->SetTilingKey(GET_TPL_TILING_KEY(__VA_ARGS__))
