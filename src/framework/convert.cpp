#include "framework/convert.h"

#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

#include "foothill/narrow_float.h"
#include "framework/errors.h"

namespace foothill::framework {
namespace {

template <typename T>
struct Complex {
    T real;
    T imaginary;
};

/// Any byte but 0 is true, which a C++ bool does not allow for.
enum class Truth : uint8_t {};

template <typename T>
constexpr bool IS_COMPLEX = std::is_same_v<T, Complex<float>> || std::is_same_v<T, Complex<double>>;

template <typename To, typename From>
To Saturate(From value) {
    using Limits = std::numeric_limits<To>;
    // Both limits are exact in From, or else round outwards.
    if (value >= static_cast<From>(Limits::max())) {
        return Limits::max();
    }
    if (value > static_cast<From>(Limits::min())) {
        return static_cast<To>(value);
    }
    return value <= static_cast<From>(Limits::min()) ? Limits::min() : 0;  // Only a NaN is neither.
}

template <typename To, typename From>
To Convert(From value) {
    if constexpr (std::is_same_v<From, Truth>) {
        return Convert<To>(static_cast<uint8_t>(value != Truth{}));
    } else if constexpr (IS_COMPLEX<From> && IS_COMPLEX<To>) {
        return {static_cast<decltype(To::real)>(value.real), static_cast<decltype(To::real)>(value.imaginary)};
    } else if constexpr (IS_COMPLEX<From>) {
        if constexpr (std::is_same_v<To, Truth>) {
            return static_cast<Truth>(value.real != 0 || value.imaginary != 0);
        }
        return Convert<To>(value.real);
    } else if constexpr (std::is_class_v<From>) {
        return Convert<To>(static_cast<float>(value));
    } else if constexpr (IS_COMPLEX<To>) {
        return {static_cast<decltype(To::real)>(value), 0};
    } else if constexpr (std::is_same_v<To, Truth>) {
        return static_cast<Truth>(value != 0);
    } else if constexpr (std::is_floating_point_v<From> && std::is_integral_v<To>) {
        return static_cast<To>(Saturate<std::conditional_t<sizeof(To) < sizeof(int32_t), int32_t, To>>(value));
    } else {
        return static_cast<To>(value);
    }
}

template <typename From, typename To>
void ConvertAll(const void* from, void* to, size_t count) {
    for (size_t i = 0; i < count; ++i) {
        From value;
        std::memcpy(&value, static_cast<const std::byte*>(from) + i * sizeof(From), sizeof(From));
        const To result = Convert<To>(value);
        std::memcpy(static_cast<std::byte*>(to) + i * sizeof(To), &result, sizeof(To));
    }
}

/// Calls `visit` with a value of that type; null if the type is not convertible.
template <typename Visit>
Converter WithType(ge::DataType type, Visit visit) {
    switch (type) {
        case ge::DT_BOOL: return visit(Truth{});
        case ge::DT_INT8: return visit(int8_t{});
        case ge::DT_INT16: return visit(int16_t{});
        case ge::DT_INT32: return visit(int32_t{});
        case ge::DT_INT64: return visit(int64_t{});
        case ge::DT_UINT8: return visit(uint8_t{});
        case ge::DT_UINT16: return visit(uint16_t{});
        case ge::DT_UINT32: return visit(uint32_t{});
        case ge::DT_UINT64: return visit(uint64_t{});
        case ge::DT_FLOAT16: return visit(half{});
        case ge::DT_BF16: return visit(bfloat16_t{});
        case ge::DT_FLOAT: return visit(float{});
        case ge::DT_DOUBLE: return visit(double{});
        case ge::DT_COMPLEX64: return visit(Complex<float>{});
        case ge::DT_COMPLEX128: return visit(Complex<double>{});
        default: return nullptr;
    }
}

Converter FindConverter(ge::DataType from, ge::DataType to) {
    return WithType(from, [to]<typename From>(From) {
        return WithType(to, []<typename To>(To) -> Converter { return ConvertAll<From, To>; });
    });
}

}  // namespace

bool IsConvertible(ge::DataType type) { return FindConverter(type, type) != nullptr; }

Converter ConverterFor(ge::DataType from, ge::DataType to) {
    const Converter converter = FindConverter(from, to);
    if (converter == nullptr) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "Foothill does not support a cast from {} to {}", host::NameOf(from),
                      host::NameOf(to));
    }
    return converter;
}

}  // namespace foothill::framework
