// Lets a library describe its kernels, operators and structs to another language, and gives each function a way in that
// takes its arguments by their addresses. The tools write the calls; foothillExports returns the result, as JSON.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <new>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include "foothill/narrow_float.h"

namespace foothill::exports {

/// Returns the function's status, or 0 if it has none.
using Invoker = int (*)(void* function, const void* const* arguments);

/// Calls AddField for every name that a member might have. foothill-cc defines it at the end of the file.
template <typename T>
void AddFields(std::string& fields);

inline std::string& Entries() {
    static std::string entries;
    return entries;
}

inline void AddItem(std::string& list, const std::string& item) { list += (list.empty() ? "" : ", ") + item; }

template <typename T>
std::string NameOf() {
    const std::string function = __PRETTY_FUNCTION__;
    const size_t start = function.find("T = ") + 4;
    return '"' + function.substr(start, function.find_first_of(";]", start) - start) + '"';
}

template <typename T, typename = void>
constexpr bool IS_PLAIN = false;
template <typename T>
constexpr bool IS_PLAIN<T, std::void_t<decltype(sizeof(T))>> = std::is_trivially_copyable_v<T>;

template <typename T>
struct AsBuiltInArray {
    using Type = T;
};
template <typename T, size_t N>
struct AsBuiltInArray<std::array<T, N>> {
    using Type = std::conditional_t<N == 0, char, T[N == 0 ? 1 : N]>;
};

/// The bytes of T{}, in hexadecimal.
template <typename T>
std::string DefaultBytes() {
    alignas(T) unsigned char bytes[sizeof(T)] = {};
    if constexpr (std::is_default_constructible_v<T>) {
        new (bytes) T();
    }
    std::string text;
    for (const unsigned char byte : bytes) {
        text += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
    }
    return text;
}

/// A number's type is its name in NumPy. A pointer inside a struct is only a number.
template <typename Qualified>
std::string Describe() {
    using T = typename AsBuiltInArray<std::remove_cv_t<Qualified>>::Type;
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, char> || std::is_void_v<T>) {
        return NameOf<T>();
    } else if constexpr (std::is_same_v<T, half> || std::is_same_v<T, bfloat16_t>) {
        return std::is_same_v<T, half> ? R"("float16")" : R"("bfloat16")";
    } else if constexpr (std::is_enum_v<T>) {
        return Describe<std::underlying_type_t<T>>();
    } else if constexpr (std::is_arithmetic_v<T> || std::is_pointer_v<T>) {
        const char* kind = std::is_floating_point_v<T> ? "\"float" : (std::is_signed_v<T> ? "\"int" : "\"uint");
        return kind + std::to_string(8 * sizeof(T)) + '"';  // NOLINT(bugprone-sizeof-expression)
    } else if constexpr (std::is_array_v<T>) {
        return R"({"element": )" + Describe<std::remove_extent_t<T>>() + R"(, "length": )" +
               std::to_string(std::extent_v<T>) + '}';
    } else if constexpr (IS_PLAIN<T>) {
        std::string fields;
        AddFields<T>(fields);
        return R"({"struct": )" + NameOf<T>() + R"(, "bytes": ")" + DefaultBytes<T>() + R"(", "fields": [)" + fields +
               "]}";
    } else {
        return R"({"opaque": )" + NameOf<T>() + '}';
    }
}

/// `select` gives a pointer to T's member of that name, if T has a public one.
template <typename T, typename Select>
void AddField(std::string& fields, const char* name, [[maybe_unused]] Select select) {
    if constexpr (std::is_invocable_v<Select, T*>) {
        if constexpr (std::is_member_object_pointer_v<std::invoke_result_t<Select, T*>>) {
            alignas(T) unsigned char bytes[sizeof(T)] = {};
            auto* object = reinterpret_cast<T*>(bytes);
            const auto& field = object->*select(object);
            const size_t offset = reinterpret_cast<uintptr_t>(&field) - reinterpret_cast<uintptr_t>(object);
            AddItem(fields, std::string("[\"") + name + "\", " + std::to_string(offset) + ", " +
                                Describe<std::remove_reference_t<decltype(field)>>() + ']');
        }
    }
}

template <typename T>
std::string DescribeParameter() {
    if constexpr (std::is_pointer_v<T>) {
        using Target = std::remove_pointer_t<T>;
        return R"({"pointer": )" + Describe<Target>() + R"(, "const": )" +
               (std::is_const_v<Target> ? "true}" : "false}");
    } else {
        return Describe<T>();
    }
}

template <typename T>
T Load(const void* address) {
    alignas(T) unsigned char bytes[sizeof(T)];  // NOLINT(bugprone-sizeof-expression)
    std::memcpy(bytes, address, sizeof(bytes));
    return *std::launder(reinterpret_cast<T*>(bytes));
}

template <typename Function>
struct Signature;

template <typename Result, typename... Parameters>
struct Signature<Result(Parameters...)> {
    static int Invoke(void* function, const void* const* arguments) {
        return InvokeWith(reinterpret_cast<Result (*)(Parameters...)>(function), arguments,
                          std::index_sequence_for<Parameters...>());
    }

    static std::string Text() {
        std::string types;
        (AddItem(types, DescribeParameter<std::decay_t<Parameters>>()), ...);
        return R"("invoker": )" + std::to_string(reinterpret_cast<uintptr_t>(&Invoke)) + R"(, "types": [)" + types +
               ']';
    }

private:
    template <size_t... I>
    static int InvokeWith([[maybe_unused]] Result (*function)(Parameters...),
                          [[maybe_unused]] const void* const* arguments, std::index_sequence<I...> /*positions*/) {
        // A caller sees "opaque" among the types otherwise, and stays away.
        if constexpr ((IS_PLAIN<std::decay_t<Parameters>> && ...)) {
            [[maybe_unused]] std::tuple<std::decay_t<Parameters>...> values{
                Load<std::decay_t<Parameters>>(arguments[I])...};
            if constexpr (std::is_void_v<Result>) {
                function(std::forward<Parameters>(std::get<I>(values))...);
            } else {
                return function(std::forward<Parameters>(std::get<I>(values))...);
            }
        }
        return 0;
    }
};

/// `members` are those of a JSON object.
inline bool Add(const std::string& members) {
    AddItem(Entries(), '{' + members + '}');
    return true;
}

template <typename Function>
bool AddFunction(const std::string& members) {
    return Add(members + ", " + Signature<Function>::Text());
}

template <typename... Parameters>
bool AddKernel(const std::string& members, void (*kernel)(Parameters...)) {
    return AddFunction<void(Parameters...)>(members + R"(, "address": )" +
                                            std::to_string(reinterpret_cast<uintptr_t>(kernel)));
}

template <typename T>
bool AddStruct([[maybe_unused]] const char* members) {
    if constexpr (IS_PLAIN<T> && !std::is_empty_v<T>) {
        Add(members + (R"(, "type": )" + Describe<T>()));
    }
    return true;
}

}  // namespace foothill::exports

extern "C" __attribute__((used, visibility("default"))) inline const char* foothillExports() {
    return foothill::exports::Entries().c_str();
}
