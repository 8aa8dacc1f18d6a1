// Element types and their codes in instructions.
#pragma once

#include "foothill/kernel/language.h"
#if __NPU_ARCH__ == 3510
#include "foothill/kernel/elements_3510.h"
#endif

namespace AscendC {

/// A tensor of these holds two elements in each byte.
struct int4b_t {
    uint8_t storage;
};

}  // namespace AscendC

using AscendC::int4b_t;

namespace foothill::kernel {

constexpr bool IS_3510 = __NPU_ARCH__ == 3510;

template <typename T, typename... Types>
constexpr bool IS_ONE_OF = (std::is_same_v<T, Types> || ...);

/// dav-3510's own types name their code.
template <typename T, typename = void>
inline constexpr bool HAS_CODE = false;
template <typename T>
inline constexpr bool HAS_CODE<T, std::enable_if_t<std::is_same_v<decltype(T::CODE), const isa::Type>>> = true;

/// A tensor of a 4-bit type counts each half of a byte as an element.
template <typename T>
inline constexpr uint32_t BITS_OF = std::is_same_v<T, int4b_t> ? 4 : 8 * sizeof(T);
#if __NPU_ARCH__ == 3510
template <isa::Type TYPE>
inline constexpr uint32_t BITS_OF<SmallFloat<TYPE>> = isa::BitsOf(TYPE);
#endif

/// Wraps as addresses do, so that a negative index is seen to be out of range.
template <typename T>
constexpr uint64_t BytesOf(uint64_t elements) {
    return BITS_OF<T> == 4 ? elements / 2 : elements * sizeof(T);
}

template <typename T>
constexpr isa::Type TypeOf() {
    using isa::Type;
    if constexpr (std::is_floating_point_v<T>) {
        return sizeof(T) == 4 ? Type::F32 : Type::F64;
    } else if constexpr (IS_ONE_OF<T, half, bfloat16_t>) {
        return std::is_same_v<T, half> ? Type::F16 : Type::BF16;
    } else if constexpr (std::is_same_v<T, int4b_t>) {
        return Type::S4;
    } else if constexpr (HAS_CODE<T>) {
        return T::CODE;
    } else if constexpr (sizeof(T) <= 2) {
        constexpr Type BY_SIZE[2][2] = {{Type::U8, Type::S8}, {Type::U16, Type::S16}};
        return BY_SIZE[sizeof(T) - 1][std::is_signed_v<T>];
    } else {
        constexpr Type BY_SIZE[2][2] = {{Type::U32, Type::S32}, {Type::U64, Type::S64}};
        return BY_SIZE[sizeof(T) / 8][std::is_signed_v<T>];
    }
}

/// The unsigned type of the same size.
template <typename T>
using WordOf = std::conditional_t<sizeof(T) <= 2, std::conditional_t<sizeof(T) == 1, uint8_t, uint16_t>,
                                  std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>>;

template <typename T>
FOOTHILL_INLINE uint64_t BitsOfValue(T value) {
    return BitCast<WordOf<T>>(value);
}

template <typename T>
FOOTHILL_INLINE T ValueOfBits(uint64_t bits) {
    return BitCast<T>(static_cast<WordOf<T>>(bits));
}

template <typename T>
constexpr bool IS_COMPLEX = TypeOf<T>() == isa::Type::C32 || TypeOf<T>() == isa::Type::C64;

/// Pointer arithmetic that stays defined when a faulty kernel leaves its buffer.
FOOTHILL_INLINE uint8_t* Advance(const void* address, uint64_t bytes) {
    return reinterpret_cast<uint8_t*>(reinterpret_cast<uintptr_t>(address) + bytes);
}

}  // namespace foothill::kernel

/// Continues a list of types with those that dav-3510 adds.
#if __NPU_ARCH__ == 3510
#define FOOTHILL_AND_ON_3510(...) , __VA_ARGS__
#else
#define FOOTHILL_AND_ON_3510(...)
#endif

#define FOOTHILL_TEXT_OF(...) #__VA_ARGS__
#define FOOTHILL_REQUIRE_TYPE(name, T, ...)                      \
    static_assert(::foothill::kernel::IS_ONE_OF<T, __VA_ARGS__>, \
                  name " on this chip takes only " FOOTHILL_TEXT_OF(__VA_ARGS__))
