// How `foothill op` learns the structs that a kernel gets for BEGIN_TILING_DATA_DEF. Each registered class is made
// once as its library loads, and the initialisers of its fields write their own declarations.
#pragma once

#include <cstddef>
#include <string>
#include <type_traits>

namespace foothill::host {

template <typename T>
std::string FieldType(const char* spelling) {
    if constexpr (std::is_enum_v<T>) {
        return FieldType<std::underlying_type_t<T>>(spelling);
    } else if constexpr (std::is_same_v<T, bool>) {
        return "bool";
    } else if constexpr (std::is_integral_v<T>) {
        return (std::is_signed_v<T> ? "int" : "uint") + std::to_string(8 * sizeof(T)) + "_t";
    } else if constexpr (std::is_floating_point_v<T>) {
        return sizeof(T) == sizeof(float) ? "float" : "double";
    } else {
        return spelling;
    }
}

/// While it lives, it collects the fields of the struct that is being made.
class TilingRecorder {
public:
    /// Lines of "<first argument of the registration>\t<struct>\t<fields>", with a struct after those that it holds.
    static std::string& Lines() {
        static std::string lines;
        return lines;
    }

    TilingRecorder(const char* registration, const char* name)
        : outer_(current), registration_(registration), name_(name) {
        current = this;
    }
    TilingRecorder(const TilingRecorder&) = delete;
    TilingRecorder& operator=(const TilingRecorder&) = delete;
    ~TilingRecorder() {
        current = outer_;
        Lines().append(registration_).append("\t").append(name_).append("\t").append(fields_) += '\n';
    }

    template <typename T>
    struct Field {
        const char* type;

        /// A count of 0 stands for no array.
        T operator()(const char* name, size_t count) const {
            if (current != nullptr) {
                const std::string bound = count == 0 ? "" : '[' + std::to_string(count) + ']';
                current->fields_ += FieldType<T>(type) + ' ' + name + bound + "; ";
            }
            return T{};
        }
    };

    template <typename T>
    __attribute__((always_inline)) static T Nested(const char* spelling, const char* name) {
        if (current == nullptr) {
            return T{};
        }
        const char* type = NameOf<T>(spelling, 0);
        current->fields_.append("alignas(8) ").append(type).append(" ").append(name) += "; ";
        const TilingRecorder inner(current->registration_, type);
        return T{};
    }

private:
    template <typename T>
    static auto NameOf(const char* /*spelling*/, int /*preferred*/) -> decltype(+T::TILING_NAME) {
        return T::TILING_NAME;
    }
    template <typename T>
    static const char* NameOf(const char* spelling, long /*otherwise*/) {
        return spelling;
    }

    static inline thread_local TilingRecorder* current = nullptr;
    TilingRecorder* outer_;
    const char* registration_;
    const char* name_;
    std::string fields_;
};

}  // namespace foothill::host

extern "C" __attribute__((used, visibility("default"))) inline const char* foothillTilingStructs() {
    return foothill::host::TilingRecorder::Lines().c_str();
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists.
#define FOOTHILL_TILING_FIELD(Type, declarator) ::foothill::host::TilingRecorder::Field<Type>{#Type} declarator
#define FOOTHILL_TILING_STRUCT(Type, name) = ::foothill::host::TilingRecorder::Nested<Type>(#Type, #name)
#define FOOTHILL_TILING_CLASS(opType, Name)                                          \
    [[maybe_unused]] static const bool opType##Name##Described = [] {                \
        const ::foothill::host::TilingRecorder recorder(#opType, Name::TILING_NAME); \
        [[maybe_unused]] const Name sample;                                          \
        return true;                                                                 \
    }();
// NOLINTEND(bugprone-macro-parentheses)
