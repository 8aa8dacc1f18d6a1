// Printing and assertions in kernels. ASCENDC_DUMP=0 turns them off.
#pragma once

// The macros use the `, ##__VA_ARGS__` extension, and host code's formats pass through as variables.
#pragma GCC system_header

// These come first, so that their declarations are not touched by the macros below.
#include <cassert>
#include <cstdio>

#include "foothill/isa/print.h"
#include "foothill/kernel/tensor.h"

namespace foothill::kernel {

#if defined(ASCENDC_DUMP) && ASCENDC_DUMP == 0
constexpr bool DUMPS = false;
#else
constexpr bool DUMPS = true;
#endif

/// A value as the C library's printf takes it.
template <typename T>
FOOTHILL_INLINE auto Promoted(T value) {
    if constexpr (IS_ONE_OF<T, half, bfloat16_t>) {
        return static_cast<float>(value);
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<std::underlying_type_t<T>>(value);
    } else {
        return value;
    }
}

template <typename Tensor, typename T>
FOOTHILL_INLINE auto Promoted(ElementReference<Tensor, T> element) {
    const T value = element;
    return Promoted(value);
}

template <typename T>
FOOTHILL_INLINE isa::PrintArgument ToPrint(T value) {
    using Kind = isa::PrintArgument::Kind;
    if constexpr (std::is_floating_point_v<T>) {
        return {Kind::REAL, sizeof(double), BitCast<uint64_t>(static_cast<double>(value))};
    } else if constexpr (std::is_integral_v<T>) {
        return {std::is_signed_v<T> ? Kind::SIGNED : Kind::UNSIGNED, sizeof(T), static_cast<uint64_t>(value)};
    } else {
        static_assert(std::is_pointer_v<T> || std::is_null_pointer_v<T>, "printf takes numbers, strings and pointers");
        constexpr bool IS_TEXT = IS_ONE_OF<T, char*, const char*>;
        return {IS_TEXT ? Kind::TEXT : Kind::POINTER, sizeof(T), reinterpret_cast<uintptr_t>(value)};
    }
}

/// In host code it is the C library's printf.
template <typename... Arguments>
FOOTHILL_INLINE int KernelPrintf(const char* format, Arguments... arguments) {
    if (foothillCore == nullptr) {
        return std::printf(format, Promoted(arguments)...);
    }
    if constexpr (DUMPS) {
        const isa::PrintArgument list[] = {ToPrint(Promoted(arguments))..., {}};
        return foothillPrint({format, list, sizeof...(arguments)});
    }
    return 0;
}

template <typename... Arguments>
[[noreturn]] FOOTHILL_INLINE void FailAssertion(const char* condition, const char* file, int line,
                                                const char* format = "", Arguments... arguments) {
    const isa::PrintArgument list[] = {ToPrint(Promoted(arguments))..., {}};
    foothillFailAssertion(condition, file, line, {format, list, sizeof...(arguments)});
}

}  // namespace foothill::kernel

/// As the chip's compiler never reads an ASSERT, many that are published leave out `AscendC::` before these names.
namespace foothill::in_assertions {}

// No overload could take a call such as printf("\n") from the C library, so a macro renames every call, however it is
// qualified.
using foothill::kernel::KernelPrintf;
namespace std {  // NOLINT(cert-dcl58-cpp)
using foothill::kernel::KernelPrintf;
}
namespace AscendC {

using ::printf;
using foothill::kernel::KernelPrintf;

[[noreturn]] FOOTHILL_INLINE void Trap() { foothillTrap("the kernel called Trap"); }

}  // namespace AscendC

#undef printf
#define printf(...) KernelPrintf(__VA_ARGS__)
#define PRINTF(...) KernelPrintf(__VA_ARGS__)

#define FOOTHILL_ASSERT(enabled, text, condition, ...) \
    (!(enabled) || static_cast<bool>(condition)        \
         ? void()                                      \
         : ::foothill::kernel::FailAssertion(text, __FILE__, __LINE__, ##__VA_ARGS__))
#define ascendc_assert(condition, ...) FOOTHILL_ASSERT(::foothill::kernel::DUMPS, #condition, condition, ##__VA_ARGS__)

#undef assert
#ifdef NDEBUG
#define assert(...) static_cast<void>(0)
#else
#define assert(condition, ...) \
    FOOTHILL_ASSERT(::foothill::kernel::DUMPS || foothillCore == nullptr, #condition, condition, ##__VA_ARGS__)
#endif

// A build for the chip drops these. Here they always act.
#ifndef ASSERT
#define ASSERT(condition)                             \
    __extension__({                                   \
        using namespace ::foothill::in_assertions;    \
        FOOTHILL_ASSERT(true, #condition, condition); \
    })
#endif
#ifndef ASSERT_MSG
#define ASSERT_MSG(condition, ...) FOOTHILL_ASSERT(true, #condition, condition, __VA_ARGS__)
#endif
#define ASCENDC_ASSERT(condition, ...)                                         \
    do {                                                                       \
        if (!(condition)) {                                                    \
            __VA_ARGS__;                                                       \
            ::foothill::kernel::FailAssertion(#condition, __FILE__, __LINE__); \
        }                                                                      \
    } while (false)
#define KERNEL_LOG(level, format, ...) FOOTHILL_LOG_##level(format "\n", ##__VA_ARGS__)

#define FOOTHILL_LOG_KERNEL_DEBUG(...) static_cast<void>(0)
#define FOOTHILL_LOG_KERNEL_INFO(...) KernelPrintf("[INFO] " __VA_ARGS__)
#define FOOTHILL_LOG_KERNEL_WARN(...) KernelPrintf("[WARN] " __VA_ARGS__)
#define FOOTHILL_LOG_KERNEL_ERROR(...) KernelPrintf("[ERROR] " __VA_ARGS__)
